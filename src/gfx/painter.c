#include "gfx/painter.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

/* The scratch memory suits the largest target; the pages that go unused cost nothing. */
void painter_init(struct painter *painter, const struct kernels *kernels)
{
    *painter = (struct painter){.kernels = kernels};
    painter->areas = alloc_aligned(sizeof(*painter->areas), &painter->area_memory);
    image_reset(&painter->under_layer, LARGEST_IMAGE_SIDE, CELL_HEIGHT * DEEPEST_LAYER);
    painter->under_layer.opaque = true;
}

void painter_free(struct painter *painter)
{
    free(painter->area_memory);
    image_free(&painter->under_layer);
}

/* Rounds each channel up in as many pixels of a 4 × 4 tile as its fraction calls for. */
static void mix_gradient_row(uint32_t from, uint32_t to, float amount, int y, uint32_t pattern[4])
{
    uint32_t weight = (uint32_t)(clamp_unit(amount) * 65536);
    uint32_t levels[2] = {0, 0}; /* the even channels and the odd ones, in 256ths */
    for (int channel = 0; channel < 4; channel++) {
        uint32_t level =
            (from >> 8 * channel & 255) * (65536 - weight) + (to >> 8 * channel & 255) * weight;
        levels[channel % 2] |= level >> 8 << channel / 2 * 16;
    }
    for (int x = 0; x < 4; x++) {
        uint32_t nudge = dither_nudge(x, y) * 0x00010001u;
        pattern[x] = ((levels[0] + nudge) >> 8 & EVEN_BYTES) | ((levels[1] + nudge) & ~EVEN_BYTES);
    }
}

static void mix_gradient(struct ink *ink, const struct gradient_stop *stop, int count,
                         struct box rows)
{
    const struct gradient_stop *last = stop + count - 1;
    ink->row_mask = CELL_HEIGHT - 1;
    ink->opaque = true;
    for (int y = rows.y0; y < rows.y1; y++) {
        float centre = (float)y + 0.5f;
        while (stop < last && stop[1].y <= centre)
            stop++;
        const struct gradient_stop *next = stop < last ? stop + 1 : stop;
        uint32_t *pattern = ink->rows[y % CELL_HEIGHT];
        if (next->colour == stop->colour)
            pattern[0] = pattern[1] = pattern[2] = pattern[3] = stop->colour;
        else
            mix_gradient_row(stop->colour, next->colour, (centre - stop->y) / (next->y - stop->y),
                             y, pattern);
        ink->opaque &= (stop->colour & next->colour) >> 24 == 255;
    }
}

void painter_mix_ink(struct painter *painter, const struct command *command, struct box rows)
{
    struct ink *ink = &painter->ink;
    if (command->stop_count > 0) {
        mix_gradient(ink, painter->list->stops + command->first_stop, command->stop_count, rows);
        return;
    }
    for (int x = 0; x < 4; x++)
        ink->rows[0][x] = command->pixel;
    ink->row_mask = 0;
    ink->opaque = command->pixel >> 24 == 255;
}

static void paint_path(struct painter *painter, const struct command *command, struct box piece)
{
    /* A piece ends at a cell's side or where the path does, so whole groups are safe. */
    piece.x0 &= -GROUP;
    piece.x1 = divide_up(piece.x1, GROUP) * GROUP;
    struct outline outline = {painter->list->edges + command->path.first_edge,
                              command->path.edge_count};
    painter->kernels->blend_path(painter->target, piece, &painter->ink, outline, painter->areas,
                                 &painter->ahead);
}

static void paint_mask(struct painter *painter, const struct command *command, struct box piece)
{
    const uint8_t *coverage = command->mask.coverage + (piece.x0 - command->mask.x) +
                              (ptrdiff_t)(piece.y0 - command->mask.y) * command->mask.width;
    painter->kernels->blend_mask(painter->target, piece, &painter->ink, coverage,
                                 command->mask.width);
}

static void paint_image(struct painter *painter, const struct command *command, struct box piece)
{
    painter->kernels->blend_image(painter->target, piece, command->image.source, command->image.x,
                                  command->image.y, command->opacity);
}

static struct block block_under(const struct command *command, struct box piece)
{
    const struct image *source = command->image.source;
    return (struct block){image_row(source, piece.y0 - command->image.y) +
                              (piece.x0 - command->image.x),
                          source->stride, piece.x1 - piece.x0, piece.y1 - piece.y0};
}

void paint_cross_fade(struct painter *painter, const struct command *below,
                      const struct command *above, struct box piece)
{
    painter->kernels->cross_fade(image_row(painter->target, piece.y0) + piece.x0,
                                 painter->target->stride * 4, block_under(below, piece),
                                 block_under(above, piece), above->opacity);
}

static void paint_warped_image(struct painter *painter, const struct command *command,
                               struct box piece)
{
    painter->kernels->blend_warped(painter->target, piece, command->image.source,
                                   &command->image.from_screen, command->opacity);
}

/* A layer's contents are painted in place, then mixed with what was there before them. */
static void paint_layer(struct painter *painter, const struct command *command, struct box piece)
{
    int top = piece.y0 - command->layer_depth * CELL_HEIGHT;
    if (command->kind == COMMAND_LAYER_END) {
        painter->kernels->blend_image(painter->target, piece, &painter->under_layer, 0, top,
                                      FULL_WEIGHT - command->opacity);
        return;
    }
    for (int y = piece.y0; y < piece.y1; y++)
        memcpy(image_row(&painter->under_layer, y - top) + piece.x0,
               image_row(painter->target, y) + piece.x0, (size_t)(piece.x1 - piece.x0) * 4);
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
