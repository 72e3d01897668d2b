/* Copies the finished picture into a display's buffer, turning and converting it on the way. */
#pragma once

#include "gfx/damage.h"
#include "gfx/image.h"

enum pixel_format { FORMAT_XRGB8888, FORMAT_RGB565 };

struct scanout {
    uint8_t *memory; /* never read: reading display memory is very slow */
    ptrdiff_t pitch; /* in bytes */
    int width, height;
    enum pixel_format format;
    int quarter_turns; /* of the picture, clockwise */
};

/* Where a box of the picture lands in the buffer. */
struct box scanout_box(const struct scanout *scanout, struct box box);
void scanout_copy(const struct scanout *scanout, const struct image *picture,
                  const struct damage *damage);
