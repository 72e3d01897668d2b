/* Runs the decoder on an operator's picture. It blocks, so it belongs in a job. */
#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

#include <stdatomic.h>

/* The size to scale a picture to, up or down. */
struct picture_box {
    int width, height;
    bool cover; /* crop it to fill the box, rather than fit it inside */
};

enum decode_result {
    DECODE_DONE,
    DECODE_REFUSED, /* the file is at fault */
    DECODE_FAILED,  /* another try might work, or costs nothing */
};

/* Gives the picture upright and in sRGB, or the cause in `error`. Stops soon after `*abandoned`. */
enum decode_result decode_picture(const char *path, struct picture_box box,
                                  const atomic_bool *abandoned, struct image *image,
                                  struct buffer *error);
