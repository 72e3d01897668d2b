/* Exact-area anti-aliasing. Each edge adds, to the pixels that it crosses, how much the coverage
 * changes there; a running sum along the row gives the coverage. The sums are integers, so they
 * cancel exactly, and between crossings the coverage is even. Areas are in halves of a square
 * subpixel. */
#include "gfx/painter.h"

#include <stdlib.h>

enum { SLOPE_BITS = 16, STEEPNESS_BITS = 8, STRIPE_SUBPIXELS = STRIPE_HEIGHT * SUBPIXELS };
enum { LINES_A_STEP = 16 };

/* The part of an edge inside one row, from subpixel `left` to `right`, `rise` subpixels high. */
struct crossing {
    int left, right, rise;
};

/* One that is at most a pixel wide, without a branch to mispredict. */
static inline void add_steep(int32_t *area, struct crossing part, int steepness, int winding)
{
    int x = part.left >> 8;
    int spill = max_int(part.right - (x + 1) * SUBPIXELS, 0);
    int rise = part.rise * winding;
    int in_third = min_int(spill * steepness >> STEEPNESS_BITS, part.rise) * spill * winding;
    int in_first = rise * (2 * (x + 1) * SUBPIXELS - part.left - part.right) + in_third;
    area[x] += in_first;
    area[x + 1] += rise * 2 * SUBPIXELS - in_first - in_third;
    area[x + 2] += in_third;
}

static inline void add_shallow(int32_t *area, struct crossing part, int winding)
{
    int x = part.left >> 8;
    int rise = part.rise * winding;
    float slope = (float)rise / (float)max_int(part.right - part.left, 1);
    int left = part.left;
    int boundary = (x + 1) * SUBPIXELS;
    int risen = 0;
    int carried = 0;
    for (; boundary < part.right; left = boundary, boundary += SUBPIXELS, x++) {
        int step = (int)(slope * (float)(boundary - part.left)) - risen;
        int inside = step * (boundary - left);
        area[x] += carried + inside;
        carried = step * 2 * SUBPIXELS - inside;
        risen += step;
    }
    int inside = (rise - risen) * (2 * boundary - left - part.right);
    area[x] += carried + inside;
    area[x + 1] += (rise - risen) * 2 * SUBPIXELS - inside;
}

static inline void touch(struct stripe *stripe, int from, int to)
{
    const int width = GROUP * SUBPIXELS;
    unsigned first = (unsigned)min_int(from, to) / width;
    unsigned last = ((unsigned)max_int(from, to) + 2 * SUBPIXELS) / width;
    uint64_t bits = UINT64_MAX << first % 64;
    for (unsigned word = first / 64; word < last / 64; word++, bits = UINT64_MAX)
        stripe->touched[word] |= bits;
    stripe->touched[last / 64] |= bits & UINT64_MAX >> (63 - last % 64);
    stripe->words = max_int(stripe->words, (int)(last / 64) + 1);
}

static inline __attribute__((always_inline)) void
walk_edge(struct stripe *stripes, const struct edge *edge, struct box piece, bool steep)
{
    const int top = edge->y0;
    const int winding = edge->winding;
    const int run = edge->x1 - edge->x0;
    /* The slope is rounded towards zero, so x never leaves the edge's own range. */
    const int64_t slope = (int64_t)run * (1 << SLOPE_BITS) / (edge->y1 - top);
    const int64_t origin = (int64_t)edge->x0 * (1 << SLOPE_BITS) - slope * top;
    const int steepness =
        steep ? min_int(((edge->y1 - top) << STEEPNESS_BITS) / max_int(abs(run), 1), 1 << 16) : 0;
    const int bottom = min_int(edge->y1, piece.y1 * SUBPIXELS);
    int y = max_int(top, piece.y0 * SUBPIXELS);
    int x = (int)((origin + slope * y) >> SLOPE_BITS);
    while (y < bottom) {
        struct stripe *stripe =
            &stripes[(unsigned)y / STRIPE_SUBPIXELS % (CELL_HEIGHT / STRIPE_HEIGHT)];
        int32_t *area = stripe->area[(unsigned)y / SUBPIXELS % STRIPE_HEIGHT];
        int stripe_bottom = min_int((y | (STRIPE_SUBPIXELS - 1)) + 1, bottom);
        int entered = x;
        for (; y < stripe_bottom; area += AREA_STRIDE) {
            int next_y = min_int((y | (SUBPIXELS - 1)) + 1, bottom);
            int next_x = (int)((origin + slope * next_y) >> SLOPE_BITS);
            struct crossing part = {min_int(x, next_x), max_int(x, next_x), next_y - y};
            if (steep)
                add_steep(area, part, steepness, winding);
            else
                add_shallow(area, part, winding);
            x = next_x;
            y = next_y;
        }
        touch(stripe, entered, x);
    }
}

/* Paths keep the processor busy and the memory idle, so that is when to fetch the next band. */
static inline void fetch_next_band(struct painter *painter)
{
    const uint32_t *line = painter->ahead;
    for (int i = 0; i < LINES_A_STEP && line < painter->ahead_end; i++, line += LINE_PIXELS)
        __builtin_prefetch(line, 0, 2);
    painter->ahead = line;
}

void paint_path(struct painter *painter, const struct command *command, struct box piece)
{
    /* Beyond the command's bounds there is no coverage, so whole groups and stripes are safe. */
    int left = piece.x0 & -GROUP;
    int right = divide_up(piece.x1, GROUP) * GROUP;
    const struct edge *edges = painter->list->edges + command->path.first_edge;
    for (int first = 0; first < command->path.edge_count; first += 64) {
        /* Few edges cross the piece, and a branch for each would often be mispredicted. */
        uint64_t crossing = 0;
        for (int i = min_int(command->path.edge_count - first, 64) - 1; i >= 0; i--)
            crossing = crossing * 2 + ((edges[first + i].y0 < piece.y1 * SUBPIXELS) &
                                       (edges[first + i].y1 > piece.y0 * SUBPIXELS));
        for (; crossing; crossing &= crossing - 1) {
            const struct edge *edge = &edges[first + __builtin_ctzll(crossing)];
            if (min_int(edge->x0, edge->x1) >= right * SUBPIXELS)
                continue;
            fetch_next_band(painter);
            if (abs(edge->x1 - edge->x0) <= edge->y1 - edge->y0)
                walk_edge(painter->stripes, edge, piece, true);
            else
                walk_edge(painter->stripes, edge, piece, false);
        }
    }
    for (int y = piece.y0 & -STRIPE_HEIGHT; y < piece.y1; y += STRIPE_HEIGHT) {
        fetch_next_band(painter);
        painter->kernels->blend_stripe(
            painter->target, (struct box){left, y, right, y + STRIPE_HEIGHT}, &painter->ink,
            &painter->stripes[y % CELL_HEIGHT / STRIPE_HEIGHT]);
    }
}
