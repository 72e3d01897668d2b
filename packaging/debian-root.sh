#!/bin/sh
# Writes a Debian root, from this machine's own mirrors, to stdout as a tar archive. The arguments go
# to mmdebstrap. DEBIAN is 12 or 13, and by default this machine's release. COMPONENTS names more
# parts of Debian than main. BACKPORTS=yes lets a package be asked for as NAME/RELEASE-backports.
# `debian-root.sh --release` only prints the release's name.
set -eu
PATH=$PATH:/usr/sbin:/sbin

version=${DEBIAN:-$(cut -d. -f1 /etc/debian_version)}
case $version in
12) release=bookworm ;;
13) release=trixie ;;
*)
    echo "Debian $version is not supported; set DEBIAN to 12 or 13" >&2
    exit 64
    ;;
esac
if [ "${1:-}" = --release ]; then
    echo $release
    exit
fi

# shellcheck disable=SC2016 # apt expands these fields
sources=$(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Origin: Debian' 'Identifier: Packages' |
    sed -nE "s/^(\S+) [a-z]+(-updates|-security)?$/deb \1 $release\2 ${COMPONENTS:-main}/p" | sort -u)
if [ -z "$sources" ]; then
    echo "apt knows no Debian source on this machine; run 'apt-get update' as root first" >&2
    exit 1
fi
if [ "${BACKPORTS:-}" = yes ]; then
    sources=$(echo "$sources" | sed "p; s/ $release / $release-backports /" | sort -u)
fi

# Another CPU's programs run under qemu-user, whose default model makes pointer signing very slow.
case $* in
*--architectures=arm64*) export QEMU_CPU=cortex-a72 ;;
esac

log=$(mktemp)
trap 'rm -f "$log"' EXIT
if ! echo "$sources" | mmdebstrap --format=tar "$@" $release - - 2>"$log"; then
    tail -n 30 "$log" >&2
    exit 1
fi
