/* Exact-area anti-aliasing. Each edge adds, to the pixels that it crosses, how much the coverage
 * changes there; a running sum along the row gives the coverage. The sums are integers, so they
 * cancel exactly, and between crossings the coverage is even and is painted as one span. */
#include "gfx/kernels/pixel.h"
#include "gfx/painter.h"

#include <stdlib.h>

enum { FULL_COVERAGE = SUBPIXELS * SUBPIXELS, SLOPE_BITS = 16 };

static inline void touch(uint64_t *touched, int x)
{
    touched[x >> 6] |= (uint64_t)1 << (x & 63);
}

/* The part of an edge inside one row, from subpixel `left` to `right`, `rise` subpixels high. */
static inline void add_crossing(int32_t *area, uint64_t *touched, int left, int right, int rise)
{
    int x = left / SUBPIXELS;
    int boundary = (x + 1) * SUBPIXELS;
    int risen = 0;
    if (right > boundary) {
        float slope = (float)rise / (float)(right - left);
        int start = left;
        for (; right > boundary; left = boundary, boundary += SUBPIXELS, x++) {
            int step = (int)(slope * (float)(boundary - start)) - risen;
            int inside = step * (boundary - left) / 2;
            area[x] += inside;
            area[x + 1] += step * SUBPIXELS - inside;
            touch(touched, x);
            risen += step;
        }
    }
    int step = rise - risen;
    int inside = step * (2 * boundary - left - right) / 2;
    area[x] += inside;
    area[x + 1] += step * SUBPIXELS - inside;
    touch(touched, x);
}

static void add_edge(struct painter *painter, const struct edge *edge, struct box piece)
{
    int y = max_int(edge->y0, piece.y0 * SUBPIXELS);
    int bottom = min_int(edge->y1, piece.y1 * SUBPIXELS);
    /* The slope is rounded towards zero, so x never leaves the edge's own range. */
    int64_t slope = (int64_t)(edge->x1 - edge->x0) * (1 << SLOPE_BITS) / (edge->y1 - edge->y0);
    int x = edge->x0 + (int)(slope * (y - edge->y0) / (1 << SLOPE_BITS));
    int row = y / SUBPIXELS - piece.y0;
    int32_t *area = painter->area + row * painter_area_stride(painter);
    uint64_t *touched = painter->touched + row * painter_touched_stride(painter);
    while (y < bottom) {
        int next_y = min_int((y | (SUBPIXELS - 1)) + 1, bottom);
        int next_x = edge->x0 + (int)(slope * (next_y - edge->y0) / (1 << SLOPE_BITS));
        add_crossing(area, touched, min_int(x, next_x), max_int(x, next_x),
                     (next_y - y) * edge->winding);
        x = next_x;
        y = next_y;
        area += painter_area_stride(painter);
        touched += painter_touched_stride(painter);
    }
}

static inline uint32_t coverage_of(int32_t sum)
{
    return ((uint32_t)min_int(abs(sum), FULL_COVERAGE) * 255 + FULL_COVERAGE / 2) / FULL_COVERAGE;
}

/* Paints one row's part of the piece, and leaves the row's scratch memory zero again. */
static void sweep_row(struct painter *painter, const struct command *command, struct box piece,
                      int y, uint32_t pixel)
{
    int32_t *area = painter->area + (y - piece.y0) * painter_area_stride(painter);
    uint64_t *touched = painter->touched + (y - piece.y0) * painter_touched_stride(painter);
    uint32_t *line = image_row(painter->target, y);
    int32_t sum = 0;
    int next = command->bounds.x0;
    for (int word = command->bounds.x0 >> 6; word <= command->bounds.x1 >> 6; word++) {
        for (uint64_t bits = touched[word]; bits; bits &= bits - 1) {
            int x = word * 64 + __builtin_ctzll(bits);
            if (x > next) {
                sum += area[next];
                area[next] = 0;
                int from = max_int(next, piece.x0);
                int to = min_int(x, piece.x1);
                if (sum != 0 && to > from)
                    paint_span(painter, line + from, to - from,
                               pixel_scale(pixel, coverage_of(sum)));
            }
            sum += area[x];
            area[x] = 0;
            if (x >= piece.x0 && x < piece.x1)
                line[x] = pixel_over(pixel_scale(pixel, coverage_of(sum)), line[x]);
            next = x + 1;
        }
        touched[word] = 0;
    }
    area[next] = 0;
}

void paint_path(struct painter *painter, const struct command *command, struct box piece)
{
    const struct edge *edges = painter->list->edges + command->path.first_edge;
    for (int i = 0; i < command->path.edge_count; i++)
        if (edges[i].y0 < piece.y1 * SUBPIXELS && edges[i].y1 > piece.y0 * SUBPIXELS)
            add_edge(painter, &edges[i], piece);

    for (int y = piece.y0; y < piece.y1; y++) {
        uint32_t unused;
        sweep_row(painter, command, piece, y,
                  command->stop_count ? gradient_pixel(painter, command, y, &unused)
                                      : command->pixel);
    }
}
