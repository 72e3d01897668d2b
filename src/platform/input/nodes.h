/* Opens input devices for libinput, and keeps keyboards to ourselves. */
#pragma once

#include <libinput.h>

extern const struct libinput_interface node_opener;
