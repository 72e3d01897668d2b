#!/bin/sh
# Not in fstab, where a damaged partition would keep the kiosk from starting.

# They are on the root's own disk, whatever other sticks are plugged in.
root=$(findmnt --noheadings --output SOURCE /)
read -r settings _ state </usr/lib/puzzle-kiosk/partitions
settings=${root%?}$settings
state=${root%?}$state

# The kiosk logs this file, and shows it in the staff menu.
warn() {
    echo "$1" >>/run/puzzle-kiosk.warnings
}

# Read-only, so that no power cut can damage it.
mount -t vfat -o ro,utf8,umask=022,noexec,nosuid,nodev "$settings" /etc/puzzle-kiosk ||
    warn "The KIOSK partition cannot be read, so the settings are the defaults"

e2fsck -y "$state"
if ! mount -t ext4 -o noatime,noexec,nosuid,nodev "$state" /var/lib/private; then
    warn "The state partition cannot be used, so scores last only until the machine is off"
    mount -t tmpfs -o size=4M tmpfs /var/lib/private
fi
chmod 700 /var/lib/private
# The kiosk reads there what was fetched from the share, and cannot see into /var/lib/private.
mkdir -p /var/lib/private/sync
mount --bind /var/lib/private/sync /var/lib/puzzle-kiosk-sync

# A kiosk with no name in its settings goes by the machine's, so each stick makes one of its own.
name=/var/lib/private/hostname
if ! grep -qsx 'kiosk-[0-9a-f]*' $name; then
    echo "kiosk-$(head -c 6 /proc/sys/kernel/random/uuid)" >$name
    sync $name
fi
cat $name >/proc/sys/kernel/hostname

! grep -q rauc.slot /proc/cmdline || /usr/lib/puzzle-kiosk/update.sh boot
