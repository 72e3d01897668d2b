#include "gfx/band.h"

#include "base/alloc.h"
#include "gfx/slices.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* In `lowest`: no command hides the cell's background; the cell is not to be painted. */
enum { BARE = -1, UNCHANGED = INT_MAX };

void band_init(struct band *band, const struct kernels *kernels)
{
    painter_init(&band->painter, kernels);
}

void band_free(struct band *band)
{
    painter_free(&band->painter);
    free(band->entries);
}

void band_begin_frame(struct band *band, const struct display_list *list,
                      const struct image *target)
{
    painter_begin_frame(&band->painter, list, target);
    band->columns = divide_up(target->width, CELL_WIDTH);
    band->entries = alloc_grow(band->entries, &band->entry_capacity, list->command_capacity,
                               sizeof(*band->entries));
}

/* A command's hash is well mixed already, so this need only make the order count. */
static uint64_t stacked(uint64_t below, uint64_t command)
{
    return below * 0x9e3779b97f4a7c15u + command;
}

uint64_t band_gather(struct band *band, int row, const uint64_t *reaching)
{
    const struct display_list *list = band->painter.list;
    const struct image *target = band->painter.target;
    band->box = (struct box){0, row * CELL_HEIGHT, target->width,
                             min_int((row + 1) * CELL_HEIGHT, target->height)};
    int count = 0;
    uint64_t hash = 0;
    for (int first = 0; first < list->command_count; first += 64) {
        for (uint64_t bits = reaching[first / 64]; bits; bits &= bits - 1) {
            int index = first + __builtin_ctzll(bits);
            struct slice slice = slice_in_row(list, &list->commands[index], row);
            band->entries[count++] = (struct band_entry){index, slice};
            hash = stacked(hash, slice.hash);
        }
    }
    band->entry_count = count;
    return hash;
}

/* The columns of the cells that lie wholly in `box`, less `corner` pixels square at its corners. */
static struct columns cells_in(const struct band *band, struct box box, int corner)
{
    if (box.y0 > band->box.y0 || box.y1 < band->box.y1)
        return (struct columns){0};
    if (box.y0 + corner > band->box.y0 || box.y1 - corner < band->box.y1) {
        box.x0 += corner;
        box.x1 -= corner;
    }
    return (struct columns){divide_up(box.x0, CELL_WIDTH),
                            box.x1 >= band->box.x1 ? band->columns : box.x1 / CELL_WIDTH};
}

/* Forgets what lies under the cells that command `index` hides entirely. */
static void hide_cells(struct band *band, const struct command *command, int index)
{
    struct columns hidden = cells_in(band, command->solid, command->solid_corner);
    for (int column = hidden.first; column < hidden.end; column++) {
        band->hashes[column] = 0;
        band->lowest[column] = index;
    }
}

/* Notes the cells where the image `index` fades over another, with nothing between them. */
static void veil_cells(struct band *band, const struct command *commands, int index)
{
    if (!band->has_veils)
        memset(band->veils, 0, sizeof(*band->veils) * (size_t)band->columns);
    band->has_veils = true;
    struct columns veiled = cells_in(band, commands[index].bounds, 0);
    for (int column = veiled.first; column < veiled.end; column++) {
        int lowest = band->lowest[column];
        if (lowest != BARE && commands[lowest].kind == COMMAND_IMAGE &&
            band->hashes[column] == stacked(0, commands[lowest].hash))
            band->veils[column] = index;
    }
}

static void survey(struct band *band)
{
    const struct command *commands = band->painter.list->commands;
    for (int column = 0; column < band->columns; column++) {
        band->hashes[column] = 0;
        band->lowest[column] = BARE;
    }
    band->has_veils = false;
    for (int i = 0; i < band->entry_count; i++) {
        const struct band_entry entry = band->entries[i];
        const struct command *command = &commands[entry.command];
        if (command->kind == COMMAND_IMAGE && command->image.source->opaque &&
            command->opacity < FULL_WEIGHT)
            veil_cells(band, commands, entry.command);
        else
            hide_cells(band, command, entry.command);
        int end = divide_up(entry.slice.x1, CELL_WIDTH);
        for (int column = entry.slice.x0 / CELL_WIDTH; column < end; column++)
            band->hashes[column] = stacked(band->hashes[column], entry.slice.hash);
    }
}

int band_compare(struct band *band, uint64_t *restrict painted, uint8_t *restrict damaged,
                 bool known)
{
    survey(band);
    int count = 0;
    int barest = UNCHANGED;
    for (int column = 0, columns = band->columns; column < columns; column++) {
        bool changed = !known | (painted[column] != band->hashes[column]);
        painted[column] = band->hashes[column];
        damaged[column] = changed;
        band->lowest[column] = changed ? band->lowest[column] : UNCHANGED;
        barest = min_int(barest, band->lowest[column]);
        count += changed;
    }
    band->lowest_of_all = barest;
    if (count > 0)
        band->changed = (struct columns){
            (int)((uint8_t *)memchr(damaged, 1, (size_t)band->columns) - damaged),
            (int)((uint8_t *)memrchr(damaged, 1, (size_t)band->columns) - damaged) + 1};
    return count;
}

/* Steps `piece` to the next stretch of `within` where command `index` can be seen. */
static bool next_piece(const struct band *band, int index, struct box within, struct box *piece)
{
    if (piece->x1 >= within.x1)
        return false;
    int end = min_int(divide_up(within.x1, CELL_WIDTH), band->changed.end);
    int column = max_int(max_int(piece->x1, within.x0) / CELL_WIDTH, band->changed.first);
    while (column < end && band->lowest[column] > index)
        column++;
    int first = column;
    while (column < end && band->lowest[column] <= index)
        column++;
    *piece = (struct box){max_int(first * CELL_WIDTH, within.x0), within.y0,
                          min_int(column * CELL_WIDTH, within.x1), within.y1};
    return first < end;
}

/* Reading both images in one pass keeps more of the memory busy than two passes would. Over a
 * gradient, two passes are faster. */
static void paint_veiled_cells(struct band *band)
{
    const struct command *commands = band->painter.list->commands;
    for (int column = 0; column < band->columns;) {
        const int first = column;
        const int below = band->lowest[first];
        const int veil = band->veils[first];
        if (veil == 0 || veil < below) {
            column++;
            continue;
        }
        while (column < band->columns && band->lowest[column] == below &&
               band->veils[column] == veil)
            band->lowest[column++] = veil + 1;
        struct box piece = {first * CELL_WIDTH, band->box.y0,
                            min_int(column * CELL_WIDTH, band->box.x1), band->box.y1};
        paint_cross_fade(&band->painter, &commands[below], &commands[veil], piece);
    }
}

void band_paint(struct band *band)
{
    struct painter *painter = &band->painter;
    for (struct box piece = {0};
         band->lowest_of_all == BARE && next_piece(band, BARE, band->box, &piece);)
        for (int y = piece.y0; y < piece.y1; y++)
            memset(image_row(painter->target, y) + piece.x0, 0, (size_t)(piece.x1 - piece.x0) * 4);
    if (band->has_veils)
        paint_veiled_cells(band);

    for (int i = 0; i < band->entry_count; i++) {
        const struct band_entry entry = band->entries[i];
        const struct command *command = &painter->list->commands[entry.command];
        struct box within = {entry.slice.x0, max_int(command->bounds.y0, band->box.y0),
                             entry.slice.x1, min_int(command->bounds.y1, band->box.y1)};
        struct box piece = {0};
        if (entry.command < band->lowest_of_all || within.x0 >= within.x1 ||
            !next_piece(band, entry.command, within, &piece))
            continue;
        painter_prepare(painter, command, within, entry.slice.edges);
        do
            paint_command(painter, command, piece);
        while (next_piece(band, entry.command, within, &piece));
    }
}
