#!/bin/sh
# Makes $BUILD/puzzle-kiosk.html. The page is built with Debian 12's Emscripten and libraries, so any
# other release builds it in a root of Debian 12, which is then thrown away.
set -eu
page=$BUILD/puzzle-kiosk.html

if [ "$(cut -d. -f1 /etc/debian_version)" = 12 ] && [ -z "${IN_A_ROOT:-}" ]; then
    packaging/need.sh libraries web
    libraries=$(packaging/web/libraries.sh)
    $MAKE BUILD="$BUILD/web" WEB_LIBRARIES="$libraries" web-here
    cp "$BUILD/web/page.html" "$page"
else
    packaging/need.sh image
    # Files go in and out by way of /tmp, which mmdebstrap can use also where it runs as another user.
    shared=$(mktemp -d)
    trap 'rm -rf "$shared"' EXIT
    tar -cf "$shared/source.tar" Makefile LICENSE config docs fonts packaging src systemd tests
    chmod -R a+rX "$shared"
    echo "Building the page in a root of Debian 12, which takes some minutes"
    DEBIAN=12 packaging/debian-root.sh --format=null --variant=apt \
        --include="$(for group in libraries web; do packaging/need.sh --list $group; done | tr -s ' \n' ,)make" \
        --customize-hook="tar-in $shared/source.tar /srv" \
        --customize-hook="chroot \"\$1\" env -i -C /srv PATH=/usr/bin:/usr/sbin HOME=/root make web" \
        --customize-hook="download /srv/build/puzzle-kiosk.html $shared/page.html"
    mkdir -p "$BUILD"
    cp "$shared/page.html" "$page"
fi
