#!/bin/sh
# Makes good and bad updates from an image's root, with keys of their own. Run it under fakeroot:
# make-bundles.sh ROOT.squashfs FOLDER
set -eu
image=$(realpath "$(dirname "$0")/../../packaging/image")
packed=$(realpath "$1")
folder=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
OWN=usr/lib/puzzle-kiosk
KEYS=$work/keys "$image/key.sh" >/dev/null 2>&1
KEYS=$work/other-keys "$image/key.sh" >/dev/null 2>&1
mkdir result
cp keys/update.pem result/keyring.pem

# bundle NAME ROOT VERSION [KEYS]
bundle() {
    echo "$3" >"$2/$OWN/version"
    mksquashfs "$2" packed -noappend -quiet -no-progress -no-xattrs -comp lzo -Xalgorithm lzo1x_1
    "$image/bundle.sh" packed "${4:-keys}" "result/$1.raucb" >/dev/null
}

# An emulated machine hashes slowly, and has no use for these.
lib='usr/lib/*-linux-gnu' drivers='usr/lib/modules/*/kernel/drivers'
unsquashfs -quiet -no-progress -dest whole -excludes "$packed" usr/lib/firmware usr/lib/grub usr/lib/shim \
    usr/lib/udev/hwdb.d usr/share/doc usr/share/fonts var/lib/dpkg/info "$lib/espeak-ng-data" \
    "$lib/gconv" "$lib/ImageMagick*" "$lib/libMagick*" "$lib/libav[cf]*" "$lib/libaom*" "$lib/libcodec2*" \
    "$lib/libhdf5*" "$lib/libhwy*" "$lib/libjxl*" "$lib/libOpenEXR*" "$lib/libpoppler*" "$lib/librav1e*" \
    "$lib/librsvg*" "$lib/libSvt*" "$lib/libvpx*" "$lib/libx26*" "$drivers/gpu/drm/amd" \
    "$drivers/gpu/drm/i915" "$drivers/gpu/drm/nouveau" "$drivers/gpu/drm/xe" "$drivers/iio" \
    "$drivers/infiniband" "$drivers/media/[dptu]*" "$drivers/net/wireless" "$drivers/net/ethernet/[a-hj-z]*" \
    'usr/lib/modules/*/kernel/sound/soc'
# Nor for the Pi 5's kernel.
for kernel in whole/boot/vmlinuz-*; do
    [ ! -e "$kernel" ] || rm -r whole/boot/*-"${kernel#*vmlinuz-}" "whole/usr/lib/modules/${kernel#*vmlinuz-}"
done
bundle good whole 9.1
bundle better whole 9.2

cat >whole/usr/bin/puzzle-kiosk <<'END'
#!/bin/sh
for file in "$STATE_DIRECTORY"/state*; do echo 'puzzle-kiosk state 99' >"$file"; done
rm -rf "$STATE_DIRECTORY"/loaded-*
kill -SEGV $$
END
bundle crashes whole 9.3

# Its first process runs, and does nothing.
mkdir -p small/$OWN small/sbin small/dev small/proc small/sys small/run
cp whole/$OWN/board small/$OWN
cp -r whole/boot small
(cd whole && cp -a --parents lib* usr/bin/dash usr/bin/sleep usr/lib/*/libc.so.6 usr/lib/*/ld-linux* \
    usr/lib*/ld-linux* ../small)
printf '#!/usr/bin/dash\necho Hanging\nexec /usr/bin/sleep infinity\n' >small/sbin/init
chmod +x small/sbin/init
bundle hangs small 9.4

head -c 4096 /dev/zero >small/boot/initrd.img
bundle panics small 9.5

bundle older small 0.2.9
bundle foreign small 9.6 other-keys
cp packed result/unsigned.raucb
bundle damaged small 9.7
head -c 1000000 result/damaged.raucb >result/cut.raucb
printf damage | dd of=result/damaged.raucb bs=1 seek=3000000 conv=notrunc status=none
echo toaster >small/$OWN/board
bundle other_board small 9.8

rm -rf "$folder"
mv result "$folder"
