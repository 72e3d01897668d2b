#!/bin/sh
# What `make run` does: plays on whatever screen there is. Arguments go to the program.
set -eu
: "${MAKE:=make}" "${BUILD:=build}"
set -- --config config/kiosk.ini "$@"

is_on_console() {
    case $(tty 2>/dev/null) in
    /dev/tty[0-9]*) ls /dev/dri/card* >/dev/null 2>&1 ;;
    *) false ;;
    esac
}

can_open_devices() {
    for node in /dev/dri/card* /dev/input/event*; do
        [ ! -e "$node" ] || [ -w "$node" ] || return 1
    done
}

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    packaging/need.sh build preview speech
    $MAKE all preview
    status=0
    "$BUILD/puzzle-kiosk-preview" "$@" || status=$?
    # 69 says that no window could be opened.
    [ "$status" -eq 69 ] || exit "$status"
fi

packaging/need.sh build speech
$MAKE all

if is_on_console; then
    echo "Playing on this console. Ctrl+C ends it."
    if can_open_devices; then
        exec "$BUILD/puzzle-kiosk" "$@"
    fi
    echo "You are not in the groups video and input, so this needs sudo."
    exec sudo "$BUILD/puzzle-kiosk" "$@"
fi

echo "There is no screen here, so the kiosk plays one cycle by script."
folder=$BUILD/run
mkdir -p "$folder"
rm -f "$folder"/*.png
settings=$("$BUILD/puzzle-kiosk" "$@" --check-config)
for game in $(echo "$settings" | sed -n 's/^games = //p' | tr -d ,); do
    printf 'wait 12000\nscreenshot %s/%s.png\nwait 18000\n' "$folder" "$game"
done | "$BUILD/puzzle-kiosk" "$@" --set kiosk.cycle_every=30s --script - >"$folder/replies.json"
echo "The screenshots are:"
ls "$folder"/*.png
