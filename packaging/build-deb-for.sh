#!/bin/sh
# Builds the package for any supported Debian and CPU, in a root of that release which is then thrown
# away: build-deb-for.sh FOLDER/puzzle-kiosk_VERSION+debN_ARCHITECTURE.deb PAGE
set -eu
package=$1
IFS=_ read -r _ version architecture <<END
$(basename "$package" .deb)
END

own=$(dpkg --print-architecture)
compiler=build-essential
[ "$architecture" = "$own" ] || compiler=$compiler,crossbuild-essential-$architecture
libraries=$(for name in pkgconf $(packaging/need.sh --list decoders) $(packaging/need.sh --list libraries); do
    printf ,%s "$name:$architecture"
done)

# Files go in and out by way of /tmp, which mmdebstrap can use also where it runs as another user.
shared=$(mktemp -d)
trap 'rm -rf "$shared"' EXIT
tar -cf "$shared/source.tar" Makefile LICENSE ./*.md config docs fonts packaging src systemd tests \
    -C "$(dirname "$2")" puzzle-kiosk.html
chmod -R a+rX "$shared"

echo "Building $package, which takes a few minutes"
DEBIAN=${version##*+deb} packaging/debian-root.sh --format=null --variant=apt \
    --architectures="$own,$architecture" --include="$compiler,debhelper$libraries" \
    --customize-hook="tar-in $shared/source.tar /srv" \
    --customize-hook="chroot \"\$1\" env -C /srv -u TMPDIR LC_ALL=C PAGE=puzzle-kiosk.html packaging/build-deb.sh $version . $architecture" \
    --customize-hook="download /srv/$(basename "$package") $shared/package.deb"
mkdir -p "$(dirname "$package")"
cp "$shared/package.deb" "$package"
