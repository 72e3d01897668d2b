/* The back end for /dev/fb0 and its like: the firmware's framebuffer, or a small SPI panel. It has
 * one buffer, in whatever mode the device is in, and only what changed is written. */
#pragma once

#include "platform/display/backend.h"

/* `root` is "" but in tests, and must outlive it. */
struct backend *fbdev_create(const char *root);
