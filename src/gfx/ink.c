#include "gfx/ink.h"

#include <string.h>

typedef uint32_t pattern __attribute__((vector_size(16)));

/* The two channels of EVEN_BYTES, each in half of a word. */
static uint64_t spread(uint32_t pixel)
{
    return (pixel & 255) | (uint64_t)(pixel >> 16 & 255) << 32;
}

/* Those two channels in 256ths. `weight` is a fraction of 65536. */
static uint32_t levels(uint32_t from, uint32_t to, uint32_t weight)
{
    uint64_t both = spread(from) * (65536 - weight) + spread(to) * weight;
    return (uint32_t)(both >> 8 & 0xffff) | (uint32_t)(both >> 40) << 16;
}

/* Rounds each channel up in as many pixels of a 4 × 4 tile as its fraction calls for. */
static pattern dithered(uint32_t from, uint32_t to, float amount, pattern nudges)
{
    uint32_t weight = (uint32_t)(clamp_unit(amount) * 65536);
    return ((levels(from, to, weight) + nudges) >> 8 & EVEN_BYTES) |
           ((levels(from >> 8, to >> 8, weight) + nudges) & ~EVEN_BYTES);
}

void ink_mix(struct ink *ink, const struct gradient_stop *stops, int count, struct box rows)
{
    pattern nudges[4];
    for (int y = 0; y < 4; y++)
        nudges[y] = (pattern){dither_nudge(0, y), dither_nudge(1, y), dither_nudge(2, y),
                              dither_nudge(3, y)} *
                    0x00010001u;
    const struct gradient_stop *last = stops + count - 1;
    uint32_t common = WHITE;
    for (int y = rows.y0; y < rows.y1;) {
        while (stops < last && stops[1].y <= (float)y + 0.5f)
            stops++;
        const struct gradient_stop from = stops[0];
        const struct gradient_stop to = stops[stops < last];
        common &= from.colour & to.colour;
        do {
            const pattern row =
                from.colour == to.colour
                    ? (pattern){0} + from.colour
                    : dithered(from.colour, to.colour, ((float)y + 0.5f - from.y) / (to.y - from.y),
                               nudges[y & 3]);
            memcpy(ink->rows[y & (CELL_HEIGHT - 1)], &row, sizeof(row));
        } while (++y < rows.y1 && (stops == last || to.y > (float)y + 0.5f));
    }
    ink->row_mask = CELL_HEIGHT - 1;
    ink->opaque = common >> 24 == 255;
}
