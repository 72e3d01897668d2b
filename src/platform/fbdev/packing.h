/* Pixel layouts that the kernels do not write, such as 24 bits or blue first. */
#pragma once

#include "gfx/scanout.h"

#include <linux/fb.h>

struct packing {
    int bytes;               /* of a pixel */
    uint32_t levels[3][256]; /* the bits of each level of red, green and blue */
    uint32_t opaque;
};

bool packing_is_possible(const struct fb_var_screeninfo *layout);
/* Whether scanout_copy can write this layout itself, and as what. */
bool packing_is_native(const struct fb_var_screeninfo *layout, enum pixel_format *format);
void packing_init(struct packing *packing, const struct fb_var_screeninfo *layout);
/* `out` is the first pixel of the screen, and is only written. */
void packing_copy(const struct packing *packing, uint8_t *out, ptrdiff_t pitch,
                  const struct image *from, struct box box);
