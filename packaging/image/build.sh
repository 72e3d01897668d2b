#!/bin/sh
# Builds a disk image for x86-64 UEFI PCs: build.sh PACKAGE.deb IMAGE
# Each file system is filled as a file of its own, so nothing is mounted.
set -eu
PATH=$PATH:/usr/sbin:/sbin
here=$(realpath "$(dirname "$0")")
package=$(realpath "$1")
image=$(realpath "$2")

if [ "$(dpkg-deb --field "$package" Architecture)" != amd64 ]; then
    echo "The image is for x86-64 PCs, and must be built on one." >&2
    exit 1
fi

packages=linux-image-amd64,systemd-sysv,systemd-boot-efi,udev,kmod,zstd,e2fsprogs,tzdata
packages=$packages,dbus,polkitd,fonts-noto-core,fonts-noto-cjk,fonts-noto-color-emoji
# Graphics from AMD and newer Intel, and sound on Intel machines with digital microphones.
packages=$packages,firmware-amd-graphics,firmware-misc-nonfree,firmware-sof-signed,firmware-intel-sound

work=$(mktemp -d "$image.XXXXXX")
cd "$work"

echo "Installing Debian into the image, which takes a few minutes"
# Paths go in by way of /tmp, which mmdebstrap can read also where it runs as another user.
shared=$(mktemp -d)
trap 'rm -rf "$work" "$shared"' EXIT
cp -r "$here/root" "$here/customize.sh" "$shared"
cp "$package" "$shared/kiosk.deb"
chmod -R u=rwX,go=rX "$shared"
libraries=$(dpkg-deb --field "$package" Depends | sed 's/ *([^)]*)//g; s/|[^,]*//g; s/ //g')
COMPONENTS='main non-free-firmware' "$here/../debian-root.sh" --variant=apt \
    --include="$packages,$libraries" --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' \
    --customize-hook="sh $shared/customize.sh \"\$1\"" >root.tar

mkdir root
# shellcheck disable=SC2016 # for the inner shell
fakeroot sh -ec '
    tar -xf root.tar -C root
    mv root/boot/vmlinuz-* vmlinuz
    mv root/boot/initrd.img-* initrd.img
    mke2fs -q -t ext4 -O ^has_journal -m 0 -d root root.part $(($(du -sm root | cut -f1) * 115 / 100 + 32))M'
mke2fs -q -t ext4 state.part 64M

# These are in root/usr/lib/puzzle-kiosk/mount-partitions.sh too.
settings_id=6b696f73-6b00-4000-8000-000000000001
root_id=6b696f73-6b00-4000-8000-000000000003
state_id=6b696f73-6b00-4000-8000-000000000004

# Messages go to a terminal that is never shown; a panic reboots rather than offering a shell.
cat >kiosk.conf <<END
linux /vmlinuz
initrd /initrd.img
options root=PARTUUID=$root_id ro fsck.mode=skip noresume quiet loglevel=0 console=tty3 vt.global_cursor_default=0 systemd.show_status=false panic=5
END
printf 'timeout 0\neditor no\nauto-entries no\nauto-firmware no\n' >loader.conf
mkfs.fat -C -F 32 -n KIOSK-BOOT boot.part $((128 * 1024)) >/dev/null
mmd -i boot.part ::EFI ::EFI/BOOT ::loader ::loader/entries
mcopy -i boot.part root/usr/lib/systemd/boot/efi/systemd-bootx64.efi ::EFI/BOOT/BOOTX64.EFI
mcopy -i boot.part vmlinuz initrd.img ::
mcopy -i boot.part loader.conf ::loader
mcopy -i boot.part kiosk.conf ::loader/entries

mkdir -p settings/examples settings/cards
sed 's/$/\r/' "$here/README.txt" >settings/README.txt
for file in root/usr/share/puzzle-kiosk/*.ini root/usr/share/puzzle-kiosk/lang/en.ini; do
    sed '/^; To check it/d; s/^; To apply it.*/; Changes apply at the next start./; s/$/\r/' \
        "$file" >"settings/examples/${file##*/}"
done
for folder in root/usr/share/puzzle-kiosk/*/; do
    [ "${folder%/lang/}" != "$folder" ] || cp -r "$folder" settings/examples
done
sed -i 's/$/\r/' settings/examples/*/*.ini settings/examples/*/*/*.ini
cp settings/examples/kiosk.ini settings
mkfs.fat -C -F 32 -n KIOSK settings.part $((512 * 1024)) >/dev/null
mcopy -s -i settings.part settings/* ::

megabytes() {
    echo $(($(stat -c %s "$1.part") / 1048576))
}

# Older Windows opens only a stick's first partition, so that is the operator's.
truncate -s $(($(megabytes settings) + $(megabytes boot) + $(megabytes root) + $(megabytes state) + 2))M disk
sfdisk --quiet --no-tell-kernel disk <<END
label: gpt
start=1MiB, size=$(megabytes settings)MiB, name=KIOSK, uuid=$settings_id, type=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7
size=$(megabytes boot)MiB, name=boot, type=uefi
size=$(megabytes root)MiB, name=root, uuid=$root_id, type=linux
size=$(megabytes state)MiB, name=state, uuid=$state_id, type=linux
END
start=1
for part in settings boot root state; do
    dd if="$part.part" of=disk bs=1M seek="$start" conv=notrunc,sparse status=none
    start=$((start + $(megabytes "$part")))
done
mv disk "$image"
echo "$image ($start MiB)"
