#!/bin/sh
# Turns a fresh Debian root into the kiosk's. mmdebstrap runs it, with that root as the argument.
set -eu
root=$1
here=$(dirname "$0")

cp "$here/kiosk.deb" "$root/tmp"
chroot "$root" dpkg --install /tmp/kiosk.deb
rm "$root/tmp/kiosk.deb"
cp -r "$here/root/." "$root"

# The image keeps whole seconds only. A cache of other times is stale, and each boot would scan every font.
find "$root/usr/share/fonts" "$root/usr/local/share/fonts" -type d -exec touch -d "@$(date +%s)" {} +
chroot "$root" fc-cache --force --system-only

systemctl() {
    chroot "$root" systemctl "$@"
}
systemctl enable puzzle-kiosk.service
systemctl set-default multi-user.target
# No login, no keys that restart the machine, and no upkeep of a root that cannot change.
rm -f "$root"/etc/systemd/system/getty.target.wants/* "$root"/etc/systemd/system/timers.target.wants/*
systemctl mask getty@.service serial-getty@.service getty-static.service ctrl-alt-del.target \
    systemd-networkd.service e2scrub_reap.service systemd-boot-system-token.service \
    systemd-boot-update.service
chroot "$root" usermod --password '!' root

# Nothing of the machine that built it stays.
echo kiosk >"$root/etc/hostname"
: >"$root/etc/machine-id"
: >"$root/etc/resolv.conf"
rm -f "$root/etc/apt/sources.list" "$root"/etc/apt/sources.list.d/*
install -d -m 700 "$root/var/lib/private"
ln -s private/puzzle-kiosk "$root/var/lib/puzzle-kiosk"
