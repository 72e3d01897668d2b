#include "gfx/painter.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

/* The scratch memory suits the largest target; the pages that go unused cost nothing. */
void painter_init(struct painter *painter, const struct kernels *kernels)
{
    *painter = (struct painter){.kernels = kernels};
    painter->areas = alloc_aligned(sizeof(*painter->areas), &painter->area_memory);
    for (int i = 0; i < DEEPEST_LAYER; i++) {
        image_reset(&painter->under_layers[i], LARGEST_IMAGE_SIDE, CELL_HEIGHT);
        painter->under_layers[i].opaque = true;
    }
}

void painter_free(struct painter *painter)
{
    free(painter->slants);
    free(painter->area_memory);
    for (int i = 0; i < DEEPEST_LAYER; i++)
        image_free(&painter->under_layers[i]);
}

void painter_begin_frame(struct painter *painter, const struct display_list *list,
                         const struct image *target)
{
    painter->list = list;
    painter->target = target;
    painter->slants = alloc_grow(painter->slants, &painter->slant_capacity, list->edge_capacity,
                                 sizeof(*painter->slants));
}

/* A bit stands for every 64th edge, so each is tested again. */
static void gather_slants(struct painter *painter, const struct command *command, struct box rows,
                          uint64_t bits)
{
    const struct edge *edges = painter->list->edges + command->path.first_edge;
    int count = 0;
    for (; bits; bits &= bits - 1)
        for (int i = __builtin_ctzll(bits); i < command->path.edge_count; i += 64)
            if (edges[i].y0 < rows.y1 * SUBPIXELS && edges[i].y1 > rows.y0 * SUBPIXELS)
                painter->slants[count++] = slant_of(&edges[i]);
    painter->slant_count = count;
}

void painter_prepare(struct painter *painter, const struct command *command, struct box rows,
                     uint64_t edges)
{
    if (command->stop_count > 0)
        ink_mix(&painter->ink, painter->list->stops + command->first_stop, command->stop_count,
                rows);
    else
        ink_set(&painter->ink, command->pixel);
    if (command->kind == COMMAND_PATH)
        gather_slants(painter, command, rows, edges);
}

static void paint_path(struct painter *painter, const struct command *command, struct box piece)
{
    (void)command;
    /* A piece ends at a group's side or where the path does, so whole groups are safe. */
    piece.x0 &= -GROUP;
    piece.x1 = divide_up(piece.x1, GROUP) * GROUP;
    struct outline outline = {painter->slants, painter->slant_count};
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
    const struct image *under = &painter->under_layers[command->layer_depth];
    if (command->kind == COMMAND_LAYER_END) {
        painter->kernels->blend_image(painter->target, piece, under, 0, piece.y0,
                                      FULL_WEIGHT - command->opacity);
        return;
    }
    for (int y = piece.y0; y < piece.y1; y++)
        memcpy(image_row(under, y - piece.y0) + piece.x0, image_row(painter->target, y) + piece.x0,
               (size_t)(piece.x1 - piece.x0) * 4);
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
