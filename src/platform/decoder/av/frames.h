/* Turns a film's frames into the kiosk's pixels: scaled, in RGB, and upright. */
#pragma once

#include "platform/decoder/av/input.h"

/* How the stored frames must be turned to be upright: first swapped, then flipped. */
struct turn {
    bool swaps, flips_x, flips_y;
};

struct converter {
    int width, height; /* of what is sent */
    struct turn turn;
    struct SwsContext *scaler;
    AVFrame *scaled; /* not yet turned */
    uint32_t *rows;
};

/* For frames such as the input's present one, which are to fit in `width` by `height`. */
void converter_init(struct converter *converter, const struct input *input, int width, int height);
void converter_scale(struct converter *converter, const AVFrame *frame);
/* Sends the rows of the frame that was scaled last. */
void converter_send(const struct converter *converter);
