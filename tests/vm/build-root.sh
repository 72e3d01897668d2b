#!/bin/sh
# Prints the folder of the Debian root that the VM tests boot: root.img, vmlinuz and initrd.img.
# `build-root.sh desktop` gives one that also has a login screen and a boot splash.
set -eu
PATH=$PATH:/usr/sbin:/sbin
packaging=$(realpath "$(dirname "$0")/../../packaging")
# shellcheck source=packaging/cache.sh
. "$packaging/cache.sh"

release=$("$packaging/debian-root.sh" --release)
# Debian 13 renamed the libraries whose interfaces have a time_t.
t64=$([ "$release" = bookworm ] || echo t64)
ffmpeg=$([ "$release" = bookworm ] && echo libavformat59,libswscale6 || echo libavformat61,libswscale8)
packages=linux-image-amd64,systemd,systemd-sysv,udev,kmod,kbd,procps,tzdata,dbus,polkitd,login,ntfs-3g,e2fsprogs,espeak-ng
packages=$packages,libdrm2,libinput10,libfreetype6,libharfbuzz0b,libpng16-16$t64
packages=$packages,libasound2$t64,$ffmpeg,libpangoft2-1.0-0,libwebp7,libcsv3,libvips42$t64
[ "$release" = bookworm ] || packages=$packages,tzdata-legacy
if [ "${1:-}" = desktop ]; then
    packages=$packages,plymouth,lightdm,lightdm-gtk-greeter,xserver-xorg-core
fi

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
        mke2fs -q -t ext4 -d root result/root.img 2G'
}

cached vm "$release $packages" make_root
