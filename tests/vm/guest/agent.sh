#!/bin/sh
# Gives the tests a shell and the gadgets over two virtual serial ports, with no login.
modprobe uinput
until [ -e /dev/virtio-ports/shell ] && [ -e /dev/virtio-ports/gadgets ]; do
    udevadm wait --timeout=5 /dev/virtio-ports/shell /dev/virtio-ports/gadgets
done
/opt/test/gadgets <>/dev/virtio-ports/gadgets >&0 &
exec <>/dev/virtio-ports/shell >&0 2>&1
echo ready
exec sh
