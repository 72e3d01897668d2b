#include "gfx/band.h"

#include "base/alloc.h"
#include "gfx/slices.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = LARGEST_IMAGE_SIDE / CELL_WIDTH, GROUPS_A_CELL = CELL_WIDTH / GROUP };

void band_init(struct band *band, const struct kernels *kernels)
{
    painter_init(&band->painter, kernels);
}

void band_free(struct band *band)
{
    painter_free(&band->painter);
    free(band->entries);
    free(band->sights);
}

void band_begin_frame(struct band *band, const struct display_list *list,
                      const struct image *target)
{
    painter_begin_frame(&band->painter, list, target);
    band->columns = divide_up(target->width, CELL_WIDTH);
    band->entries = alloc_grow(band->entries, &band->entry_capacity, list->command_capacity,
                               sizeof(*band->entries));
    band->sights = alloc_grow(band->sights, &band->sight_capacity, list->command_capacity + 1,
                              sizeof(*band->sights));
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
            struct band_entry *entry = &band->entries[count++];
            entry->command = &list->commands[first + __builtin_ctzll(bits)];
            entry->slice = slice_in_row(list, entry->command, row);
            hash = stacked(hash, entry->slice.hash);
        }
    }
    band->entry_count = count;
    return hash;
}

/* The columns that `box`, less `corner` pixels square at its corners, fills from top to bottom. One
 * that reaches the band's end goes on to that of the last cell. */
static struct columns filled_by(const struct band *band, struct box box, int corner)
{
    if (box.y0 > band->box.y0 || box.y1 < band->box.y1)
        return (struct columns){0};
    if (box.y0 + corner > band->box.y0 || box.y1 - corner < band->box.y1) {
        box.x0 += corner;
        box.x1 -= corner;
    }
    return (struct columns){box.x0, box.x1 >= band->box.x1 ? band->columns * CELL_WIDTH : box.x1};
}

/* The cells or groups, of `width` pixels each, that lie wholly in `pixels`. */
static struct columns wholly_in(struct columns pixels, int width)
{
    return (struct columns){divide_up(pixels.first, width), pixels.end / width};
}

/* Also finds what each entry hides. */
static void hash_cells(struct band *band, uint64_t *hashes)
{
    memset(hashes, 0, sizeof(*hashes) * (size_t)band->columns);
    for (int i = 0; i < band->entry_count; i++) {
        struct band_entry *entry = &band->entries[i];
        const struct slice slice = entry->slice;
        entry->solid = filled_by(band, entry->command->solid, entry->command->solid_corner);
        const struct columns hidden = wholly_in(entry->solid, CELL_WIDTH);
        int column = slice.x0 / CELL_WIDTH;
        if (hidden.first < hidden.end) {
            for (; column < hidden.first; column++)
                hashes[column] = stacked(hashes[column], slice.hash);
            for (; column < hidden.end; column++)
                hashes[column] = slice.hash;
        }
        for (int end = divide_up(slice.x1, CELL_WIDTH); column < end; column++)
            hashes[column] = stacked(hashes[column], slice.hash);
    }
}

bool band_keeps_pixels(const struct band *band)
{
    if (band->entry_count == 0)
        return false;
    const struct command *top = band->entries[band->entry_count - 1].command;
    const struct columns filled = filled_by(band, top->solid, 0);
    return top->kind == COMMAND_IMAGE && top->image.x == 0 && top->image.y == 0 &&
           top->image.source->pixels == band->painter.target->pixels && filled.first == 0 &&
           filled.end >= band->box.x1;
}

int band_compare(struct band *band, uint64_t *restrict painted, uint8_t *restrict damaged,
                 bool known)
{
    enum { CELLS_A_WORD = 64 / GROUPS_A_CELL };
    const int columns = band->columns;
    /* A frame's pixels have pushed these out of the CPU's cache since they were last read. */
    for (int column = 0; column < columns; column += 8)
        __builtin_prefetch(painted + column, 1);
    uint64_t hashes[MOST_COLUMNS];
    hash_cells(band, hashes);

    if (!known) {
        memcpy(painted, hashes, sizeof(*hashes) * (size_t)columns);
        memset(damaged, 1, (size_t)columns);
        memset(band->sights, 0xff, sizeof(*band->sights));
        return columns;
    }

    /* What moves is mostly in one stretch of the row. */
    int first = 0;
    int end = columns;
    while (first < end && painted[first] == hashes[first])
        first++;
    while (first < end && painted[end - 1] == hashes[end - 1])
        end--;
    memset(damaged, 0, (size_t)columns);
    struct groups *sight = band->sights;
    *sight = (struct groups){0};
    int count = 0;
    for (unsigned column = (unsigned)first; column < (unsigned)end; column++) {
        const bool changed = painted[column] != hashes[column];
        painted[column] = hashes[column];
        damaged[column] = changed;
        sight->bits[column / CELLS_A_WORD] |= changed * ((UINT64_C(1) << GROUPS_A_CELL) - 1)
                                              << column % CELLS_A_WORD * GROUPS_A_CELL;
        count += changed;
    }
    return count;
}

static struct box box_of(const struct band *band, const struct band_entry *entry)
{
    const struct box bounds = entry->command->bounds;
    return (struct box){entry->slice.x0, max_int(bounds.y0, band->box.y0), entry->slice.x1,
                        min_int(bounds.y1, band->box.y1)};
}

static bool is_veil(const struct command *command)
{
    return command->kind == COMMAND_IMAGE && command->image.source->opaque &&
           command->opacity < FULL_WEIGHT;
}

/* Paints the parts of `sight` where the image `veil` fades directly over another, and takes them
 * out of it. Reading both in one pass keeps more of the memory busy than two passes would. */
static void paint_veiled(struct band *band, const struct band_entry *veil, struct groups *sight)
{
    const struct columns veiled = wholly_in(filled_by(band, veil->command->bounds, 0), GROUP);
    struct groups direct = *sight;
    for (ptrdiff_t i = veil - band->entries - 1; i >= 0; i--) {
        const struct band_entry *below = &band->entries[i];
        const struct columns solid = wholly_in(below->solid, GROUP);
        const struct box both = {max_int(veiled.first, solid.first) * GROUP, band->box.y0,
                                 min_int(min_int(veiled.end, solid.end) * GROUP, band->box.x1),
                                 band->box.y1};
        for (struct box piece = {0};
             below->command->kind == COMMAND_IMAGE && groups_next_piece(&direct, both, &piece);) {
            paint_cross_fade(&band->painter, below->command, veil->command, piece);
            groups_remove(sight, (struct columns){piece.x0 / GROUP, divide_up(piece.x1, GROUP)});
        }
        groups_remove(&direct,
                      (struct columns){below->slice.x0 / GROUP, divide_up(below->slice.x1, GROUP)});
    }
}

/* From the top down. Returns what no command hides. */
static const struct groups *find_what_is_seen(struct band *band)
{
    struct groups *sight = band->sights;
    for (int i = band->entry_count - 1; i >= 0; i--) {
        struct band_entry *entry = &band->entries[i];
        if (is_veil(entry->command)) {
            sight[1] = sight[0];
            paint_veiled(band, entry, ++sight);
        }
        entry->seen = sight;
        /* Painting around a narrow gap costs more than painting through it. */
        if (entry->solid.end - entry->solid.first >= CELL_WIDTH) {
            sight[1] = sight[0];
            groups_remove(++sight, wholly_in(entry->solid, GROUP));
        }
    }
    return sight;
}

/* A share before each command, so that the memory works while the processor paints. */
static void fetch_share(struct stretch *ahead, int shares_left)
{
    enum { MOST_LINES = 96 }; /* more at once would only wait for each other */
    int lines = (int)(ahead->end - ahead->next) / LINE_PIXELS / shares_left;
    for (int i = 0; i < min_int(lines, MOST_LINES); i++, ahead->next += LINE_PIXELS)
        __builtin_prefetch(ahead->next, 1, 2);
}

void band_paint(struct band *band)
{
    struct painter *painter = &band->painter;
    const struct groups *bare = find_what_is_seen(band);
    for (struct box piece = {0}; groups_next_piece(bare, band->box, &piece);)
        for (int y = piece.y0; y < piece.y1; y++)
            memset(image_row(painter->target, y) + piece.x0, 0, (size_t)(piece.x1 - piece.x0) * 4);

    for (int i = 0; i < band->entry_count; i++) {
        const struct band_entry *entry = &band->entries[i];
        const struct box within = box_of(band, entry);
        struct box piece = {0};
        if (!groups_next_piece(entry->seen, within, &piece))
            continue;
        fetch_share(&painter->ahead, band->entry_count - i);
        painter_prepare(painter, entry->command, within, entry->slice.edges);
        do
            paint_command(painter, entry->command, piece);
        while (groups_next_piece(entry->seen, within, &piece));
    }
}
