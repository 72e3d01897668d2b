#!/bin/sh
# Not in fstab, where a damaged partition would keep the kiosk from starting.
settings=/dev/disk/by-partuuid/6b696f73-6b00-4000-8000-000000000001
state=/dev/disk/by-partuuid/6b696f73-6b00-4000-8000-000000000004

# The kiosk logs this file, and shows it in the staff menu.
warn() {
    echo "$1" >>/run/puzzle-kiosk.warnings
}

udevadm wait --timeout=60 "$settings" "$state"

# Read-only, so that no power cut can damage it.
mount -t vfat -o ro,utf8,umask=022,noexec,nosuid,nodev "$settings" /etc/puzzle-kiosk ||
    warn "The KIOSK partition cannot be read, so the settings are the defaults"

e2fsck -y "$state"
if ! mount -t ext4 -o noatime,noexec,nosuid,nodev "$state" /var/lib/private; then
    warn "The state partition cannot be used, so scores last only until the machine is off"
    mount -t tmpfs -o size=4M tmpfs /var/lib/private
fi
chmod 700 /var/lib/private
