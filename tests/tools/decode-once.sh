#!/bin/sh
# Stands for puzzle-kiosk-decoder, in a folder under the real one. That takes a twentieth of a second
# to start, so it is run only once for each file and size.
here=${0%/*}
answer="$here/$(sha1sum) $*"
if [ ! -e "$answer" ]; then
    "$here/../puzzle-kiosk-decoder" "$@" >"$answer.$$"
    mv "$answer.$$" "$answer"
fi
exec cat "$answer"
