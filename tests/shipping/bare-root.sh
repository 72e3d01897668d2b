#!/bin/sh
# In a Debian root that has only git and make: clones the last commit, follows the README and builds
# the package, then installs the program, deletes the checkout and plays. DEBIAN picks the release.
set -eu
shared=$(mktemp -d)
trap 'rm -rf "$shared"' EXIT
git bundle create --quiet "$shared/kiosk.bundle" HEAD
cat >"$shared/steps" <<'END'
set -eu
git clone --quiet /tmp/kiosk.bundle /tmp/checkout
cd /tmp/checkout
make run
make test
CI=true make deb
dpkg-deb --extract build/puzzle-kiosk_*.deb /tmp/unpacked
make install
cd /
echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>' >/tmp/a.svg
rm -rf /tmp/checkout
for program in puzzle-kiosk /tmp/unpacked/usr/bin/puzzle-kiosk; do
    printf 'open sort\nload ab,ba,\ntap bottle.0\ntap bottle.2\nsettle\nscreenshot /tmp/a.png\nstate\n' |
        $program --set brand.logo=/tmp/a.svg --script - | grep '"board":"a,ba,b"'
done
END
chmod -R a+rX "$shared"
packaging/debian-root.sh --variant=apt --include=git,make \
    --customize-hook="copy-in $shared/kiosk.bundle $shared/steps /tmp" \
    --customize-hook="chroot \"\$1\" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root sh /tmp/steps >&2" \
    >/dev/null
echo "make run, test, deb and install work in a bare root of $(packaging/debian-root.sh --release)."
