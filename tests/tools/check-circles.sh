#!/bin/sh
# check-circles.sh OBJECT...
# No files of src/ form a circle, by include or by symbol. tsort fails on one, and names its files.
set -eu

# A source and its header count as one.
includes() {
    grep -rEo '^#include "[^"]+' src | sed -E 's|^src/(.*)\.[ch]:#include "(.*)\.h|\1 \2|'
}

uses() {
    nm -A -g -P "$@" | awk '
        $3 == "U" { user[NR] = $1; used[NR] = $2; next }
        { home[$2] = $1 }
        END { for (i in used) if (used[i] in home) print user[i], home[used[i]] }'
}

includes | tsort >/dev/null || { echo "^ these files include each other" >&2 && exit 1; }
uses "$@" | tsort >/dev/null || { echo "^ these files use each other's symbols" >&2 && exit 1; }
