#!/bin/sh
# In a Debian 12 root that has only git and make: clones the last commit, follows the README, then
# installs the program, deletes the checkout and plays.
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
make install
cd /
rm -rf /tmp/checkout
printf 'open sort\nload ab,ba,\ntap bottle.0\ntap bottle.2\nsettle\nscreenshot /tmp/a.png\nstate\n' |
    puzzle-kiosk --script - | grep '"board":"a,ba,b"'
END
chmod -R a+rX "$shared"
packaging/debian-root.sh --variant=apt --include=git,make \
    --customize-hook="copy-in $shared/kiosk.bundle $shared/steps /tmp" \
    --customize-hook="chroot \"\$1\" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root sh /tmp/steps >&2" \
    >/dev/null
echo "make run, make test and make install work in a bare root."
