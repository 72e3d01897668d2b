#!/bin/sh
# Builds the Debian root that the VM tests boot, once per package list, and prints its folder.
# The folder holds root.img, vmlinuz and initrd.img.
set -eu
PATH=$PATH:/usr/sbin:/sbin

packages=linux-image-amd64,systemd,systemd-sysv,udev,kmod,kbd,procps,tzdata
packages=$packages,libdrm2,libinput10,libfreetype6,libharfbuzz0b,libpng16-16,libjpeg62-turbo
packages=$packages,libasound2

key=$(printf '%s' "$packages" | sha256sum | cut -c1-12)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/puzzle-kiosk/vm-$key
if [ -d "$cache" ]; then
    echo "$cache"
    exit 0
fi

mkdir -p "$(dirname "$cache")"
work=$(mktemp -d "$cache.XXXXXX")
trap 'rm -rf "$work"' EXIT

# shellcheck disable=SC2016 # apt expands these fields
apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Origin: Debian' 'Identifier: Packages' 'Component: main' | sort -u >"$work/sources.list"
if [ ! -s "$work/sources.list" ]; then
    echo "apt knows no Debian source on this machine; run 'apt-get update' as root first" >&2
    exit 1
fi

echo "Building the VM's root in $cache (a few minutes, once)" >&2
if ! mmdebstrap --variant=apt --include="$packages" --format=tar \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' \
    bookworm - - <"$work/sources.list" >"$work/root.tar" 2>"$work/log"; then
    tail -n 30 "$work/log" >&2
    exit 1
fi

# fakeroot keeps the files' owners without needing root.
mkdir "$work/root" "$work/result"
(cd "$work" && fakeroot sh -ec '
    tar -xf root.tar -C root
    cp root/boot/vmlinuz-* result/vmlinuz
    mv root/boot/initrd.img-* result/initrd.img
    mke2fs -q -t ext4 -d root result/root.img 1G') >&2
mv "$work/result" "$cache"
echo "$cache"
