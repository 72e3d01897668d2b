/* Glyphs as masks, outlines and pictures, kept in a bounded amount of memory. */
#pragma once

#include "gfx/display_list.h"
#include "gfx/path.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum { GLYPH_PHASES = 4 };

/* How far the line around outlined text reaches, in ems. */
#define GLYPH_RIM 0.085f

struct glyph_mask {
    struct mask mask;
    int left, top; /* from the pen to the mask's corner */
};

struct glyph_picture {
    struct image image;
    struct rect place; /* from the pen, in ems */
};

struct glyph_cache;

struct glyph_cache *glyph_cache_create(void);
void glyph_cache_destroy(struct glyph_cache *cache);
/* Empties the cache if it is nearly full, or holds far more than a screen of that many pixels can
 * need. Masks stay valid from one call to the next. */
void glyph_cache_begin_frame(struct glyph_cache *cache, float screen_area);
/* Whether this frame has made its share of masks, so that those which can wait should. */
bool glyph_cache_is_busy(const struct glyph_cache *cache);
/* For a change of font. */
void glyph_cache_clear(struct glyph_cache *cache);
/* At `size` pixels, with the pen `phase` / GLYPH_PHASES of a pixel to the right. With `rim`, it is
 * the line around the glyph. NULL if full. */
const struct glyph_mask *glyph_cache_mask(struct glyph_cache *cache, FT_Face face, unsigned index,
                                          float size, int phase, bool rim);
/* For a face that is not scalable: at least `size` pixels to the em where the face allows. NULL if
 * the cache is full, or the glyph is not in colour. */
const struct glyph_picture *glyph_cache_picture(struct glyph_cache *cache, FT_Face face,
                                                unsigned index, float size);
/* Adds the glyph's outline to `path`, `size` high with its pen at `pen`. */
void glyph_cache_trace(struct glyph_cache *cache, FT_Face face, unsigned index, struct point pen,
                       float size, struct path *path);
