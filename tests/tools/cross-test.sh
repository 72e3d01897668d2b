#!/bin/sh
# Builds for ARM and tests under qemu-user.
#   cross-test.sh kernels   the NEON kernels against the reference, on 64-bit and 32-bit ARM
#   cross-test.sh daemon    the whole program for 64-bit ARM, with the end-to-end tests
set -eu
: "${MAKE:=make}" "${BUILD:=build}"

# cross_make ARCH TRIPLET ARGUMENT...
cross_make() {
    folder=$BUILD/$1 triplet=$2
    shift 2
    libraries=$root/usr/lib/$triplet
    PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libraries/pkgconfig:$root/usr/share/pkgconfig \
        $MAKE BUILD="$folder" CC="$triplet-gcc --sysroot=$root" AR="$triplet-ar" EXTRA_FLAGS=-Werror \
        LDFLAGS="-B$libraries -Wl,-rpath-link,$libraries:$root/lib/$triplet" "$@"
}

# test_kernels ARCH TRIPLET EMULATOR
test_kernels() {
    root=$(tests/tools/sysroot.sh "$1" libc6-dev libcmocka-dev)
    cross_make "$1" "$2" CORE_LIBRARIES=cmocka DAEMON_LIBRARIES= "$BUILD/$1/tests/unit/test_kernels"
    EXPECTED_KERNELS=neon "$3" -L "$root" "$BUILD/$1/tests/unit/test_kernels"
}

case $1 in
kernels)
    test_kernels arm64 aarch64-linux-gnu qemu-aarch64
    test_kernels armhf arm-linux-gnueabihf qemu-arm
    ;;
daemon)
    # shellcheck disable=SC2046 # a list of words
    root=$(tests/tools/sysroot.sh arm64 $(packaging/need.sh --list libraries))
    cross_make arm64-daemon aarch64-linux-gnu "$BUILD/arm64-daemon/puzzle-kiosk" \
        "$BUILD/arm64-daemon/tests/tools/reference"
    # An emulated program can start only this machine's own.
    $MAKE "$BUILD/puzzle-kiosk-decoder"
    cp "$BUILD/puzzle-kiosk-decoder" "$BUILD/arm64-daemon"
    BUILD=$BUILD/arm64-daemon EMULATOR="qemu-aarch64 -L $root" PYTHONPATH=tests \
        "$PYTHON" -B tests/run.py e2e "$(nproc)" "${ONLY:-}"
    ;;
esac
