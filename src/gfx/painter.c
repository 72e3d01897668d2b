#include "gfx/painter.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

void painter_reserve(struct painter *painter, int width)
{
    if (width <= painter->width)
        return;
    painter_free(painter);
    painter->width = width;
    painter->area = alloc_array((size_t)painter_area_stride(painter) * CELL_HEIGHT, 4);
    painter->touched = alloc_array((size_t)painter_touched_stride(painter) * CELL_HEIGHT, 8);
    painter->coverage = alloc_array((size_t)width + 2, 1);
    painter->samples = alloc_array((size_t)width, 4);
    painter->under_layer = alloc_array((size_t)width * CELL_HEIGHT * DEEPEST_LAYER, 4);
}

void painter_free(struct painter *painter)
{
    free(painter->area);
    free(painter->touched);
    free(painter->coverage);
    free(painter->samples);
    free(painter->under_layer);
    *painter = (struct painter){.kernels = painter->kernels};
}

uint32_t gradient_pixel(const struct painter *painter, const struct command *command, int y,
                        uint32_t *fraction)
{
    const struct gradient_stop *stop = painter->list->stops + command->first_stop;
    const struct gradient_stop *last = stop + command->stop_count - 1;
    float centre = (float)y + 0.5f;
    while (stop < last && stop[1].y <= centre)
        stop++;
    const struct gradient_stop *next = stop < last ? stop + 1 : stop;
    *fraction = 0;
    uint32_t from = colour_premultiplied(stop->colour);
    if (next->colour == stop->colour || !(centre > stop->y))
        return from;

    uint32_t to = colour_premultiplied(next->colour);
    uint32_t weight = (uint32_t)(clamp_unit((centre - stop->y) / (next->y - stop->y)) * 65536);
    uint32_t pixel = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t level = (from >> shift & 255) * (65536 - weight) + (to >> shift & 255) * weight;
        pixel |= level >> 16 << shift;
        *fraction |= (level >> 8 & 255) << shift;
    }
    return pixel;
}

static void paint_mask(struct painter *painter, const struct command *command, struct box piece)
{
    const uint8_t *coverage = command->mask.coverage + (piece.x0 - command->mask.x) +
                              (ptrdiff_t)(piece.y0 - command->mask.y) * command->mask.width;
    for (int y = piece.y0; y < piece.y1; y++, coverage += command->mask.width)
        painter->kernels->blend_mask(image_row(painter->target, y) + piece.x0, piece.x1 - piece.x0,
                                     command->pixel, coverage);
}

static void paint_image(struct painter *painter, const struct command *command, struct box piece)
{
    const struct image *image = command->image.source;
    int count = piece.x1 - piece.x0;
    for (int y = piece.y0; y < piece.y1; y++) {
        uint32_t *out = image_row(painter->target, y) + piece.x0;
        const uint32_t *in = image_row(image, y - command->image.y) + piece.x0 - command->image.x;
        if (!image->opaque)
            painter->kernels->blend_image(out, count, in, command->opacity);
        else if (command->opacity < 255)
            painter->kernels->mix(out, count, out, in, command->opacity);
        else
            memcpy(out, in, sizeof(*out) * (size_t)count);
    }
}

static void paint_warped_image(struct painter *painter, const struct command *command,
                               struct box piece)
{
    const float(*map)[3] = command->image.from_screen;
    int count = piece.x1 - piece.x0;
    for (int y = piece.y0; y < piece.y1; y++) {
        float start[3];
        for (int i = 0; i < 3; i++)
            start[i] = map[i][0] * 0.5f + map[i][1] * ((float)y + 0.5f) + map[i][2];
        struct sampling sampling = {start[0], start[1], start[2], map[0][0], map[1][0], map[2][0]};
        painter->kernels->sample(painter->samples, count, piece.x0, command->image.source,
                                 &sampling);
        painter->kernels->blend_image(image_row(painter->target, y) + piece.x0, count,
                                      painter->samples, command->opacity);
    }
}

/* A layer's contents are painted in place, then mixed with what was there before them. */
static void paint_layer(struct painter *painter, const struct command *command, struct box piece)
{
    int count = piece.x1 - piece.x0;
    for (int y = piece.y0; y < piece.y1; y++) {
        uint32_t *out = image_row(painter->target, y) + piece.x0;
        ptrdiff_t row = command->layer_depth * CELL_HEIGHT + y % CELL_HEIGHT;
        uint32_t *under = painter->under_layer + row * painter->width + piece.x0;
        if (command->kind == COMMAND_LAYER_BEGIN)
            memcpy(under, out, sizeof(*out) * (size_t)count);
        else
            painter->kernels->mix(out, count, under, out, command->opacity);
    }
}

void paint_command(struct painter *painter, const struct command *command, struct box piece)
{
    static void (*const painters[])(struct painter *, const struct command *, struct box) = {
        [COMMAND_ROUNDED] = paint_rounded,
        [COMMAND_PATH] = paint_path,
        [COMMAND_MASK] = paint_mask,
        [COMMAND_IMAGE] = paint_image,
        [COMMAND_WARPED_IMAGE] = paint_warped_image,
        [COMMAND_LAYER_BEGIN] = paint_layer,
        [COMMAND_LAYER_END] = paint_layer,
    };
    painters[command->kind](painter, command, piece);
}
