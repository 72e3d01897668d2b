/* Opens input devices for libinput, and keeps keyboards to ourselves. */
#pragma once

#include <libinput.h>
#include <stdbool.h>

extern const struct libinput_interface node_opener;

/* When a device is unplugged the kernel releases its buttons, and libinput passes that on like any
 * release, before it reports the device gone. A second reader of the node can tell the two apart.
 */
int node_open_witness(struct libinput_device *device);
bool node_release_was_forced(int witness);
