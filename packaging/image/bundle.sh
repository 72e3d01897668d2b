#!/bin/sh
# Makes a signed update of a root: bundle.sh ROOT.squashfs KEYS BUNDLE.raucb
set -eu
packed=$1 keys=$2 bundle=$3
mkdir -p "$(dirname "$bundle")"
work=$(mktemp -d "$bundle.XXXXXX")
trap 'rm -rf "$work"' EXIT

mkdir "$work/contents"
cp "$packed" "$work/contents/root.squashfs"
cat >"$work/contents/manifest.raucm" <<END
[update]
compatible=puzzle-kiosk-$(unsquashfs -cat "$packed" usr/lib/puzzle-kiosk/board)
version=$(unsquashfs -cat "$packed" usr/lib/puzzle-kiosk/version)

[bundle]
format=verity

[image.root]
filename=root.squashfs
END
# The root is compressed already.
if ! rauc bundle --cert="$keys/update.pem" --key="$keys/update.key" --keyring="$keys/update.pem" \
    --mksquashfs-args=-noD "$work/contents" "$work/bundle" >"$work/log" 2>&1; then
    cat "$work/log" >&2
    exit 1
fi
mv "$work/bundle" "$bundle"
echo "$bundle ($(($(stat -c %s "$bundle") / 1048576)) MiB)"
