#!/bin/sh
# Installs a bundle into the idle root, tries that, and keeps it or goes back. docs/architecture.md has
# the steps. The argument is what has happened:
#   boot        The partitions are mounted, and the kiosk has not started yet.
#   finish      It has started, and an update is under way.
#   stick-DISK  That USB disk was plugged in.
#   share       puzzle-kiosk-sync has fetched a bundle, or has found it gone.
set -u
export LC_ALL=C
HERE=/usr/lib/puzzle-kiosk
RUN=/run/puzzle-kiosk-update
OWN=/var/lib/private/update
STATE=/var/lib/private/puzzle-kiosk
FETCHED=/var/lib/puzzle-kiosk-sync
# Longer than the kiosk's WatchdogSec, so that a hang shows.
STEADY_SECONDS=30
MOST_CRASHES=3

# shellcheck source=packaging/image/common/usr/lib/puzzle-kiosk/boot-loader.sh
. $HERE/boot-loader.sh
read -r running <$HERE/version
read -r board <$HERE/board

# The one file that says how far an update is. `origin` is stick or share.
read_news() {
    step=none origin=- version=- hash=-
    [ ! -e $OWN/news ] || read -r step origin version hash <$OWN/news
}

# show STEP: to the kiosk.
show() {
    echo "$1 $origin $version" >$RUN/news.new && mv $RUN/news.new $RUN/news
}

# record STEP: for good, with all that was written before it.
record() {
    step=$1
    show "$step"
    echo "$step $origin $version $hash" >$OWN/news.new && sync --file-system $OWN &&
        mv $OWN/news.new $OWN/news && sync $OWN
}

# The kiosk's words are screen, input, saved and empty.
kiosk_has() {
    grep -qsw "$1" /run/puzzle-kiosk/health
}

kiosk_property() {
    systemctl show --value --property "$1" puzzle-kiosk.service
}

seconds() {
    cut -d. -f1 /proc/uptime
}

has_state_partition() {
    [ "$(findmnt --noheadings --output FSTYPE /var/lib/private)" = ext4 ]
}

has_failed_before() {
    grep -qsx "$hash" $OWN/failed
}

# copy_state FROM TO. The files of a Load are large and never change, so those are only linked.
# Another root may have given them to another user's number.
copy_state() {
    rm -rf "$2" && cp --archive --link "$1" "$2" &&
        find "$1" -maxdepth 1 -type f -exec cp --archive --remove-destination -t "$2" {} + &&
        chown --recursive --reference="$2" "$2" && sync --file-system "$2"
}

# It keeps the lock, so that nothing else begins meanwhile.
restart() {
    systemctl reboot || systemctl reboot --force
    exec sleep infinity
}

# A power cut at any point here only has it done again.
go_back() {
    [ ! -d $OWN/state ] || copy_state $OWN/state $STATE
    # The screen may just have been switched off. The next try waits until this root has one.
    if [ -e $OWN/lacked-device ] && ! grep -qsx "$hash" $OWN/retried; then
        echo "$hash" >$OWN/retried
    else
        echo "$hash" >>$OWN/failed
    fi
    rm -f $OWN/lacked-device
    sync --file-system $OWN
    choose_this_root
}

after_boot() {
    mkdir -p $RUN $OWN
    read_news
    if [ -n "$trial_seconds" ]; then
        step=trying
    elif [ "$step" = installing ]; then
        record interrupted
    elif [ "$step" = ready ] && [ "$version" = "$running" ]; then
        record updated
    elif [ "$step" = ready ]; then
        read_choice && ! is_this_root_chosen && go_back
        ! has_failed_before || record went_back
    fi
    cp $HERE/board $RUN
    show "$step"
    case $step in
    ready | trying) systemctl --no-block start puzzle-kiosk-update@finish.service ;;
    *) rm -rf $OWN/state ;;
    esac
}

has_devices() {
    kiosk_has screen && { kiosk_has input || [ ! -e $OWN/had-input ]; }
}

# A kiosk that cannot read its state sets that aside, and saves an empty one.
has_kept_state() {
    has_state_partition && kiosk_has saved &&
        { [ ! -e $STATE/state.damaged ] || cmp -s $STATE/state.damaged $OWN/state/state.damaged; }
}

# It gives up a minute before the guard from the initial RAM disk would.
proves_itself() {
    since=$(seconds) watched=
    while [ "$(seconds)" -lt $((trial_seconds - 60)) ]; do
        [ "$(kiosk_property NRestarts)" -lt $MOST_CRASHES ] || return 1
        process=$(kiosk_property MainPID)
        if [ "$process" != "$watched" ] || ! has_devices || ! has_kept_state ||
            ! systemctl is-active --quiet puzzle-kiosk.service; then
            since=$(seconds) watched=$process
        fi
        [ "$(seconds)" -lt $((since + STEADY_SECONDS)) ] || return 0
        sleep 2
    done
    ! has_kept_state || has_devices || touch $OWN/lacked-device
    return 1
}

judge_this_root() {
    if proves_itself && read_choice && rauc status mark-good &&
        grub-editenv $CHOICE set PROVEN="$slot" && write_choice; then
        kill "$(cat $GUARD)"
        rm $GUARD
        record updated
        rm -rf $OWN/state
    else
        echo "Version $running does not work, so the kiosk goes back" >&2
        read_choice && rauc status mark-bad && write_choice
        restart
    fi
}

# A kiosk that keeps crashing may never say that it is empty, and needs the update most.
await_good_moment() {
    crashes=$(($(kiosk_property NRestarts) + MOST_CRASHES))
    until { kiosk_has empty && kiosk_has screen; } || [ "$(kiosk_property NRestarts)" -ge $crashes ]; do
        sleep 2
    done
}

# The boot loader hears of the new root only once the state has a copy that this root can read.
try_other_root() {
    await_good_moment
    rm -f $OWN/had-input $OWN/lacked-device
    ! kiosk_has input || touch $OWN/had-input
    systemctl stop puzzle-kiosk.service
    copy_state $STATE $OWN/state && choose_this_root && rauc status mark-active other && write_choice &&
        restart
    choose_this_root
    record failed
    systemctl start puzzle-kiosk.service
}

finish() {
    read_news
    if [ -e $GUARD ]; then
        judge_this_root
    elif [ "$step" = ready ]; then
        try_other_root
    fi
}

manifest_field() {
    sed -n "s/^RAUC_$1=//p" $RUN/manifest | tr -d "'"
}

# examine BUNDLE: sets `verdict`, `version` and `hash`. It reads only the signed manifest.
examine() {
    version=- hash=-
    if ! rauc info --output-format=shell "$1" >$RUN/manifest 2>$RUN/errors; then
        cat $RUN/errors >&2
        case $(cat $RUN/errors) in
        *'Verify error'*) verdict=foreign ;;
        *'Signature size'*) verdict=unsigned ;;
        *) verdict=damaged ;;
        esac
        return
    fi
    version=$(manifest_field MF_VERSION) hash=$(manifest_field MF_HASH)
    if [ "$(manifest_field MF_COMPATIBLE)" != "puzzle-kiosk-$board" ]; then
        verdict=other_board
    elif [ "$version" = "$running" ]; then
        verdict=updated
    elif ! dpkg --compare-versions "$version" gt "$running"; then
        verdict=older
    elif has_failed_before; then
        verdict=went_back
    else
        verdict=new
    fi
}

# A worn stick may lose what it is given, and the file may have changed since it was examined.
other_root_is_as_signed() {
    dd if="$RUN/$other" iflag=direct,count_bytes bs=1M count="$(manifest_field IMAGE_SIZE_0)" status=none |
        sha256sum | grep -qxF "$(manifest_field IMAGE_DIGEST_0)  -"
}

# install_bundle BUNDLE: sets `verdict`. Without the state partition, a failure would be forgotten.
install_bundle() {
    verdict=failed
    has_state_partition && record installing && read_choice || return
    is_this_root_chosen || choose_this_root || return
    if rauc install "$1" >$RUN/errors 2>&1; then
        ! other_root_is_as_signed || verdict=ready
    else
        tail -n 3 $RUN/errors >&2
        ! grep -q 'Pre-install handler\|Check read from dm-verity\|failed to run mount' $RUN/errors ||
            verdict=damaged
    fi
}

# The last by name comes first. A stick may also have older ones, and those for other boards.
examine_stick() {
    verdict=
    find /run/puzzle-kiosk-stick/stick -maxdepth 2 -type f -iname '*.raucb' ! -path '*/[.$]*' |
        sort --reverse --version-sort | head -n 20 >$RUN/bundles
    older=
    while IFS= read -r bundle; do
        examine "$bundle" </dev/null
        case $verdict in
        older) older=$version ;;
        other_board) ;;
        *) return ;;
        esac
    done <$RUN/bundles
    [ -z "$older" ] || verdict=older version=$older
}

# The kernel lets go of a bundle a little after RAUC, and until then its stick cannot be unmounted.
await_release() {
    end=$(($(seconds) + 30))
    while [ -n "$(losetup --associated "$1")" ] && [ "$(seconds)" -lt $end ]; do
        sleep 1
    done
}

take_from_stick() {
    udevadm settle --timeout=10
    rm -f $RUN/requests $RUN/answers
    mkfifo -m 600 $RUN/requests $RUN/answers
    $HERE/mount-stick.sh <$RUN/requests >$RUN/answers 9>&- &
    exec 5>$RUN/requests 6<$RUN/answers
    echo look >&5
    read -r answer <&6
    read_news
    last=well
    [ "$origin" != share ] || [ "$step" = updated ] || [ "$step" = none ] || last=trouble
    origin=stick verdict=
    [ "$answer" != mounted ] || examine_stick
    if [ "$verdict" = new ]; then
        install_bundle "$bundle"
        await_release "$bundle"
    fi
    exec 5>&-
    read -r answer <&6
    case $verdict/$answer/$last in
    /*) ;;
    # A stick that was left in must not hide trouble with the share's bundle.
    updated/*/trouble | older/*/trouble) ;;
    ready/* | */done/*) record $verdict ;;
    *) record interrupted ;;
    esac
}

take_from_share() {
    if [ -e $FETCHED/update.gone ]; then
        read_news
        [ "$origin" != share ] || [ "$step" = updated ] || record none
        rm -f $FETCHED/update.gone
    fi
    [ -e $FETCHED/update.raucb ] || return 0
    origin=share
    examine $FETCHED/update.raucb
    [ $verdict != new ] || install_bundle $FETCHED/update.raucb
    record $verdict
    rm -f $FETCHED/update.raucb
}

case $1 in
boot)
    after_boot
    exit 0
    ;;
"stick-$(lsblk --noheadings --output PKNAME "${partitions}3")") exit 0 ;;
esac
exec 9>$RUN/lock
flock 9
# For /etc/rauc/system.conf.
ln -sfn "${partitions}3" $RUN/A
ln -sfn "${partitions}5" $RUN/B
finish
case $1 in
stick-*) take_from_stick ;;
share) take_from_share ;;
esac
finish
systemctl stop rauc.service
