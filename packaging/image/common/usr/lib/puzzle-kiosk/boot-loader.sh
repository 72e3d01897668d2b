# shellcheck shell=sh disable=SC2034 # for update.sh
# Which root has started, and which GRUB is to start next. roots.cfg has the other half.

# grub-editenv empties a file before it writes. So it and RAUC get a copy of GRUB's variables.
CHOICE=/run/puzzle-kiosk-update/grubenv
BOOT=/run/puzzle-kiosk-update/boot
# The process that restarts the machine if a trial never ends.
GUARD=/run/puzzle-kiosk-guard.pid

slot=A trial_seconds=
read -r options </proc/cmdline
for option in $options; do
    case $option in
    rauc.slot=*) slot=${option#*=} ;;
    kiosk.trial=*) trial_seconds=${option#*=} ;;
    esac
done
other=A
[ "$slot" = B ] || other=B
partitions=$(findmnt --noheadings --output SOURCE /)
partitions=${partitions%?}
read -r _ boot_partition _ </usr/lib/puzzle-kiosk/partitions

# on_boot_partition ro|rw COMMAND...
on_boot_partition() {
    mkdir -p $BOOT
    mount -t vfat -o "$1,noatime,noexec,nosuid,nodev" "$partitions$boot_partition" $BOOT || return
    shift
    "$@"
    status=$?
    umount $BOOT
    return $status
}

read_choice() {
    on_boot_partition ro cp $BOOT/EFI/debian/grubenv $CHOICE
}

# All the variables are in the first sector, which is written in place, and so whole or not at all.
write_choice() {
    on_boot_partition rw dd if=$CHOICE of=$BOOT/EFI/debian/grubenv conv=notrunc,fsync status=none
}

is_this_root_chosen() {
    grep -q "^ORDER=$slot" $CHOICE && grep -qx "PROVEN=$slot" $CHOICE
}

choose_this_root() {
    grub-editenv $CHOICE create &&
        grub-editenv $CHOICE set PROVEN="$slot" ORDER="$slot $other" "${slot}_OK=1" "${other}_OK=0" \
            A_TRY=0 B_TRY=0 &&
        write_choice
}
