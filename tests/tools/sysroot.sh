#!/bin/sh
# Prints a folder with Debian's packages for another CPU, unpacked: sysroot.sh ARCH PACKAGE...
# That leaves this machine's own list of architectures alone.
set -eu
packaging=$(realpath "$(dirname "$0")/../../packaging")
# shellcheck source=packaging/cache.sh
. "$packaging/cache.sh"
architecture=$1
shift
packages=$*

unpack() {
    "$packaging/debian-root.sh" --variant=extract --arch="$architecture" --include="$packages" >root.tar
    tar -xf root.tar -C result --exclude=./dev --no-same-owner
    # An absolute link would lead out to this machine's own library.
    find result -type l -lname '/*' | while read -r link; do
        ln -sfnr "result$(readlink "$link")" "$link"
    done
}

cached "$architecture" "$("$packaging/debian-root.sh" --release) $packages" unpack
