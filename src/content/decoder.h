/* Opens the operator's pictures and music. That takes other processes, or a browser, so the
 * platform provides it. It blocks, so it belongs in a job. */
#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

#include "base/message.h"
#include <stdatomic.h>
#include <stdio.h>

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

/* Each gives the cause of a failure in `error`. */
struct decoder {
    /* Gives the picture upright and in sRGB. Stops soon after `*abandoned`. */
    enum decode_result (*read_picture)(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error);
    bool (*can_play)(const char *path, struct buffer *error);
};

/* Refuses every file. */
extern const struct decoder no_decoder;

/* For decoders. Refuses a file that is empty or too large. */
FILE *picture_file_open(const char *path, struct buffer *error);
