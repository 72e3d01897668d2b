#!/bin/sh
# Nothing else starts the network. The request is the first line:
#   join   The next two lines are a Wi-Fi's name in hexadecimal, or nothing, and its password.
#          The answer is "joined", or the step that fails.
#   leave  Takes every link down.
#   scan   The answer is the name of each Wi-Fi in range, in hexadecimal.
set -u
export LC_ALL=C
exec 3>&1 >/dev/null
PROFILES=/var/lib/iwd
SERVICES='systemd-networkd.service systemd-resolved.service systemd-timesyncd.service'
IWD=net.connman.iwd
ANY_WIFI='/[0-9a-f]+_(psk|open)'

answer() {
    echo "$1" >&3
    exit
}

# Not the date, which network time moves.
seconds() {
    cut -d. -f1 /proc/uptime
}

# within SECONDS COMMAND...: until it succeeds.
within() {
    end=$(($(seconds) + $1))
    shift
    until "$@"; do
        [ "$(seconds)" -lt $end ] || return 1
        sleep 1
    done
}

# A radio is /net/connman/iwd/0/4, and a Wi-Fi in its range /net/connman/iwd/0/4/NAME_SECURITY.
objects() {
    busctl --list tree $IWD 2>/dev/null | grep -E "^/net/connman/iwd/[0-9]+/[0-9]+$1\$"
}

# It fails while iwd is scanning by itself, which serves as well.
scan() {
    for radio in $(objects ''); do
        busctl call $IWD "$radio" $IWD.Station Scan 2>/dev/null
    done
}

has_scanned() {
    for radio in $(objects ''); do
        busctl get-property $IWD "$radio" $IWD.Station Scanning | grep -q false || return
    done
}

# iwd's files are named after the Wi-Fi, or after its bytes if it has other signs than these.
profile_name() {
    plain=$(echo "$name" | tr a-f A-F | basenc --decode --base16 | tr -c 'A-Za-z0-9 _-' /)
    case $plain in
    */*) echo "=$name.$security" ;;
    *) echo "$plain.$security" ;;
    esac
}

# The password goes through no command line: printf is the shell's own.
choose_wifi() {
    wanted=$(printf '%s\n' "$name" "$password" | sha256sum)
    [ "$wanted" != "$(cat $PROFILES/chosen 2>/dev/null)" ] || return 0
    forget_wifi
    [ -z "$name" ] || {
        echo '[Security]'
        [ -z "$password" ] || printf 'Passphrase=%s\n' "$password" | sed 's/\\/\\\\/g; s/ /\\s/g'
    } >"$PROFILES/$(profile_name)"
    echo "$wanted" >$PROFILES/chosen
}

forget_wifi() {
    systemctl stop iwd.service
    find $PROFILES -maxdepth 1 -type f -delete
}

connect() {
    for network in $(objects "/${name}_$security"); do
        busctl get-property $IWD "$network" $IWD.Network Connected | grep -q true && return
        busctl call $IWD "$network" $IWD.Network Connect 2>/dev/null && return
    done
    scan
    return 1
}

has_link() {
    grep -q '^CARRIER_STATE=carrier' /run/systemd/netif/state
}

has_address() {
    grep -q '^OPER_STATE=routable' /run/systemd/netif/state
}

join() {
    read -r name
    IFS= read -r password
    case $name in *[!0-9a-f]*) exit ;; esac
    security=psk
    [ -n "$password" ] || security=open
    choose_wifi
    # shellcheck disable=SC2086 # a list of words
    systemctl start $SERVICES ${name:+iwd.service}
    if [ -z "$name" ]; then
        within 15 has_link || answer no_cable
    elif ! within 30 connect; then
        objects "/${name}_.*" || answer no_wifi
        answer wifi_password
    fi
    within 30 has_address || answer no_address
    answer joined
}

leave() {
    forget_wifi
    for link in /sys/class/net/*/device; do
        networkctl down "$(basename "${link%/device}")" 2>/dev/null
    done
    # shellcheck disable=SC2086 # a list of words
    systemctl stop systemd-networkd.socket $SERVICES
    answer left
}

has_found_wifi() {
    has_scanned && objects "$ANY_WIFI" && return
    scan
    return 1
}

list_wifi() {
    [ -n "$(ls /sys/class/ieee80211 2>/dev/null)" ] || exit
    systemctl is-active --quiet iwd.service || trap 'systemctl stop iwd.service' EXIT
    systemctl start iwd.service
    scan
    within 20 has_found_wifi
    answer "$(objects "$ANY_WIFI" | sed 's|.*/||; s/_.*//')"
}

read -r request
exec 4>/run/puzzle-kiosk-network.lock
flock 4
case $request in
join) join ;;
leave) leave ;;
scan) list_wifi ;;
esac
