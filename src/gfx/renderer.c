#include "gfx/renderer.h"

#include "base/alloc.h"
#include "base/crew.h"
#include "gfx/painter.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* In `lowest`: no command hides the cell's background; the cell is not to be painted. */
enum { BARE = -1, UNCHANGED = INT_MAX };

/* The rows of cells that a command reaches into. */
struct reach {
    uint16_t first, count;
};

/* What one thread needs for the row of cells that it is painting. */
struct band {
    struct painter painter;
    struct box box;
    int columns;
    uint64_t hashes[LARGEST_IMAGE_SIDE / CELL_WIDTH];
    int lowest[LARGEST_IMAGE_SIDE / CELL_WIDTH]; /* the first command that can be seen */
    int *commands;                               /* those that reach into the row */
    int command_count, command_capacity;
};

struct renderer {
    struct damage damage;
    uint64_t *painted; /* for each cell, the hash of the commands that it shows */
    int painted_capacity;
    bool painted_known;
    struct reach *reaches;
    int reach_capacity;
    struct band bands[MOST_HANDS];
    int hands;
};

struct renderer *renderer_create(const struct kernels *kernels)
{
    struct renderer *renderer = NEW(struct renderer);
    renderer->hands = crew_hands();
    for (int i = 0; i < renderer->hands; i++)
        painter_init(&renderer->bands[i].painter, kernels);
    return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    for (int i = 0; i < renderer->hands; i++) {
        painter_free(&renderer->bands[i].painter);
        free(renderer->bands[i].commands);
    }
    damage_free(&renderer->damage);
    free(renderer->painted);
    free(renderer->reaches);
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

/* Forgets what lies under the cells that command `index` hides entirely. */
static void hide_cells(struct band *band, const struct command *command, int index)
{
    struct box solid = command->solid;
    if (solid.y0 > band->box.y0 || solid.y1 < band->box.y1)
        return;
    int corner = command->solid_corner;
    if (solid.y0 + corner > band->box.y0 || solid.y1 - corner < band->box.y1) {
        solid.x0 += corner;
        solid.x1 -= corner;
    }
    int end = solid.x1 >= band->box.x1 ? band->columns : solid.x1 / CELL_WIDTH;
    for (int column = divide_up(solid.x0, CELL_WIDTH); column < end; column++) {
        band->hashes[column] = 0;
        band->lowest[column] = index;
    }
}

/* A command's hash is well mixed already, so this need only make the order count. It has no
 * multiplication, which lets the compiler do several cells at once. */
static uint64_t stacked(uint64_t below, uint64_t command)
{
    below += below << 11;
    return (below ^ below >> 29) + command;
}

static void survey(struct band *band, const struct reach *reaches, int row)
{
    const struct display_list *list = band->painter.list;
    for (int column = 0; column < band->columns; column++) {
        band->hashes[column] = 0;
        band->lowest[column] = BARE;
    }
    int count = 0;
    for (int i = 0, total = list->command_count; i < total; i++) {
        band->commands[count] = i;
        count += (unsigned)(row - reaches[i].first) < reaches[i].count;
    }
    band->command_count = count;
    for (int i = 0; i < count; i++) {
        const struct command *command = &list->commands[band->commands[i]];
        hide_cells(band, command, band->commands[i]);
        int end = divide_up(command->bounds.x1, CELL_WIDTH);
        uint64_t hash = command->hash;
        for (int column = command->bounds.x0 / CELL_WIDTH; column < end; column++)
            band->hashes[column] = stacked(band->hashes[column], hash);
    }
}

/* Returns how many cells of the row changed. */
static int mark_changes(const struct renderer *renderer, struct band *band, int row)
{
    const int columns = band->columns;
    const bool unknown = !renderer->painted_known;
    uint64_t *restrict painted = renderer->painted + (ptrdiff_t)row * columns;
    uint8_t *restrict damaged = renderer->damage.cells + (ptrdiff_t)row * columns;
    int count = 0;
    for (int column = 0; column < columns; column++) {
        bool changed = unknown | (painted[column] != band->hashes[column]);
        painted[column] = band->hashes[column];
        damaged[column] = changed;
        band->lowest[column] = changed ? band->lowest[column] : UNCHANGED;
        count += changed;
    }
    return count;
}

/* Steps `piece` to the next stretch of `within` where command `index` can be seen. */
static bool next_piece(const struct band *band, int index, struct box within, struct box *piece)
{
    if (piece->x1 >= within.x1)
        return false;
    int end = divide_up(within.x1, CELL_WIDTH);
    int column = max_int(piece->x1, within.x0) / CELL_WIDTH;
    while (column < end && band->lowest[column] > index)
        column++;
    int first = column;
    while (column < end && band->lowest[column] <= index)
        column++;
    *piece = (struct box){max_int(first * CELL_WIDTH, within.x0), within.y0,
                          min_int(column * CELL_WIDTH, within.x1), within.y1};
    return first < end;
}

static void paint(struct band *band)
{
    struct painter *painter = &band->painter;
    for (struct box piece = {0}; next_piece(band, BARE, band->box, &piece);)
        for (int y = piece.y0; y < piece.y1; y++)
            memset(image_row(painter->target, y) + piece.x0, 0, (size_t)(piece.x1 - piece.x0) * 4);

    for (int i = 0; i < band->command_count; i++) {
        int index = band->commands[i];
        const struct command *command = &painter->list->commands[index];
        struct box within = box_intersection(command->bounds, band->box);
        struct box piece = {0};
        if (!next_piece(band, index, within, &piece))
            continue;
        painter_mix_ink(painter, command, within);
        do
            paint_command(painter, command, piece);
        while (next_piece(band, index, within, &piece));
    }
}

/* A row is finished before the next begins, so it stays in the CPU's cache. */
static int update_row(const struct renderer *renderer, struct band *band, int row)
{
    const struct image *target = band->painter.target;
    band->box = (struct box){0, row * CELL_HEIGHT, target->width,
                             min_int((row + 1) * CELL_HEIGHT, target->height)};
    survey(band, renderer->reaches, row);
    int changed = mark_changes(renderer, band, row);
    /* Where all of one row changes, so does the next as a rule. */
    bool next_is_ours = renderer->hands == 1 && changed == band->columns;
    band->painter.ahead.next = image_row(target, band->box.y1);
    band->painter.ahead.end =
        image_row(target, min_int(band->box.y1 + next_is_ours * CELL_HEIGHT, target->height));
    if (changed > 0)
        paint(band);
    return changed;
}

static void update_shared_row(void *context, int row, int hand)
{
    struct renderer *renderer = context;
    update_row(renderer, &renderer->bands[hand], row);
}

static void prepare(struct renderer *renderer, const struct display_list *list,
                    const struct image *target)
{
    fit_target(renderer, target);
    renderer->reaches = alloc_grow(renderer->reaches, &renderer->reach_capacity,
                                   list->command_capacity, sizeof(*renderer->reaches));
    for (int i = 0; i < list->command_count; i++) {
        struct box bounds = list->commands[i].bounds;
        int first = bounds.y0 / CELL_HEIGHT;
        renderer->reaches[i] =
            (struct reach){(uint16_t)first, (uint16_t)(divide_up(bounds.y1, CELL_HEIGHT) - first)};
    }
    for (struct band *band = renderer->bands; band < renderer->bands + renderer->hands; band++) {
        band->painter.list = list;
        band->painter.target = target;
        band->columns = renderer->damage.columns;
        band->commands = alloc_grow(band->commands, &band->command_capacity, list->command_capacity,
                                    sizeof(*band->commands));
    }
}

const struct damage *renderer_paint(struct renderer *renderer, const struct display_list *list,
                                    struct image *target)
{
    prepare(renderer, list, target);
    /* The last frame is the best guess at this one, until this one shows itself to be large. */
    bool large = damage_is_large(&renderer->damage);
    int rows = renderer->damage.rows;
    int row = 0;
    for (int changed = 0; row < rows && !large; row++) {
        changed += update_row(renderer, &renderer->bands[0], row);
        large = changed >= CELLS_WORTH_SHARING;
    }
    crew_share(row, rows, update_shared_row, renderer);
    renderer->painted_known = true;
    image_changed(target);
    return &renderer->damage;
}
