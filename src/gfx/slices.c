#include "gfx/slices.h"

#include "base/hash.h"

enum { ROW_SUBPIXELS = CELL_HEIGHT * SUBPIXELS };

static uint64_t pair(int32_t first, int32_t second)
{
    return (uint64_t)(uint32_t)first << 32 | (uint32_t)second;
}

/* The order of edges does not matter to the pixels, so their hashes are summed. Without one more
 * mix, equal changes to two edges would often cancel. */
static void add_part(struct slice *slice, uint64_t hash, uint64_t bit, int32_t from_x, int32_t to_x)
{
    slice->hash += hash_mix(hash, 0);
    slice->edges |= bit;
    slice->x0 = min_int(slice->x0, min_int(from_x, to_x));
    slice->x1 = max_int(slice->x1, max_int(from_x, to_x));
}

static void add_edge(struct slice *slices, int first_row, const struct edge *edge, uint64_t bit)
{
    uint64_t across = hash_mix(0, pair(edge->x0 * 2 + (edge->winding > 0), edge->x1));
    uint64_t hash = hash_mix(across, pair(edge->y0, edge->y1));
    int row = (int)((unsigned)edge->y0 / ROW_SUBPIXELS);
    int32_t boundary = (row + 1) * ROW_SUBPIXELS;
    struct slice *slice = &slices[row - first_row];
    int32_t x = edge->x0;
    if (boundary < edge->y1) {
        /* An upright edge paints the same in a row, however far it goes on beyond it. */
        const bool upright = edge->x0 == edge->x1;
        float drift = (float)(edge->x1 - edge->x0) / (float)(edge->y1 - edge->y0);
        int32_t y = edge->y0;
        for (; boundary < edge->y1; y = boundary, boundary += ROW_SUBPIXELS) {
            int32_t next_x = edge->x0 + (int32_t)((float)(boundary - edge->y0) * drift);
            add_part(slice++, upright ? hash_mix(across, pair(y, boundary)) : hash, bit, x, next_x);
            x = next_x;
        }
        hash = upright ? hash_mix(across, pair(y, edge->y1)) : hash;
    }
    add_part(slice, hash, bit, x, edge->x1);
}

void slice_path(struct display_list *list, struct command *command)
{
    const struct box bounds = command->bounds;
    int first_row = bounds.y0 / CELL_HEIGHT;
    int count = divide_up(bounds.y1, CELL_HEIGHT) - first_row;
    command->path.slice_offset = list->slice_count - first_row;
    struct slice *slices = display_list_add_slices(list, count);
    for (int i = 0; i < count; i++)
        slices[i] = (struct slice){.x0 = bounds.x1 * SUBPIXELS};
    const struct edge *edges = list->edges + command->path.first_edge;
    for (int i = 0; i < command->path.edge_count; i++)
        add_edge(slices, first_row, &edges[i], UINT64_C(1) << i % 64);
    /* From subpixels to pixels. Rounding can lose one subpixel, which nobody sees. */
    for (int i = 0; i < count; i++) {
        slices[i].x0 /= SUBPIXELS;
        slices[i].x1 = divide_up(slices[i].x1, SUBPIXELS);
    }
}
