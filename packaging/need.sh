#!/bin/sh
# Installs the Debian packages of the named groups that are missing. Elsewhere it lists them.
# `need.sh --list GROUP` only prints a group.
set -eu

packages_of() {
    case $1 in
    libraries)
        echo libc6-dev libdrm-dev libinput-dev libudev-dev libsystemd-dev libfreetype-dev \
            libglib2.0-dev libharfbuzz-dev libpng-dev libjpeg-dev libasound2-dev
        ;;
    build) echo gcc pkg-config "$(packages_of libraries)" ;;
    preview) echo libsdl2-dev ;;
    pictures) echo python3 python3-pil tzdata ;;
    test) echo libcmocka-dev xvfb xdotool ;;
    bench) echo libcairo2-dev ;;
    lint) echo clang-format clang-tidy shellcheck flake8 ;;
    cross) echo gcc-aarch64-linux-gnu gcc-arm-linux-gnueabihf qemu-user mmdebstrap ;;
    fuzz) echo clang libclang-rt-dev ;;
    deb) echo build-essential debhelper lintian ;;
    image) echo mmdebstrap fakeroot e2fsprogs dosfstools mtools fdisk  ;;
    uefi) echo ovmf ;;
    vm) echo qemu-system-x86 mmdebstrap fakeroot e2fsprogs ;;
    *)
        echo "need.sh: no group is called $1" >&2
        return 64
        ;;
    esac
}

if [ "$1" = --list ]; then
    packages_of "$2"
    exit
fi

wanted=
for group in "$@"; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. If the next step fails, install"
    echo "your distribution's equivalents of:$wanted"
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing the missing packages:$missing"
as_root=
if [ "$(id -u)" -ne 0 ]; then
    as_root=sudo
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
fi
# One unreachable source need not stop the install, which fails by itself if it must.
$as_root apt-get -qq update || true
# shellcheck disable=SC2086 # a list of words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $missing
