#!/bin/sh
# Runs promtool. Debian 12 has it only in the package of the Prometheus server, and installing
# that would start a server, so the package is unpacked into a cache instead.
set -eu
if command -v promtool >/dev/null; then
    exec promtool "$@"
fi
# shellcheck source=packaging/cache.sh
. "$(dirname "$0")/../../packaging/cache.sh"

unpack() {
    apt-get -qq download promtool 2>/dev/null || apt-get -qq download prometheus
    dpkg-deb -x ./*.deb .
    mv usr/bin/promtool result
}

folder=$(cached promtool prometheus unpack)
exec "$folder/promtool" "$@"
