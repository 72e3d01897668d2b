#!/bin/sh
# Prints a folder with include/ and libraries.a: what the core needs, for WebAssembly, from the
# sources of Debian 12. It also has their licences.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/cache.sh
. "$here/../cache.sh"

PACKAGES="brotli expat fontconfig freetype fribidi glib2.0 harfbuzz libcsv libwebp pango1.0 pcre2"

# With lists of its own, apt needs neither root nor a deb-src line in the machine's settings.
fetch_sources() {
    # shellcheck disable=SC2016 # apt expands this field
    apt-get indextargets --format 'deb-src $(REPO_URI) bookworm main' 'Origin: Debian' \
        'Identifier: Packages' 'Codename: bookworm' | sort -u >sources.list
    mkdir -p lists/partial
    set -- -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)"
    apt-get "$@" update
    # shellcheck disable=SC2086 # a list of words
    apt-get "$@" source --download-only $PACKAGES
    for package in $PACKAGES; do
        dpkg-source --no-check --extract "$package"_*.dsc "$package" >/dev/null
    done
}

build() {
    fetch_sources
    make --no-print-directory -j"$(nproc)" -f "$here/libraries.mk"
    for package in $PACKAGES; do
        printf '\n==== %s\n\n' "$package"
        cat "$package/debian/copyright"
    done >result/licences.txt
}

cached web-libraries "$(cat "$here"/libraries.* "$here"/include/*; emcc --version)" build
