#!/bin/sh
# Writes a Debian 12 root, from this machine's own apt sources, to stdout as a tar archive.
# The arguments go to mmdebstrap. With COMPONENTS, other parts of Debian are used where apt has them.
set -eu
PATH=$PATH:/usr/sbin:/sbin

# shellcheck disable=SC2016 # apt expands these fields
sources=$(for component in ${COMPONENTS:-main}; do
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Identifier: Packages' "Component: $component"
done | sort -u)
if [ -z "$sources" ]; then
    echo "apt knows no Debian source on this machine; run 'apt-get update' as root first" >&2
    exit 1
fi

log=$(mktemp)
trap 'rm -f "$log"' EXIT
if ! echo "$sources" | mmdebstrap --format=tar "$@" bookworm - - 2>"$log"; then
    tail -n 30 "$log" >&2
    exit 1
fi
