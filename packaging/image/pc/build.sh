#!/bin/sh
# Makes the disk image for x86-64 PCs, which boots under BIOS, UEFI of 64 or 32 bits, and Secure Boot:
# build.sh ROOT.squashfs IMAGE
set -eu
# shellcheck source=packaging/image/parts.sh
. "$(dirname "$0")/../parts.sh"
begin "$1" "$2"
make_roots usr/lib/shim usr/lib/grub boot/core.img
make_settings

# Debian's signed GRUB looks in EFI/debian, so the one for a BIOS does too.
mkdir -p esp/EFI/BOOT esp/EFI/debian
cp root/usr/lib/shim/shimx64.efi.signed esp/EFI/BOOT/BOOTX64.EFI
cp root/usr/lib/shim/mmx64.efi.signed esp/EFI/BOOT/mmx64.efi
cp root/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed esp/EFI/BOOT/grubx64.efi
# Debian 13 has no signed shim for a 32-bit UEFI.
cp root/usr/lib/grub/i386-efi/monolithic/grubia32.efi esp/EFI/BOOT/BOOTIA32.EFI
rsvg-convert "$here/pc/splash.svg" >esp/EFI/debian/splash.png
# Each build has its own, so that an older stick can be plugged in beside a newer one.
a=$(cat /proc/sys/kernel/random/uuid)
b=$(cat /proc/sys/kernel/random/uuid)
cp "$here/pc/splash.cfg" esp/EFI/debian/grub.cfg
add_choice_of_roots esp "$a" "$b"
make_boot esp

cp root/boot/core.img bios.part
truncate -s 1M bios.part

# Older Windows opens only a stick's first partition, so that is the operator's. Windows also rewrites
# the table for a larger stick, and gets it wrong unless the first usable sector is 34.
join_parts settings boot a state b bios <<END
label: gpt
first-lba: 34
start=1MiB, size=$(megabytes settings)MiB, name=KIOSK, type=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7
size=$(megabytes boot)MiB, name=boot, type=uefi
size=$(megabytes a)MiB, name=root-a, type=linux, uuid=$a
size=$(megabytes state)MiB, name=state, type=linux
size=$(megabytes b)MiB, name=root-b, type=linux, uuid=$b
size=1MiB, name=bios, type=21686148-6449-6E6F-744E-656564454649
END

# put_bytes OFFSET BYTE...
put_bytes() {
    offset=$1
    shift
    printf %b "$(printf '\\0%o' "$@")" | dd of=disk bs=1 seek="$offset" conv=notrunc status=none
}

put_number() {
    put_bytes "$1" $(($2 & 255)) $(($2 >> 8 & 255)) $(($2 >> 16 & 255)) $(($2 >> 24))
}

# What grub-bios-setup does, which needs a real device: each of the first two stages is told the
# sector of the next.
core=$(sfdisk --dump disk | sed -n 's/.*start= *\([0-9]*\).*name="bios"/\1/p')
dd if=root/usr/lib/grub/i386-pc/boot.img of=disk bs=440 count=1 conv=notrunc status=none
put_number $((0x5c)) "$core"
put_number $((core * 512 + 0x1f4)) $((core + 1))
# Some BIOSes boot only a disk with an active partition, and some UEFIs refuse an active protective
# one. An unused entry that is active suits both.
put_bytes 462 128 0 1 0 0 0 1 0 0 0 0 0 1 0 0 0
finish
