#include "gfx/renderer.h"

#include "base/alloc.h"
#include "base/thread_pool.h"
#include "gfx/band.h"

#include <stdlib.h>
#include <string.h>

struct renderer {
    struct damage damage;
    uint64_t *painted; /* for each cell, the hash of the commands that it shows */
    uint64_t painted_rows[LARGEST_IMAGE_SIDE / CELL_HEIGHT]; /* the same for whole rows */
    int painted_capacity;
    bool painted_known;
    uint64_t *reaching; /* for each row, a bit for each command that reaches into it */
    int reaching_capacity, words_a_row;
    struct band bands[MOST_THREADS];
    int threads;
};

struct renderer *renderer_create(const struct kernels *kernels)
{
    struct renderer *renderer = NEW(struct renderer);
    renderer->threads = thread_pool_size();
    for (int i = 0; i < renderer->threads; i++)
        band_init(&renderer->bands[i], kernels);
    return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    for (int i = 0; i < renderer->threads; i++)
        band_free(&renderer->bands[i]);
    damage_free(&renderer->damage);
    free(renderer->painted);
    free(renderer->reaching);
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

/* A row is finished before the next begins, so it stays in the CPU's cache. */
static int update_row(struct renderer *renderer, struct band *band, int row)
{
    const ptrdiff_t first_cell = (ptrdiff_t)row * band->columns;
    uint8_t *damaged = renderer->damage.cells + first_cell;
    uint64_t hash =
        band_gather(band, row, renderer->reaching + (ptrdiff_t)row * renderer->words_a_row);
    if (renderer->painted_known &&
        (renderer->painted_rows[row] == hash || band_keeps_pixels(band))) {
        memset(damaged, 0, (size_t)band->columns);
        return 0;
    }
    renderer->painted_rows[row] = hash;
    int changed =
        band_compare(band, renderer->painted + first_cell, damaged, renderer->painted_known);
    /* Where most of one row changes, so does the next as a rule. */
    bool next_is_ours = renderer->threads == 1 && changed * 2 >= band->columns;
    const struct image *target = band->painter.target;
    band->painter.ahead = (struct stretch){
        image_row(target, band->box.y1),
        image_row(target, min_int(band->box.y1 + next_is_ours * CELL_HEIGHT, target->height))};
    if (changed > 0)
        band_paint(band);
    return changed;
}

static void update_shared_row(void *context, int row, int thread)
{
    struct renderer *renderer = context;
    update_row(renderer, &renderer->bands[thread], row);
}

/* A command's bit is flipped where it begins and ends, and each row then adds the one above. */
static void sort_into_rows(struct renderer *renderer, const struct display_list *list)
{
    const int rows = renderer->damage.rows + 1;
    const int words = renderer->words_a_row = divide_up(list->command_count, 64);
    uint64_t *bits = renderer->reaching =
        alloc_grow(renderer->reaching, &renderer->reaching_capacity,
                   rows * (list->command_capacity / 64 + 1), sizeof(*bits));
    memset(bits, 0, sizeof(*bits) * (size_t)(rows * words));
    for (int i = 0; i < list->command_count; i++) {
        struct box bounds = list->commands[i].bounds;
        bits[bounds.y0 / CELL_HEIGHT * words + i / 64] ^= UINT64_C(1) << i % 64;
        bits[divide_up(bounds.y1, CELL_HEIGHT) * words + i / 64] ^= UINT64_C(1) << i % 64;
    }
    for (int i = words; i < rows * words; i++)
        bits[i] ^= bits[i - words];
}

const struct damage *renderer_paint(struct renderer *renderer, const struct display_list *list,
                                    struct image *target)
{
    fit_target(renderer, target);
    sort_into_rows(renderer, list);
    for (int i = 0; i < renderer->threads; i++)
        band_begin_frame(&renderer->bands[i], list, target);
    /* The last frame is the best guess at this one, until this one shows itself to be large. */
    bool large = damage_is_large(&renderer->damage);
    int rows = renderer->damage.rows;
    int row = 0;
    for (int changed = 0; row < rows && !large; row++) {
        changed += update_row(renderer, &renderer->bands[0], row);
        large = changed >= CELLS_WORTH_SHARING;
    }
    thread_pool_run(row, rows, update_shared_row, renderer);
    renderer->painted_known = true;
    image_changed(target);
    return &renderer->damage;
}
