#!/bin/sh
# Installs the Debian packages of the named groups that are missing. Elsewhere it lists them.
# `need.sh --list GROUP` only prints a group.
set -eu

packages_of() {
    case $1 in
    libraries)
        echo libc6-dev libdrm-dev libinput-dev libudev-dev libsystemd-dev libfreetype-dev \
            libglib2.0-dev libharfbuzz-dev libfontconfig-dev libpango1.0-dev libpng-dev \
            libwebp-dev libcsv-dev libasound2-dev libevdev-dev
        ;;
    decoders) echo libvips-dev libavformat-dev libavcodec-dev libswresample-dev libswscale-dev ;;
    build) echo gcc pkg-config "$(packages_of decoders)" "$(packages_of libraries)" ;;
    sync) echo rclone openssh-client ;;
    speech) echo espeak-ng ;;
    preview) echo libsdl2-dev ;;
    zones) echo tzdata "$(! grep -qs trixie /etc/os-release || echo tzdata-legacy)" ;;
    pictures) echo python3 python3-fonttools python3-pil "$(packages_of zones)" ;;
    test) echo libcmocka-dev xvfb xdotool "$(packages_of sync)" "$(packages_of speech)" ;;
    servers) echo samba openssl ;;
    access-point) echo hostapd iw iproute2 netcat-openbsd ;;
    art) echo python3-fonttools python3-pil librsvg2-bin tzdata unicode-cldr-core kakasi ;;
    sounds)
        echo libfluidsynth3 fluidr3mono-gm-soundfont fluid-soundfont-gs sonic-pi-samples \
            python3-scipy python3-soundfile
        ;;
    fonts) echo python3 libharfbuzz-bin fonts-noto-core fonts-noto-ui-core fonts-noto-cjk ;;
    web) echo emscripten esbuild dpkg-dev gperf pkg-config python3 tzdata ;;
    browsers) echo chromium chromium-driver firefox-esr pulseaudio python3-websocket ;;
    bench) echo libcairo2-dev ;;
    films) echo ffmpeg ;;
    lint) echo clang-format clang-tidy shellcheck flake8 eslint node-typescript ;;
    cross) echo gcc-aarch64-linux-gnu gcc-arm-linux-gnueabihf qemu-user mmdebstrap ;;
    fuzz) echo clang libclang-rt-dev ;;
    deb) echo build-essential debhelper lintian ;;
    image)
        echo mmdebstrap fakeroot e2fsprogs dosfstools mtools fdisk librsvg2-bin xz-utils device-tree-compiler \
            squashfs-tools rauc openssl u-boot-tools
        ;;
    foreign) echo qemu-user-static binfmt-support arch-test ;;
    machines) echo ovmf ovmf-ia32 qemu-system-arm cpio u-boot-qemu ;;
    vm) echo qemu-system-x86 mmdebstrap fakeroot e2fsprogs dosfstools mtools fdisk exfatprogs ntfs-3g ;;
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

# Another apt, such as the daily upgrade, may hold a lock. apt's own option waits for only one of its
# three locks.
apt_when_free() {
    waited=0
    until complaints=$($as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" 2>&1 >&3); do
        if [ "${complaints#*Could not get lock}" = "$complaints" ] || [ $waited -ge 1800 ]; then
            echo "$complaints" >&2
            return 1
        fi
        [ $waited -gt 0 ] || echo "Waiting for another apt to finish"
        sleep 1
        waited=$((waited + 1))
    done 3>&1
}

# One unreachable source need not stop the install, which fails by itself if it must.
apt_when_free update || true
# shellcheck disable=SC2086 # a list of words
apt_when_free install --no-install-recommends $missing
