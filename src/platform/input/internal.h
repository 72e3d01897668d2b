/* What input.c needs of the other files of this folder. */
#pragma once

#include <libinput.h>
#include <stdbool.h>

/* The kiosk's key for a Linux key code, by its place on a US keyboard. */
int key_from_code(uint32_t code);

/* Opens input devices for libinput, and keeps keyboards to ourselves. */
extern const struct libinput_interface node_opener;

/* When a device is unplugged the kernel releases its buttons, and libinput passes that on like any
 * release, before it reports the device gone. A second reader of the node can tell the two apart.
 */
int node_open_witness(struct libinput_device *device);
bool node_release_was_forced(int witness);
