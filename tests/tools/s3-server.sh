#!/bin/sh
# Prints the path of an rclone that has `serve s3`, or nothing. Debian's is too old for that, so
# where there is micromamba, conda-forge's is unpacked into a cache.
set -eu
if rclone serve --help | grep -q '^ *s3 '; then
    command -v rclone
elif command -v micromamba >/dev/null; then
    # shellcheck source=packaging/cache.sh
    . "$(dirname "$0")/../../packaging/cache.sh"
    unpack() {
        micromamba create --yes --quiet --prefix "$PWD/environment" --channel conda-forge rclone
        cp environment/bin/rclone result
    }
    echo "$(cached rclone conda-forge unpack)/rclone"
fi
