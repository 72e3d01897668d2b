#!/bin/sh
# Makes the disk image for the Raspberry Pi 3, 4, 400 and 5: build.sh ROOT.tar IMAGE
set -eu
# shellcheck source=packaging/image/parts.sh
. "$(dirname "$0")/../parts.sh"
begin "$1" "$2"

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
