#include "gfx/scanout.h"

#include <string.h>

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

/* Ordered dithering depends on the position alone, so it cannot shimmer. */
static uint16_t to_rgb565(uint32_t pixel, int x, int y)
{
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    uint32_t nudge = order[y % 4][x % 4] * 16u + 8;
    uint32_t red = ((pixel >> 16 & 255) * 31 + nudge) / 255;
    uint32_t green = ((pixel >> 8 & 255) * 63 + nudge) / 255;
    uint32_t blue = ((pixel & 255) * 31 + nudge) / 255;
    return (uint16_t)(red << 11 | green << 5 | blue);
}

static void copy_box(const struct scanout *scanout, const struct image *picture, struct box box)
{
    /* For each turn: the corner that comes first, and the steps along and between its rows. */
    const struct {
        int x, y;
        ptrdiff_t along, between;
    } walks[] = {{box.x0, box.y0, 1, picture->stride},
                 {box.x0, box.y1 - 1, -picture->stride, 1},
                 {box.x1 - 1, box.y1 - 1, -1, -picture->stride},
                 {box.x1 - 1, box.y0, picture->stride, -1}};
    int turn = scanout->quarter_turns;
    const uint32_t *in = image_row(picture, walks[turn].y) + walks[turn].x;
    struct box out = scanout_box(scanout, box);
    for (int y = out.y0; y < out.y1; y++, in += walks[turn].between) {
        void *row = scanout->memory + y * scanout->pitch;
        if (scanout->format == FORMAT_RGB565)
            for (int x = out.x0; x < out.x1; x++)
                ((uint16_t *)row)[x] = to_rgb565(in[(x - out.x0) * walks[turn].along], x, y);
        else if (turn != 0)
            for (int x = out.x0; x < out.x1; x++)
                ((uint32_t *)row)[x] = in[(x - out.x0) * walks[turn].along];
        else
            memcpy((uint32_t *)row + out.x0, in, sizeof(*in) * (size_t)(out.x1 - out.x0));
    }
}

void scanout_copy(const struct scanout *scanout, const struct image *picture,
                  const struct damage *damage)
{
    for (struct box run = {0}; damage_next_run(damage, &run);)
        copy_box(scanout, picture, run);
}
