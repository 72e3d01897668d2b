#!/bin/sh
# In a guest: makes two simulated radios, and moves one away from the kiosk together with the cable.
# That one is an access point to the cable's network. The settings are in /run/hostapd.conf.
set -eu
modprobe mac80211_hwsim radios=2
udevadm settle
export LD_LIBRARY_PATH=/opt/test PATH="$PATH:/opt/test"
cable=$(basename /sys/class/net/e*)
radio=$(basename /sys/class/ieee80211/phy1/device/net/*)
ip netns add office
iw phy phy1 set netns name office
ip link set "$cable" netns office
ip -n office link add bridge type bridge
ip -n office link set "$cable" master bridge up
ip -n office link set bridge up
printf 'interface=%s\nbridge=bridge\nchannel=1\n' "$radio" >>/run/hostapd.conf
ip netns exec office hostapd -B /run/hostapd.conf
