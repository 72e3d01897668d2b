/* The fonts that Pango chooses from: the operator's, then the built-in ones, then the system's. */
#pragma once

#include "base/buffer.h"

#include <ft2build.h>
#include <pango/pango.h>
#include FT_FREETYPE_H

struct fonts;

/* `operators_font` is a font as font_file_read gives it, or empty. It is copied. */
struct fonts *fonts_create(const struct buffer *operators_font);
void fonts_destroy(struct fonts *fonts);

/* A new layout for `language`, with `em` Pango units to the em. */
PangoLayout *fonts_new_layout(struct fonts *fonts, PangoLanguage *language, int em);
/* The face that draws the font's glyphs, or NULL. It lasts as long as `fonts`. */
FT_Face fonts_face(struct fonts *fonts, PangoFont *font);
