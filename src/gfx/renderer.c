#include "gfx/renderer.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "gfx/painter.h"

#include <limits.h>
#include <stdlib.h>

/* In `lowest`: no command hides the cell's background; the cell is not to be painted. */
enum { BARE = -1, UNCHANGED = INT_MAX };

struct renderer {
    struct painter painter;
    struct damage damage;
    uint64_t *painted; /* for each cell, the hash of the commands that it shows */
    int painted_capacity;
    bool painted_known;

    /* For the cells of the row being painted. */
    uint64_t hashes[LARGEST_IMAGE_SIDE / CELL_WIDTH];
    int lowest[LARGEST_IMAGE_SIDE / CELL_WIDTH]; /* the first command that can be seen */
    int *in_row;                                 /* the commands that reach into the row */
    int in_row_count, in_row_capacity;
};

struct renderer *renderer_create(const struct kernels *kernels)
{
    struct renderer *renderer = NEW(struct renderer);
    painter_init(&renderer->painter, kernels);
    return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    painter_free(&renderer->painter);
    damage_free(&renderer->damage);
    free(renderer->painted);
    free(renderer->in_row);
    free(renderer);
}

void renderer_forget(struct renderer *renderer)
{
    renderer->painted_known = false;
}

static void fit_target(struct renderer *renderer, const struct image *target)
{
    struct damage *damage = &renderer->damage;
    if (target->width == damage->width && target->height == damage->height)
        return;
    damage_reset(damage, target->width, target->height);
    renderer->painted = alloc_grow(renderer->painted, &renderer->painted_capacity,
                                   damage->columns * damage->rows, sizeof(*renderer->painted));
    renderer_forget(renderer);
}

/* Forgets what lies under the cells of `band` that command `index` hides entirely. */
static void hide_cells(struct renderer *renderer, const struct command *command, int index,
                       struct box band)
{
    struct box solid = command->solid;
    if (solid.y0 > band.y0 || solid.y1 < band.y1)
        return;
    int corner = command->solid_corner;
    if (solid.y0 + corner > band.y0 || solid.y1 - corner < band.y1) {
        solid.x0 += corner;
        solid.x1 -= corner;
    }
    int end = solid.x1 >= band.x1 ? renderer->damage.columns : solid.x1 / CELL_WIDTH;
    for (int column = divide_up(solid.x0, CELL_WIDTH); column < end; column++) {
        renderer->hashes[column] = 0;
        renderer->lowest[column] = index;
    }
}

static void survey_band(struct renderer *renderer, const struct display_list *list, struct box band)
{
    for (int column = 0; column < renderer->damage.columns; column++) {
        renderer->hashes[column] = 0;
        renderer->lowest[column] = BARE;
    }
    renderer->in_row_count = 0;
    for (int i = 0; i < list->command_count; i++) {
        const struct command *command = &list->commands[i];
        if (command->bounds.y0 >= band.y1 || command->bounds.y1 <= band.y0)
            continue;
        renderer->in_row[renderer->in_row_count++] = i;
        hide_cells(renderer, command, i, band);
        int end = divide_up(command->bounds.x1, CELL_WIDTH);
        uint64_t hash = command->hash;
        for (int column = command->bounds.x0 / CELL_WIDTH; column < end; column++)
            renderer->hashes[column] = hash_mix(renderer->hashes[column], hash);
    }
}

/* Returns whether any cell of the row changed. */
static bool mark_changes(struct renderer *renderer, int row)
{
    ptrdiff_t first = (ptrdiff_t)row * renderer->damage.columns;
    uint64_t *painted = renderer->painted + first;
    bool any = false;
    for (int column = 0; column < renderer->damage.columns; column++) {
        bool changed = !renderer->painted_known || painted[column] != renderer->hashes[column];
        painted[column] = renderer->hashes[column];
        renderer->damage.cells[first + column] = changed;
        if (!changed)
            renderer->lowest[column] = UNCHANGED;
        any |= changed;
    }
    return any;
}

/* Steps `piece` to the next stretch of `within` where command `index` can be seen. */
static bool next_piece(const struct renderer *renderer, int index, struct box within,
                       struct box *piece)
{
    if (piece->x1 >= within.x1)
        return false;
    int end = divide_up(within.x1, CELL_WIDTH);
    int column = max_int(piece->x1, within.x0) / CELL_WIDTH;
    while (column < end && renderer->lowest[column] > index)
        column++;
    int first = column;
    while (column < end && renderer->lowest[column] <= index)
        column++;
    *piece = (struct box){max_int(first * CELL_WIDTH, within.x0), within.y0,
                          min_int(column * CELL_WIDTH, within.x1), within.y1};
    return first < end;
}

static void paint_band(struct renderer *renderer, const struct display_list *list, struct box band)
{
    struct painter *painter = &renderer->painter;
    for (struct box piece = {0}; next_piece(renderer, BARE, band, &piece);)
        for (int y = piece.y0; y < piece.y1; y++)
            memset(image_row(painter->target, y) + piece.x0, 0, (size_t)(piece.x1 - piece.x0) * 4);

    for (int i = 0; i < renderer->in_row_count; i++) {
        int index = renderer->in_row[i];
        const struct command *command = &list->commands[index];
        struct box within = box_intersection(command->bounds, band);
        struct box piece = {0};
        if (!next_piece(renderer, index, within, &piece))
            continue;
        painter_mix_ink(painter, command, within);
        do
            paint_command(painter, command, piece);
        while (next_piece(renderer, index, within, &piece));
    }
}

const struct damage *renderer_paint(struct renderer *renderer, const struct display_list *list,
                                    struct image *target)
{
    fit_target(renderer, target);
    renderer->painter.list = list;
    renderer->painter.target = target;
    renderer->in_row = alloc_grow(renderer->in_row, &renderer->in_row_capacity,
                                  list->command_capacity, sizeof(*renderer->in_row));
    /* A band is finished before the next begins, so it stays in the CPU's cache. */
    for (int row = 0; row < renderer->damage.rows; row++) {
        struct box band = {0, row * CELL_HEIGHT, target->width,
                           min_int((row + 1) * CELL_HEIGHT, target->height)};
        survey_band(renderer, list, band);
        if (mark_changes(renderer, row))
            paint_band(renderer, list, band);
    }
    renderer->painted_known = true;
    image_changed(target);
    return &renderer->damage;
}
