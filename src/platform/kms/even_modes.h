/* A Raspberry Pi 4 sends two pixels a clock, so its driver leaves out every mode that has an odd
 * horizontal timing. The usual 1366 x 768 is one. */
#pragma once

#include <xf86drmMode.h>

/* If the screen's own mode is odd and is not among the `count` modes, prefers the nearest even one.
 * Returns the new count, which is at most `room`. */
int add_even_modes(const drmModeModeInfo *own, drmModeModeInfo *modes, int count, int room);
