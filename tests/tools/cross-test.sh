#!/bin/sh
# Builds for ARM and tests under qemu-user.
#   cross-test.sh quick    the NEON kernels against the reference, and 32-bit ARM's dates
#   cross-test.sh daemon   all end-to-end tests, on 64-bit and 32-bit ARM
set -eu
: "${MAKE:=make}" "${BUILD:=build}" "${PYTHON:=python3}"

# Each function builds against the libraries in $root.

# cross_make FOLDER TRIPLET ARGUMENT...
cross_make() {
    folder=$BUILD/$1 triplet=$2
    shift 2
    libraries=$root/usr/lib/$triplet
    PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libraries/pkgconfig:$root/usr/share/pkgconfig \
        $MAKE BUILD="$folder" CC="$triplet-gcc --sysroot=$root" AR="$triplet-ar" EXTRA_FLAGS=-Werror \
        LDFLAGS="-B$libraries -Wl,-rpath-link,$libraries:$root/lib/$triplet" "$@"
}

# shellcheck disable=SC2046 # a list of words
full_root() {
    tests/tools/sysroot.sh "$1" libcmocka-dev $(packaging/need.sh --list libraries)
}

# test_kernels ARCH TRIPLET EMULATOR
test_kernels() {
    cross_make "$1" "$2" CORE_LIBRARIES=cmocka DAEMON_LIBRARIES= "$BUILD/$1/tests/unit/test_kernels"
    EXPECTED_KERNELS=neon "$3" -L "$root" "$BUILD/$1/tests/unit/test_kernels"
}

# test_daemon ARCH TRIPLET EMULATOR WORD
test_daemon() {
    built=$BUILD/$1-daemon
    cross_make "$1-daemon" "$2" "$built/puzzle-kiosk" "$built/tests/tools/reference"
    # An emulated program can start only this machine's own.
    $MAKE "$BUILD/puzzle-kiosk-decoder" "$BUILD/puzzle-kiosk-av-decoder"
    cp "$BUILD"/puzzle-kiosk*-decoder "$built"
    BUILD=$built EMULATOR="$3 -L $root" PYTHONPATH=tests "$PYTHON" -B tests/run.py e2e "$(nproc)" "$4"
}

case $1 in
quick)
    root=$(tests/tools/sysroot.sh arm64 libc6-dev libcmocka-dev)
    test_kernels arm64 aarch64-linux-gnu qemu-aarch64
    root=$(full_root armhf)
    test_kernels armhf arm-linux-gnueabihf qemu-arm
    test_daemon armhf arm-linux-gnueabihf qemu-arm 2038
    ;;
daemon)
    root=$(full_root arm64)
    test_daemon arm64 aarch64-linux-gnu qemu-aarch64 "${ONLY:-}"
    root=$(full_root armhf)
    test_daemon armhf arm-linux-gnueabihf qemu-arm "${ONLY:-}"
    ;;
esac
