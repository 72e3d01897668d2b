#include "gfx/scanout.h"

#include "base/thread_pool.h"
#include "gfx/kernels/kernels.h"

/* A turned picture passes through a tile that stays in the CPU's nearest cache. */
enum {
    TILE_ROWS = 128,
    TILE_CELLS = TILE_ROWS / CELL_HEIGHT,
    TILE_STRIDE = TILE_ROWS + 5 * LINE_PIXELS
};

struct box scanout_box(const struct scanout *scanout, struct box box)
{
    int width = scanout->width;
    int height = scanout->height;
    switch (scanout->quarter_turns) {
    case 1:
        return (struct box){width - box.y1, box.x0, width - box.y0, box.x1};
    case 2:
        return (struct box){width - box.x1, height - box.y1, width - box.x0, height - box.y0};
    case 3:
        return (struct box){box.y0, height - box.x1, box.y1, height - box.x0};
    default:
        return box;
    }
}

static void send(const struct scanout *scanout, const struct kernels *kernels, int x, int y,
                 struct block block)
{
    void *row = scanout->memory + y * scanout->pitch;
    if (scanout->format == FORMAT_RGB565)
        kernels->send_rgb565((uint16_t *)row + x, scanout->pitch, block);
    else
        kernels->send((uint32_t *)row + x, scanout->pitch, block);
}

/* Grows a box of the buffer to whole lines of the cache, and whole tiles of the dither. */
static struct box aligned(const struct scanout *scanout, struct box box)
{
    int line = scanout->format == FORMAT_RGB565 ? 2 * LINE_PIXELS : LINE_PIXELS;
    return (struct box){box.x0 & -line, box.y0 & -4,
                        min_int(divide_up(box.x1, line) * line, scanout->width), box.y1};
}

/* `box` is at most a tile. */
static void send_turned(const struct scanout *scanout, const struct kernels *kernels,
                        const struct image *picture, struct box box)
{
    _Alignas(64) uint32_t tile[CELL_WIDTH + 4][TILE_STRIDE];
    struct box out = aligned(scanout, scanout_box(scanout, box));
    int width = out.x1 - out.x0;
    int height = out.y1 - out.y0;
    const ptrdiff_t pitch = sizeof(tile[0]);
    if (scanout->quarter_turns == 1)
        kernels->transpose(tile, pitch,
                           (struct block){image_row(picture, scanout->width - 1 - out.x0) + out.y0,
                                          -picture->stride, height, width});
    else if (scanout->quarter_turns == 3)
        kernels->transpose(tile[height - 1], -pitch,
                           (struct block){image_row(picture, out.x0) + scanout->height - out.y1,
                                          picture->stride, height, width});
    else
        kernels->mirror(tile, pitch,
                        (struct block){image_row(picture, scanout->height - 1 - out.y0) +
                                           scanout->width - out.x1,
                                       -picture->stride, width, height});
    send(scanout, kernels, out.x0, out.y0, (struct block){tile[0], TILE_STRIDE, width, height});
}

/* Runs down the picture are runs along the buffer's rows. */
static void send_sideways(const struct scanout *scanout, const struct kernels *kernels,
                          const struct image *picture, const struct damage *damage, int top)
{
    int bottom = min_int(top + TILE_CELLS, damage->rows);
    for (int column = 0; column < damage->columns; column++) {
        for (int row = top; row < bottom; row++) {
            int first = row;
            while (row < bottom && damage->cells[row * damage->columns + column])
                row++;
            struct box run = {column * CELL_WIDTH, first * CELL_HEIGHT, (column + 1) * CELL_WIDTH,
                              row * CELL_HEIGHT};
            if (row > first)
                send_turned(scanout, kernels, picture, box_intersection(run, image_box(picture)));
        }
    }
}

static void send_run(const struct scanout *scanout, const struct kernels *kernels,
                     const struct image *picture, struct box run)
{
    if (scanout->quarter_turns == 0) {
        send(scanout, kernels, run.x0, run.y0,
             (struct block){image_row(picture, run.y0) + run.x0, picture->stride, run.x1 - run.x0,
                            run.y1 - run.y0});
        return;
    }
    for (int x = run.x0; x < run.x1; x += TILE_ROWS)
        send_turned(scanout, kernels, picture,
                    (struct box){x, run.y0, min_int(x + TILE_ROWS, run.x1), run.y1});
}

struct delivery {
    const struct scanout *scanout;
    const struct image *picture;
    const struct damage *damage;
};

/* Turned strips can overlap by a few pixels, which then get the same value twice. */
static void send_strip(void *context, int strip, int thread)
{
    (void)thread;
    const struct delivery *delivery = context;
    const struct kernels *kernels = kernels_available(0);
    if (delivery->scanout->quarter_turns % 2)
        send_sideways(delivery->scanout, kernels, delivery->picture, delivery->damage,
                      strip * TILE_CELLS);
    else
        for (struct box run = {.y0 = strip * TILE_ROWS};
             damage_next_run(delivery->damage, &run) && run.y0 < (strip + 1) * TILE_ROWS;)
            send_run(delivery->scanout, kernels, delivery->picture, run);
    kernels->finish_sending();
}

void scanout_copy(const struct scanout *scanout, const struct image *picture,
                  const struct damage *damage)
{
    struct delivery delivery = {scanout, picture, damage};
    int strips = divide_up(damage->rows, TILE_CELLS);
    if (damage_is_large(damage))
        thread_pool_run(0, strips, send_strip, &delivery);
    else
        for (int strip = 0; strip < strips; strip++)
            send_strip(&delivery, strip, 0);
}
