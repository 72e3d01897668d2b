/* Framebuffer devices: what there is, and what can be used. */
#pragma once

#include "base/buffer.h"
#include "base/phrase.h"

#include <linux/fb.h>

struct fb_device {
    int fd; /* -1 when closed */
    struct phrase path;
    char driver[sizeof((struct fb_fix_screeninfo){0}.id) + 1];
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
};

/* Whether there is a device of this number, below FB_MAX, that is not just another way to a DRM
 * card. `root` is "" but in tests. */
bool fb_device_exists(const char *root, int number);
/* Says why, if it cannot show the picture. */
bool fb_device_open(struct fb_device *device, const char *root, int number, struct buffer *why_not);
/* False once it is gone, or has another mode. */
bool fb_device_is_unchanged(const struct fb_device *device);
void fb_device_close(struct fb_device *device);
/* From the start of its memory to the first pixel that shows. */
size_t fb_device_first_byte(const struct fb_device *device);
