#!/bin/sh
# Prints the folder of the key that signs updates, and makes a key there if it has none.
set -eu
folder=$(realpath -m "${KEYS:-${XDG_CONFIG_HOME:-$HOME/.config}/puzzle-kiosk}")
case $folder/ in
"$(realpath "$(dirname "$0")/../..")"/*)
    echo "KEYS must be a folder outside the source, so that the key is never shared with it" >&2
    exit 64
    ;;
esac

umask 077
mkdir -p "$folder"
exec 9<"$folder"
flock 9
if [ ! -e "$folder/update.key" ] && [ ! -e "$folder/update.pem" ]; then
    openssl req -x509 -newkey rsa:3072 -nodes -days 36500 -subj "/CN=puzzle-kiosk updates" \
        -keyout "$folder/update.key" -out "$folder/update.pem" 2>/dev/null
    echo "Made a new key for updates in $folder. Keep a copy of that folder." >&2
fi
for file in update.key update.pem; do
    if [ ! -s "$folder/$file" ]; then
        echo "$folder lacks $file. Put it back: kiosks take no update that another key has signed" >&2
        exit 1
    fi
done
echo "$folder"
