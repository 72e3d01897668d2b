/* Draws text. */
#pragma once

#include "config/faults.h"
#include "gfx/canvas.h"
#include "text/layout.h"

/* The height of capitals and digits, in ems. */
#define CAP_HEIGHT 0.705f

struct typesetter {
    struct fonts *fonts;
    uint64_t operators_font; /* a hash of its bytes */
    struct layouts *layouts;
    struct glyph_cache *glyphs;
};

void typesetter_init(struct typesetter *type);
/* Makes a font file the first to be tried. NULL, or a file that is not usable, leaves none. Not in
 * the middle of a frame. */
void typesetter_set_font(struct typesetter *type, const char *path);
void typesetter_begin_frame(struct typesetter *type, float screen_area);
void typesetter_destroy(struct typesetter *type);

/* The error, or the warning, names each character of the text that no font has. */
bool text_has_glyphs(struct typesetter *type, struct text text, struct buffer *error);
void text_check_glyphs(struct typesetter *type, struct text text, struct place place,
                       struct faults *faults);
/* `pen` is the left end of the baseline. */
void draw_text_line(struct canvas *canvas, struct typesetter *type, const struct text_line *line,
                    struct point pen, float size, argb colour);
/* The line around each glyph, for the text to be drawn over. */
void draw_text_rim(struct canvas *canvas, struct typesetter *type, const struct text_line *line,
                   struct point pen, float size, argb colour);
