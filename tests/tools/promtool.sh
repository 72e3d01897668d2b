#!/bin/sh
# Runs promtool. Debian has it only in the package of the Prometheus server, and installing that
# would start a server, so the package is unpacked into a cache instead.
set -eu
if command -v promtool >/dev/null; then
    exec promtool "$@"
fi
cache=${XDG_CACHE_HOME:-$HOME/.cache}/puzzle-kiosk
if [ ! -x "$cache/promtool" ]; then
    mkdir -p "$cache"
    work=$(mktemp -d "$cache/promtool.XXXXXX")
    (cd "$work" && apt-get -qq download prometheus && dpkg-deb -x prometheus_*.deb .) </dev/null
    mv "$work/usr/bin/promtool" "$cache"
    rm -rf "$work"
fi
exec "$cache/promtool" "$@"
