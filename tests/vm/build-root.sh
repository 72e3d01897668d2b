#!/bin/sh
# Prints the folder of the Debian root that the VM tests boot: root.img, vmlinuz and initrd.img.
set -eu
PATH=$PATH:/usr/sbin:/sbin
packaging=$(realpath "$(dirname "$0")/../../packaging")
# shellcheck source=packaging/cache.sh
. "$packaging/cache.sh"

packages=linux-image-amd64,systemd,systemd-sysv,udev,kmod,kbd,procps,tzdata,dbus,polkitd
packages=$packages,libdrm2,libinput10,libfreetype6,libharfbuzz0b,libpng16-16
packages=$packages,libasound2,libsndfile1,libvips42

make_root() {
    "$packaging/debian-root.sh" --variant=apt --include="$packages" \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
        --dpkgopt='path-exclude=/usr/share/locale/*' >root.tar
    mkdir root
    # fakeroot keeps the files' owners without needing root.
    fakeroot sh -ec '
        tar -xf root.tar -C root
        cp root/boot/vmlinuz-* result/vmlinuz
        mv root/boot/initrd.img-* result/initrd.img
        mke2fs -q -t ext4 -d root result/root.img 1400M'
}

cached vm "$packages" make_root
