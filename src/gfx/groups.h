/* A set of the groups of pixels along a row, and the runs that they make. */
#pragma once

#include "gfx/kernels/kernels.h"

struct groups {
    uint64_t bits[LARGEST_IMAGE_SIDE / GROUP / 64];
};

static inline void groups_remove(struct groups *groups, struct columns range)
{
    if (range.first >= range.end)
        return;
    const unsigned last = (unsigned)range.end - 1;
    uint64_t gone = UINT64_MAX << (unsigned)range.first % 64;
    for (unsigned word = (unsigned)range.first / 64; word < last / 64; word++, gone = UINT64_MAX)
        groups->bits[word] &= ~gone;
    groups->bits[last / 64] &= ~(gone & UINT64_MAX >> (63 - last % 64));
}

/* The first group from `from` on that is in the set, or is not; at most `end`. */
static inline unsigned groups_find(const struct groups *groups, bool in, unsigned from,
                                   unsigned end)
{
    for (; from < end; from = (from | 63) + 1) {
        uint64_t found = (in ? groups->bits[from / 64] : ~groups->bits[from / 64]) >> from % 64;
        if (found)
            return (unsigned)min_int((int)from + __builtin_ctzll(found), (int)end);
    }
    return end;
}

/* Steps `piece`, which starts as {0}, to the next stretch of `within` that lies in the set. */
static inline bool groups_next_piece(const struct groups *groups, struct box within,
                                     struct box *piece)
{
    if (piece->x1 >= within.x1)
        return false;
    const unsigned end = ((unsigned)within.x1 + GROUP - 1) / GROUP;
    const unsigned first =
        groups_find(groups, true, (unsigned)max_int(piece->x1, within.x0) / GROUP, end);
    *piece = (struct box){max_int((int)first * GROUP, within.x0), within.y0,
                          min_int((int)groups_find(groups, false, first, end) * GROUP, within.x1),
                          within.y1};
    return piece->x0 < piece->x1;
}
