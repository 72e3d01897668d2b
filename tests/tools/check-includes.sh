#!/bin/sh
# A folder of src/ includes only the folders before it, a game includes no other game, and only
# platform/ sees the system's devices or reads a clock. No folder has more than 20 C files, and no
# view has a colour of its own.
set -eu
status=0

# forbid REASON PATTERN PATH...
forbid() {
    reason=$1 pattern=$2
    shift 2
    if grep -rnE "$pattern" "$@"; then
        echo "^ $reason" >&2
        status=1
    fi
}

set -- base config audio gfx text ui content games options records seat table staff kiosk \
    transfer control platform web
for folder in src/*; do
    case " $* " in
    *" ${folder#src/} "*) ;;
    *) echo "$folder has no place in the order of folders in $0" >&2 && status=1 ;;
    esac
done
for folder in src/*/ src/*/*/; do
    if [ "$(find "$folder" -maxdepth 1 -name '*.c' | wc -l)" -gt 20 ]; then
        echo "$folder has more than 20 C files; split it" >&2
        status=1
    fi
done
forbid "colours come from the theme" '\<RGB\(|\<0x[0-9a-fA-F]{6}([0-9a-fA-F]{2})?u?\>' \
    src/ui src/games src/seat src/table src/staff src/kiosk
forbid "includes are named from src/" '#include "(\.|[^/]*")' src

while [ "$1" != platform ]; do
    folder=src/$1
    shift
    forbid "$folder may not include a later folder" "#include \"($(echo "$*" | tr ' ' '|'))/" "$folder"
    forbid "only src/platform may use devices" \
        '#include <(xf86drm|drm|libinput|libevdev|libudev|systemd/|alsa/|SDL|linux/)' "$folder"
    forbid "only src/platform may start a process" '\<(fork|posix_spawnp?|popen|system|dlopen)\([^)]' "$folder"
    forbid "only src/platform may read a clock" '\<(clock_gettime|gettimeofday|time|clock)\(' "$folder"
done

for game in src/games/*/; do
    for other in src/games/*/; do
        [ "$game" = "$other" ] || forbid "games stand alone" "#include \"${other#src/}" "$game"
    done
    forbid "the shell knows games only by their table" "#include \"${game#src/}" \
        src/options src/records src/seat src/table src/staff src/kiosk src/transfer src/control src/platform
done
exit $status
