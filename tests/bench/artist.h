/* The same drawing calls on two rasterizers. */
#pragma once

#include "base/colour.h"
#include "gfx/display_list.h"
#include "gfx/image.h"

struct props {
    struct image screen, layers[2], card;
    struct mask glyph;
    uint8_t glyph_memory[MASK_MARGIN + 48 * 64 + MASK_MARGIN];
};

struct artist {
    void (*open)(struct props *props);
    void (*begin)(void);
    void (*end)(void);
    void (*clear)(argb colour);
    void (*rounded)(struct rect rect, float radius, argb colour);
    void (*glyph)(int x, int y, argb colour);
    /* Narrowed to `share` of its width. */
    void (*card)(struct point centre, float share);
    void (*polygon)(const struct point *points, int count, argb colour);
    void (*layer)(int index, float opacity);
};

extern const struct artist our_artist, cairo_artist;
