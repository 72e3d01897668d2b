#include "text/text.h"

#include "base/hash.h"
#include "text/font_file.h"
#include "text/fonts.h"
#include "text/glyph_cache.h"

#include <string.h>

/* Above these sizes in pixels, glyphs sit on whole pixels, and are drawn from their outlines. */
#define LARGEST_PHASED 40.0f
#define LARGEST_MASK 256.0f

enum { MOST_CHARACTERS_NAMED = 12 };

static uint64_t hash_of(const struct buffer *font)
{
    return hash_bytes(0, buffer_text(font), (size_t)font->length);
}

static void open_fonts(struct typesetter *type, const struct buffer *operators)
{
    type->fonts = fonts_create(operators);
    type->operators_font = hash_of(operators);
    layouts_use_fonts(type->layouts, type->fonts);
}

void typesetter_init(struct typesetter *type)
{
    type->layouts = layouts_create();
    type->glyphs = glyph_cache_create();
    open_fonts(type, &(struct buffer){0});
}

void typesetter_set_font(struct typesetter *type, const char *path)
{
    struct buffer font = {0};
    struct buffer error = {0};
    if (path && !font_file_read(path, &font, &error))
        buffer_truncate(&font, 0);
    if (hash_of(&font) != type->operators_font) {
        fonts_destroy(type->fonts);
        open_fonts(type, &font);
        glyph_cache_clear(type->glyphs);
    }
    buffer_free(&font);
    buffer_free(&error);
}

void typesetter_begin_frame(struct typesetter *type, float screen_area)
{
    glyph_cache_begin_frame(type->glyphs, screen_area);
}

void typesetter_destroy(struct typesetter *type)
{
    glyph_cache_destroy(type->glyphs);
    layouts_destroy(type->layouts);
    fonts_destroy(type->fonts);
}

bool text_has_glyphs(struct typesetter *type, struct text text, struct buffer *error)
{
    const struct text_layout *layout = layouts_get(type->layouts, text);
    struct buffer names = {0};
    int named = 0;
    for (const struct text_line *line = layout->lines; line < layout->lines + layout->line_count;
         line++) {
        for (int i = 0; i < line->count && named < MOST_CHARACTERS_NAMED; i++) {
            char character[8] = "";
            if (line->glyphs[i].face)
                continue;
            g_unichar_to_utf8(line->glyphs[i].index, character);
            if (!strstr(buffer_text(&names), character))
                buffer_printf(&names, "%s%s (U+%04X)", named++ ? ", " : "", character,
                              (unsigned)line->glyphs[i].index);
        }
    }
    if (named > 0)
        refuse_with(error, MESSAGE("fault.no_glyphs", names.data));
    buffer_free(&names);
    return named == 0;
}

void text_check_glyphs(struct typesetter *type, struct text text, struct place place,
                       struct faults *faults)
{
    struct buffer error = {0};
    if (!text_has_glyphs(type, text, &error))
        warning_at(faults, place, JOINED(&error));
    buffer_free(&error);
}

/* Masks are the fast way, for text that is neither scaled nor turned. Hidden text gets a few masks
 * in each frame, so that the one in which it appears need not make them all. */
static bool draw_as_mask(struct canvas *canvas, struct typesetter *type,
                         const struct placed_glyph *glyph, struct point pen, float size,
                         argb colour, bool rim)
{
    bool is_hidden = box_is_empty(canvas->state.clip);
    if (is_hidden && glyph_cache_is_busy(type->glyphs))
        return true;
    pen = transform_point(canvas->state.transform, pen);
    if (!transform_is_shift(canvas->state.transform) || !(size > 0 && size <= LARGEST_MASK) ||
        !(fabsf(pen.x) + fabsf(pen.y) < 4 * LARGEST_IMAGE_SIDE))
        return is_hidden;

    int phases = size <= LARGEST_PHASED ? GLYPH_PHASES : 1;
    int position = round_int(pen.x * (float)phases);
    int x = floor_int((float)position / (float)phases);
    const struct glyph_mask *found =
        glyph_cache_mask(type->glyphs, glyph->face, glyph->index, size, position - x * phases, rim);
    if (found)
        draw_mask(canvas, &found->mask, x + found->left, round_int(pen.y) + found->top, colour);
    return found != NULL;
}

static void draw_missing(struct canvas *canvas, struct point pen, float advance, float size,
                         argb colour)
{
    float line = size * 0.07f;
    path_rounded(canvas_path(canvas),
                 rect_at(pen.x + 1.5f * line, pen.y - size * CAP_HEIGHT,
                         max_float(advance * size - 3 * line, 3 * line), size * CAP_HEIGHT),
                 0);
    draw_stroke(canvas, line, colour);
}

/* Colour emoji fonts hold pictures, not outlines. */
static void draw_as_picture(struct canvas *canvas, struct typesetter *type,
                            const struct placed_glyph *glyph, struct point pen, float size,
                            argb colour)
{
    const struct glyph_picture *found =
        glyph_cache_picture(type->glyphs, glyph->face, glyph->index, size);
    if (found)
        draw_image(canvas, &found->image,
                   rect_at(pen.x + found->place.x * size, pen.y + found->place.y * size,
                           found->place.w * size, found->place.h * size),
                   (float)(colour >> 24) / 255);
}

void draw_text_line(struct canvas *canvas, struct typesetter *type, const struct text_line *line,
                    struct point pen, float size, argb colour)
{
    for (int i = 0; i < line->count; i++) {
        const struct placed_glyph *glyph = &line->glyphs[i];
        struct point at = point_at(pen.x + glyph->x * size, pen.y + glyph->y * size);
        if (!glyph->face) {
            draw_missing(canvas, at, glyph->advance, size, colour);
        } else if (!FT_IS_SCALABLE(glyph->face)) {
            draw_as_picture(canvas, type, glyph, at, size, colour);
        } else if (!draw_as_mask(canvas, type, glyph, at, size, colour, false)) {
            glyph_cache_trace(type->glyphs, glyph->face, glyph->index, at, size,
                              canvas_path(canvas));
            draw_fill(canvas, colour);
        }
    }
}

void draw_text_rim(struct canvas *canvas, struct typesetter *type, const struct text_line *line,
                   struct point pen, float size, argb colour)
{
    for (int i = 0; i < line->count; i++) {
        const struct placed_glyph *glyph = &line->glyphs[i];
        struct point at = point_at(pen.x + glyph->x * size, pen.y + glyph->y * size);
        if (glyph->face && FT_IS_SCALABLE(glyph->face) &&
            !draw_as_mask(canvas, type, glyph, at, size, colour, true)) {
            glyph_cache_trace(type->glyphs, glyph->face, glyph->index, at, size,
                              canvas_path(canvas));
            draw_stroke(canvas, 2 * GLYPH_RIM * size, colour);
        }
    }
}
