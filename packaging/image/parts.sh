# shellcheck shell=sh
# What the two images share. Each file system is filled as a file of its own, NAME.part, so nothing is
# mounted. The functions work in the present folder.

here=$(realpath "$(dirname "$0")/..")
PATH=$PATH:/usr/sbin:/sbin

# begin ROOT IMAGE: moves to a scratch folder.
begin() {
    archive=$(realpath "$1")
    image=$(realpath "$2")
    work=$(mktemp -d "$image.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work" || exit
    # A Load holds the old content and the new at once, each as large as KIOSK can be.
    mke2fs -q -t ext4 -m 0 -J size=16 state.part 1152M >/dev/null
}

# make_roots FOLDER...: makes the parts a and b, and unpacks those folders into ./root.
make_roots() {
    # Later roots must fit too, and the whole must fit the smallest stick that is sold as 4 GB.
    room=896
    if [ "$(stat -c %s "$archive")" -gt $((room * 1048576)) ]; then
        echo "$archive is larger than a root's partition of $room MiB" >&2
        exit 1
    fi
    cp "$archive" a.part
    truncate -s ${room}M a.part b.part
    unsquashfs -quiet -no-progress -dest root "$archive" usr/share/puzzle-kiosk "$@"
}

make_settings() {
    mkdir -p settings/examples settings/cards
    sed 's/$/\r/' "$here/README.txt" >settings/README.txt
    cp root/usr/share/puzzle-kiosk/puzzle-kiosk.html settings
    for file in root/usr/share/puzzle-kiosk/*.ini root/usr/share/puzzle-kiosk/lang/en.ini; do
        sed '/^; To check it/d; s/^; To apply it.*/; Changes apply at the next start./; s/$/\r/' \
            "$file" >"settings/examples/${file##*/}"
    done
    for folder in root/usr/share/puzzle-kiosk/*/; do
        [ "${folder%/lang/}" != "$folder" ] || cp -r "$folder" settings/examples
    done
    sed -i 's/$/\r/' settings/examples/*/*.ini settings/examples/*/*/*.ini
    sed 's/^setup = no/setup = ask/' settings/examples/kiosk.ini >settings/kiosk.ini
    mkfs.fat -C -F 32 -n KIOSK settings.part $((512 * 1024)) >/dev/null
    mcopy -s -i settings.part settings/* ::
}

# add_choice_of_roots FOLDER PARTUUID PARTUUID
add_choice_of_roots() {
    sed "s/@A@/$2/; s/@B@/$3/" "$here/roots.cfg" >>"$1/EFI/debian/grub.cfg"
    # GRUB writes in place, so the file has its full size from the start.
    {
        printf '%s\n' '# GRUB Environment Block' PROVEN=A 'ORDER=A B' A_OK=1 B_OK=0 A_TRY=0 B_TRY=0
        yes '#' | tr -d '\n'
    } | head -c 1024 >"$1/EFI/debian/grubenv"
}

# make_boot FOLDER
make_boot() {
    mkfs.fat -C -F 32 -n KIOSK-BOOT boot.part $((($(du -sm "$1" | cut -f1) + 40) * 1024)) >/dev/null
    mcopy -s -i boot.part "$1"/* ::
}

megabytes() {
    echo $(($(stat -c %s "$1.part") / 1048576))
}

# join_parts PART...: writes ./disk, with the parts from 1 MiB on, and the table that sfdisk is given.
join_parts() {
    size=2
    for part in "$@"; do
        size=$((size + $(megabytes "$part")))
    done
    truncate -s ${size}M disk
    sfdisk --quiet --no-tell-kernel disk
    start=1
    for part in "$@"; do
        dd if="$part.part" of=disk bs=1M seek="$start" conv=notrunc,sparse status=none
        start=$((start + $(megabytes "$part")))
    done
}

finish() {
    mv disk "$image"
    echo "$image ($(($(stat -c %s "$image") / 1048576)) MiB)"
}
