#!/bin/sh
# Makes the disk image for the Raspberry Pi 3, 4, 400 and 5: build.sh ROOT.tar IMAGE
set -eu
# shellcheck source=packaging/image/parts.sh
. "$(dirname "$0")/../parts.sh"
begin "$1" "$2"

# Each build has its own, so that an older card can be plugged in beside a newer one.
root_id=$(cat /proc/sys/kernel/random/uuid)
# No console is put on the screen, so no text shows. A panic reboots rather than offering a shell.
kernel_options="root=UUID=$root_id rootfstype=ext4 ro fsck.mode=skip noresume quiet loglevel=0 \
console=tty3 fbcon=map:9 systemd.show_status=false panic=5"
mkdir root
# shellcheck disable=SC2016 # for the inner shell
fakeroot sh -ec '
    tar -xf "$1" -C root
    mv root/boot boot
    mke2fs -q -t ext4 -O ^has_journal -m 0 -U "$2" -d root root.part \
        $(($(du -sm root | cut -f1) * 110 / 100 + 32))M' - "$archive" "$root_id" >/dev/null
make_settings

mkdir firmware
cp -r root/usr/lib/raspi-firmware/* root/usr/lib/modules/*/dtb/broadcom/bcm2*.dtb "$here/pi/config.txt" firmware
mkdir -p firmware/overlays
dtc --quiet --out firmware/overlays/bcm2712d0.dtbo "$here/pi/bcm2712d0.dts"
cp boot/vmlinuz-* firmware/vmlinuz
cp boot/initrd.img-* firmware/initrd.img
echo "$kernel_options" >firmware/cmdline.txt
make_boot firmware

# A Pi looks for its firmware in the first partition, and a Pi 3 is surest of this kind of table.
join_parts boot settings root state <<END
label: dos
start=1MiB, size=$(megabytes boot)MiB, type=c, bootable
size=$(megabytes settings)MiB, type=c
size=$(megabytes root)MiB, type=83
size=$(megabytes state)MiB, type=83
END
finish
