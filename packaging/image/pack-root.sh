#!/bin/sh
# Makes a root as both an image and its bundle have it: pack-root.sh ROOT.tar VERSION KEY.pem ROOT.squashfs
# SQUASH_OPTIONS go to mksquashfs.
set -eu
archive=$1 version=$2 certificate=$3 packed=$4
work=$(mktemp -d "$packed.XXXXXX")
trap 'rm -rf "$work"' EXIT
umask 022

# A later build of one version has Debian's later fixes, so it counts as newer.
echo "$version+$(date --utc --reference="$archive" +%Y%m%d.%H%M)" >"$work/version"
# No console is put on the screen, so no text shows and the boot's picture stays.
printf '%s\n' '# GRUB Environment Block' "options=rootfstype=squashfs ro fsck.mode=skip noresume quiet \
loglevel=0 console=tty3 fbcon=map:9 systemd.show_status=false" >"$work/options"

# GRUB starts the oldest kernel, which is Debian's own. Of what it can read, LZO is the quickest to unpack.
# shellcheck disable=SC2016 # for the inner shell
fakeroot sh -ec '
    root=$2/root
    mkdir "$root"
    tar -xf "$1" -C "$root"
    kernel=$(ls "$root/usr/lib/modules" | sort --version-sort | head -n 1)
    mv "$root/boot/vmlinuz-$kernel" "$root/boot/vmlinuz"
    mv "$root/boot/initrd.img-$kernel" "$root/boot/initrd.img"
    rm -rf "$root/boot/firmware"
    install -m 644 "$2/options" "$root/boot"
    install -m 644 "$2/version" "$root/usr/lib/puzzle-kiosk"
    install -m 644 "$3" "$root/etc/rauc/keyring.pem"
    mksquashfs "$root" "$2/packed" -quiet -no-progress -no-xattrs -comp lzo ${SQUASH_OPTIONS:-}
' - "$archive" "$work" "$certificate"
mv "$work/packed" "$packed"
