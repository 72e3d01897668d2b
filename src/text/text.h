/* Draws lines of text and the picture font's pictures. */
#pragma once

#include "gfx/canvas.h"
#include "text/glyph_cache.h"

/* The height of capitals and digits, in ems. */
#define CAP_HEIGHT 0.705f

struct typesetter {
    struct fonts *fonts;
    struct glyph_cache *glyphs;
};

void typesetter_init(struct typesetter *type);
/* As fonts_prefer. Not in the middle of a frame. */
void typesetter_prefer(struct typesetter *type, const char *path);
void typesetter_destroy(struct typesetter *type);

float text_width(struct typesetter *type, const char *text, float size);
/* `pen` is the left end of the baseline. */
void draw_text(struct canvas *canvas, struct typesetter *type, const char *text, struct point pen,
               float size, argb colour);
/* Returns false if the font lacks it. */
bool draw_pictograph(struct canvas *canvas, struct typesetter *type, uint32_t character,
                     struct point centre, float size);
