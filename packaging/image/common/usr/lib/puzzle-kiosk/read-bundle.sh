#!/bin/sh
# RAUC runs this before it writes. dm-verity checks each block as it is read, so damage shows here.
exec cat "$RAUC_BUNDLE_MOUNT_POINT"/* >/dev/null
