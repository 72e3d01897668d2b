/* The built-in typefaces, and shaping of text into their glyphs. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum face_id { FACE_OPERATORS, FACE_LATIN, FACE_CHINESE, FACE_PICTURES, FACE_COUNT };

enum { LONGEST_TEXT = 96 };

/* Positions are in ems. */
struct shaped_glyph {
    uint16_t face, index;
    float x, y;
};

struct shaped_text {
    uint64_t key;
    float width;
    int count;
    int missing; /* characters that no face has */
    struct shaped_glyph glyphs[LONGEST_TEXT];
};

struct fonts;

struct fonts *fonts_create(void);
void fonts_destroy(struct fonts *fonts);
/* Makes a font file the first to be tried. NULL, or a file that is not usable, leaves none. */
void fonts_prefer(struct fonts *fonts, const char *path);
bool font_file_is_usable(const char *path, struct buffer *error);
FT_Face fonts_face(const struct fonts *fonts, enum face_id id);
/* Keeps the first LONGEST_TEXT glyphs. The result lasts until the next call. */
const struct shaped_text *fonts_shape(struct fonts *fonts, const char *text);
