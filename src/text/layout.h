/* Text as lines of placed glyphs. Pango lays it out once, in ems, for every size. */
#pragma once

#include "base/buffer.h"

struct FT_FaceRec_;
struct fonts;

struct text {
    const char *words;
    const char *language; /* a string table's code; NULL is English */
    float width;          /* in ems, for a line; 0 is no limit */
    int most_lines;       /* what is left over becomes an ellipsis; 0 is no limit */
};

/* From the left end of its line's baseline. */
struct placed_glyph {
    struct FT_FaceRec_ *face; /* NULL if no font has the character */
    uint32_t index;           /* in the face, or else the character */
    float x, y, advance;
};

struct text_line {
    const struct placed_glyph *glyphs;
    int count;
    float width;
};

struct text_layout {
    const struct text_line *lines;
    int line_count;
    float width;
    int missing; /* characters that no font has */
    bool cut;    /* by an ellipsis, a break inside a word, or a word that is wider than a line */
};

struct layouts;

struct layouts *layouts_create(void);
void layouts_destroy(struct layouts *layouts);
/* Forgets every layout, and makes new ones with `fonts`. */
void layouts_use_fonts(struct layouts *layouts, struct fonts *fonts);
/* Whose forms Han characters take in a language that has none: the first of `codes` that has. */
void layouts_use_languages(struct layouts *layouts, const char *const *codes, int count);
/* Allocates only for text that is new and not a number. The result lasts until the next call. */
const struct text_layout *layouts_get(struct layouts *layouts, struct text text);
/* How many different characters no font has had. */
int layouts_missing_count(const struct layouts *layouts);

/* By its first letter. */
bool text_is_right_to_left(const char *words);
