#!/bin/sh
# Turns a fresh Debian root into the kiosk's. mmdebstrap runs it, with that root as the argument.
set -eu
root=$1
here=$(dirname "$0")

cp "$here/kiosk.deb" "$root/tmp"
chroot "$root" dpkg --install /tmp/kiosk.deb
rm "$root/tmp/kiosk.deb"
cp -r "$here/files/." "$root"
sed -i "s/@BOARD@/$(cat "$root/usr/lib/puzzle-kiosk/board")/" "$root/etc/rauc/system.conf"
for kernel in "$root"/usr/lib/modules/*; do
    chroot "$root" update-initramfs -c -k "${kernel##*/}"
done
# GRUB for a BIOS, with all that grub.cfg needs built in.
if [ -d "$root/usr/lib/grub/i386-pc" ]; then
    # A zero in place of their first letter silences its greetings.
    (cd "$root/usr/lib/grub/i386-pc" && LC_ALL=C sed -i boot.img diskboot.img kernel.img \
        -e 's/GRUB \x00/\x00RUB \x00/; s/loading\x00\./\x00oading\x00\x00/; s/Welcome to GRUB/\x00elcome to GRUB/')
    chroot "$root" grub-mkimage --format=i386-pc --prefix='(,gpt2)/EFI/debian' --output=/boot/core.img \
        biosdisk part_gpt fat squash4 normal echo test regexp loadenv sleep reboot linux \
        vbe gfxterm gfxterm_background png
fi

# The archive keeps whole seconds only, and no time after its making began. A cache of other times is
# stale, and each boot would scan every font.
find "$root/usr/share/fonts" "$root/usr/local/share/fonts" -type d -exec touch -d 2020-01-01 {} +
chroot "$root" fc-cache --force --system-only

systemctl() {
    chroot "$root" systemctl "$@"
}
systemctl enable puzzle-kiosk.service
systemctl set-default multi-user.target
# No login, no keys that restart the machine, and no upkeep of a root that cannot change.
rm -f "$root"/etc/systemd/system/getty.target.wants/* "$root"/etc/systemd/system/timers.target.wants/*
systemctl mask getty@.service serial-getty@.service getty-static.service ctrl-alt-del.target \
    e2scrub_reap.service
# Only network.sh starts the network, and only for a kiosk whose settings ask for it.
systemctl disable systemd-networkd.service systemd-networkd.socket systemd-resolved.service \
    systemd-timesyncd.service iwd.service
# Nor anything else that would only lengthen the boot. systemd-tmpfiles-setup-dev-early must stay:
# only it waits for the list of devices such as /dev/loop-control, without which no update mounts.
systemctl mask modprobe@configfs.service modprobe@fuse.service modprobe@efi_pstore.service \
    dev-hugepages.mount dev-mqueue.mount sys-fs-fuse-connections.mount sys-kernel-config.mount \
    sys-kernel-debug.mount sys-kernel-tracing.mount proc-sys-fs-binfmt_misc.automount \
    systemd-pstore.service systemd-random-seed.service systemd-journal-flush.service \
    systemd-remount-fs.service systemd-udev-load-credentials.service grub-common.service
mkdir -p "$root/etc/systemd/system-generators"
for generator in "$root"/usr/lib/systemd/system-generators/*; do
    case ${generator##*/} in
    systemd-fstab-generator | systemd-debug-generator) ;;
    *) ln -s /dev/null "$root/etc/systemd/system-generators/${generator##*/}" ;;
    esac
done
chroot "$root" usermod --password '!' root

# Nothing of the machine that built it stays.
echo kiosk >"$root/etc/hostname"
: >"$root/etc/machine-id"
ln -sf ../run/systemd/resolve/resolv.conf "$root/etc/resolv.conf"
rm -f "$root/etc/apt/sources.list" "$root"/etc/apt/sources.list.d/*
install -d -m 700 "$root/var/lib/private" "$root/var/lib/puzzle-kiosk-sync" "$root/var/lib/iwd"
ln -s private/puzzle-kiosk "$root/var/lib/puzzle-kiosk"
