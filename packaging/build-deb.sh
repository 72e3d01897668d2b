#!/bin/sh
# Builds the Debian package from a copy of the tree: build-deb.sh VERSION FOLDER [ARCHITECTURE]
# PAGE names the web page, if it is to go in.
set -eu
version=$1 folder=$2 architecture=${3:-$(dpkg --print-architecture)}
umask 022
copy=$folder/deb/puzzle-kiosk-$version
maintainer="${DEBFULLNAME:-The puzzle-kiosk project} <${DEBEMAIL:-nobody@example.org}>"

rm -rf "$folder/deb"
mkdir -p "$copy"
cp -r Makefile LICENSE ./*.md config docs fonts packaging src systemd tests "$copy"
cp -r packaging/debian "$copy"
# Not in build/, which the package's build clears first.
[ -z "${PAGE:-}" ] || cp "$PAGE" "$copy/puzzle-kiosk.html"
sed -i "s|@MAINTAINER@|$maintainer|" "$copy/debian/control"
cat >"$copy/debian/changelog" <<END
puzzle-kiosk ($version) $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release); urgency=medium

  * Release $version.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
# The program has the fonts and the art inside it, so their licences go with it, word for word.
{
    echo "puzzle-kiosk's own code:"
    echo
    cat LICENSE
    echo
    sed -n '/^## /q; s/](LICENSE[^)]*)/]/g; p' fonts/README.md
    for licence in fonts/LICENSE-*; do
        name=${licence#fonts/LICENSE-}
        printf '\n\nThe font %s, of which a subset is built in:\n\n' "${name%.txt}"
        tr -d '\r' <"$licence"
    done
    printf '\n\nFluent Emoji, by Microsoft, which are the pictures of the themes and decks:\n\n'
    cat config/embedded/LICENSE-fluent-emoji.txt
    printf '\n\nCLDR, by Unicode, which has the names of days, months, time zones and languages:\n\n'
    cat config/embedded/LICENSE-unicode.txt
    printf '\n\nThe recordings of instruments and things:\n\n'
    cat config/embedded/LICENSE-sounds.txt
    printf '\n\nThe web page shows the licences of the libraries in it under "About this page".\n'
} >"$copy/debian/copyright"

echo "Building the package; its log is $folder/deb/log"
if ! (cd "$copy" && MAKEFLAGS='' dpkg-buildpackage --build=binary --no-sign \
    --host-arch="$architecture") >"$folder/deb/log" 2>&1; then
    tail -n 30 "$folder/deb/log" >&2
    exit 1
fi
package=puzzle-kiosk_${version}_$architecture.deb
mv "$folder/deb/$package" "$folder"
echo "$folder/$package"
