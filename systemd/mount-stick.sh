#!/bin/sh
# Mounts the one USB stick for the kiosk, for as long as its connection lasts. The kiosk says "read" or
# "write", and nothing else that it says is used. The answer is "mounted" or what is wrong; at the end
# it is "done" if the stick was there throughout. An image's update.sh says "look": that needs no PIN, so
# it leaves a stick's other partitions unread.
set -u
exec 3>&1 >&2
folder=/run/puzzle-kiosk-stick
# On the image of version 0.1.0, which has no Save.
old_state_id=6b696f73-6b00-4000-8000-000000000004

answer() {
    echo "$1" >&3
}

refuse() {
    clean_up
    answer "$1"
    exit
}

# A disk with anything mounted is in use, as the one that the machine started from is. A DVD drive
# has a size even when it is empty, but is of another type.
free_sticks() {
    lsblk --noheadings --raw --paths --nodeps --bytes --output NAME,SIZE,TYPE,TRAN |
        while read -r disk size kind transport; do
            if [ "$transport" = usb ] && [ "$kind" = disk ] && [ "$size" -gt 0 ] &&
                ! lsblk --noheadings --output MOUNTPOINT "$disk" | grep -q .; then
                echo "$disk"
            fi
        done
}

# parts_of DISK: the largest first, and so the disk itself, which may have no table.
parts_of() {
    lsblk --noheadings --raw --paths --bytes --output SIZE,NAME "$1" | sort -rn | cut -d' ' -f2
}

# probe TAG DEVICE
probe() {
    blkid --probe --output value --match-tag "$1" "$2"
}

# A laptop does not show these, so what was saved there would be lost: an EFI partition, which a Mac puts
# on each stick that it formats, those for recovery, and those that an MBR marks as hidden.
is_hidden() {
    case $(probe PART_ENTRY_TYPE "$1") in
    c12a7328-f81f-11d2-ba4b-00a0c93ec93b | 0xef) ;;
    de94bba4-06d1-4d40-a16a-bfd50179d6ac | 0x12 | 0x27) ;;
    0x1[1467bce]) ;;
    *) return 1 ;;
    esac
}

is_read_only() {
    [ "$(findmnt --noheadings --output OPTIONS "$folder/stick" | cut -d, -f1)" = ro ]
}

# Read in a copy: replaying its journal would write to the stick.
copy_old_state() {
    mkdir "$folder/state"
    dd if="$1" of="$folder/state.part" bs=1M count=64 conv=sparse status=none
    e2fsck -y "$folder/state.part" >/dev/null
    for name in state state.previous; do
        debugfs -R "cat /puzzle-kiosk/$name" "$folder/state.part" 2>/dev/null |
            head -c 2M >"$folder/state/$name"
        [ -s "$folder/state/$name" ] || rm "$folder/state/$name"
    done
    rm "$folder/state.part"
    chown -R puzzle-kiosk "$folder/state"
}

# Never deletes inside the stick, even if it is still mounted.
clean_up() {
    ! mountpoint --quiet "$folder/stick" || umount --lazy "$folder/stick"
    rm -rf "$folder/state" "$folder/state.part"
}

read -r request
case $request in
read | look) access=ro ;;
write) access=rw ;;
*) exit ;;
esac
install -d -m 755 "$folder"
exec 4>"$folder/lock"
flock 4
clean_up
mkdir -p "$folder/stick"
trap clean_up EXIT
trap exit TERM PIPE

sticks=$(free_sticks)
[ -n "$sticks" ] || refuse none
[ "$(echo "$sticks" | wc -l)" -eq 1 ] || refuse several

device='' old_state=''
for part in $(parts_of "$sticks"); do
    [ "$(probe PART_ENTRY_UUID "$part")" != $old_state_id ] || old_state=$part
    if [ -n "$device" ] || is_hidden "$part"; then continue; fi
    case $(probe TYPE "$part") in
    vfat) device=$part type=vfat options=utf8,shortname=mixed,tz=UTC ;;
    exfat) device=$part type=exfat options=iocharset=utf8 ;;
    ntfs) device=$part type=ntfs-3g options=windows_names,default_permissions ;;
    esac
done
[ -n "$device" ] || refuse format
[ $access = ro ] || [ "$(blockdev --getro "$device")" = 0 ] || refuse locked

options=$access,noexec,nosuid,nodev,uid=$(id -u puzzle-kiosk),umask=077,$options
mount -t "$type" -o "$options" "$device" "$folder/stick" 4>&- 3>&- </dev/null || refuse damaged
# ntfs-3g falls back to this when Windows may still hold some of the stick's contents in its cache.
if [ $access = rw ] && is_read_only; then
    [ "$type" != ntfs-3g ] || refuse unclean
    refuse damaged
fi
[ "$request" != read ] || [ -z "$old_state" ] || copy_old_state "$old_state"
answer mounted

read -r _
# The kernel stops writing to a file system that it finds damaged.
if [ $access = rw ] && is_read_only; then refuse damaged; fi
# A stick that is gone can look like one with fewer files, so it is asked once more.
umount "$folder/stick" && dd if="$device" of=/dev/null bs=4096 count=1 iflag=direct conv=nocreat status=none &&
    blockdev --flushbufs "$device" && answer 'done'
exit 0
