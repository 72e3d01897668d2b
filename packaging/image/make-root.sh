#!/bin/sh
# Makes an image's root, Debian 13 with the package: make-root.sh pc|pi PACKAGE.deb ROOT.tar
set -eu
PATH=$PATH:/usr/sbin:/sbin
kind=$1 package=$2 archive=$3
here=$(dirname "$0")
architecture=$(dpkg-deb --field "$package" Architecture)

packages=initramfs-tools,zstd,systemd-sysv,udev,kmod,e2fsprogs,dbus,polkitd,ntfs-3g
packages=$packages,rclone,openssh-client,ca-certificates,rauc,rauc-service
packages=$packages,iwd,wireless-regdb,systemd-resolved,systemd-timesyncd,firmware-realtek
packages=$packages,fonts-noto-core,fonts-noto-cjk,fonts-noto-color-emoji
packages=$packages,$(dpkg-deb --field "$package" Depends | sed 's/ *([^)]*)//g; s/|[^,]*//g; s/ //g')
set --
case $kind in
pc)
    packages=$packages,linux-image-amd64,shim-signed,grub-efi-amd64-signed,grub-efi-ia32-unsigned,grub-pc-bin
    packages=$packages,firmware-amd-graphics,firmware-intel-graphics,firmware-nvidia-graphics
    packages=$packages,firmware-iwlwifi,firmware-mediatek
    # Sound on Intel machines with digital microphones.
    packages=$packages,firmware-misc-nonfree,firmware-sof-signed,firmware-intel-sound
    ;;
pi)
    packages=$packages,linux-image-arm64,raspi-firmware,firmware-brcm80211
    packages=$packages,u-boot-rpi,grub-efi-arm64-unsigned,grub-common
    # Debian 13's own kernel cannot drive a Pi 5's screen or USB. The others must not have this one,
    # since Debian 13's RAUC cannot mount a bundle on Linux 6.19 or later.
    export BACKPORTS=yes
    packages=$packages,linux-base/trixie-backports
    set -- '--include=?archive(backports)?name(^linux-image-)?reverse-depends(?exact-name(linux-image-arm64))'
    ;;
esac

# Files go in by way of /tmp, which mmdebstrap can read also where it runs as another user.
shared=$(mktemp -d)
trap 'rm -rf "$shared"' EXIT
cp -r "$here/common" "$shared/files"
cp -r "$here/$kind/files" "$here/customize.sh" "$shared"
cp "$package" "$shared/kiosk.deb"
chmod -R u=rwX,go=rX "$shared"

echo "Installing Debian for $architecture into $archive, which takes some minutes"
# INITRD=No leaves the initial RAM disk to customize.sh. A kiosk has no use for virtual machines.
INITRD=No DEBIAN=13 COMPONENTS='main non-free-firmware' "$here/../debian-root.sh" --variant=apt \
    --architectures="$architecture" --include="$packages" "$@" \
    --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    --dpkgopt='path-exclude=/usr/lib/modules/*/kernel/arch/x86/kvm/*' \
    --dpkgopt='path-exclude=/usr/share/initramfs-tools/*/ntfs_3g' \
    --customize-hook="sh $shared/customize.sh \"\$1\"" >"$archive"
