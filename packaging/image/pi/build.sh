#!/bin/sh
# Makes the disk image for the Raspberry Pi 3, 4, 400 and 5: build.sh ROOT.squashfs IMAGE
set -eu
# shellcheck source=packaging/image/parts.sh
. "$(dirname "$0")/../parts.sh"
begin "$1" "$2"
make_roots boot usr/lib/raspi-firmware usr/lib/u-boot usr/lib/grub 'usr/lib/linux-image-*/broadcom' \
    'usr/lib/modules/*/dtb/broadcom'
make_settings

# Each build has its own, so that an older card can be plugged in beside a newer one.
id=$(head -c 8 /proc/sys/kernel/random/uuid)
mkdir -p firmware/overlays firmware/EFI/BOOT firmware/EFI/debian
cp -r root/usr/lib/raspi-firmware/* root/usr/lib/linux-image-6.12*/broadcom/bcm2*.dtb "$here/pi/config.txt" firmware
dtc --quiet --out firmware/overlays/bcm2712d0.dtbo "$here/pi/bcm2712d0.dts"
cp root/usr/lib/u-boot/rpi_arm64/u-boot.bin firmware
mkenvimage -s 0x4000 -o firmware/uboot.env "$here/pi/uboot.txt"
cp root/usr/lib/grub/arm64-efi/monolithic/grubaa64.efi firmware/EFI/BOOT/BOOTAA64.EFI
add_choice_of_roots firmware "$id-03" "$id-05"
# The Pi 5 has the newer kernel.
cp root/usr/lib/modules/*/dtb/broadcom/bcm2712*.dtb firmware
cp root/boot/vmlinuz-* firmware/vmlinuz
cp root/boot/initrd.img-* firmware/initrd.img
echo "root=PARTUUID=$id-03 $(sed -n 's/^options=//p' root/boot/options) panic=5" >firmware/cmdline.txt
make_boot firmware

# A Pi looks for its firmware in the first partition, and a Pi 3 is surest of this kind of table.
# Each partition inside the extended one has a table of its own before it.
truncate -s 1M gap.part
join_parts boot settings a gap b gap state <<END
label: dos
label-id: 0x$id
start=1MiB, size=$(megabytes boot)MiB, type=c, bootable
size=$(megabytes settings)MiB, type=c
size=$(megabytes a)MiB, type=83
type=5
size=$(megabytes b)MiB, type=83
size=$(megabytes state)MiB, type=83
END
finish
