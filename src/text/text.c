#include "text/text.h"

#include FT_COLOR_H

/* Above these sizes in pixels, glyphs sit on whole pixels, and are drawn from their outlines. */
#define LARGEST_PHASED 40.0f
#define LARGEST_MASK 256.0f

void typesetter_init(struct typesetter *type)
{
    type->fonts = fonts_create();
    type->glyphs = glyph_cache_create();
}

void typesetter_prefer(struct typesetter *type, const char *path)
{
    fonts_prefer(type->fonts, path);
    glyph_cache_clear(type->glyphs);
}

void typesetter_destroy(struct typesetter *type)
{
    glyph_cache_destroy(type->glyphs);
    fonts_destroy(type->fonts);
}

float text_width(struct typesetter *type, const char *text, float size)
{
    return fonts_shape(type->fonts, text)->width * size;
}

/* Masks are the fast way, for text that is neither scaled nor turned. */
static bool draw_as_mask(struct canvas *canvas, struct typesetter *type,
                         const struct shaped_glyph *glyph, struct point pen, float size,
                         argb colour)
{
    pen = transform_point(canvas->state.transform, pen);
    if (!transform_is_shift(canvas->state.transform) || !(size > 0 && size <= LARGEST_MASK) ||
        !(fabsf(pen.x) + fabsf(pen.y) < 4 * LARGEST_IMAGE_SIDE))
        return false;

    int phases = size <= LARGEST_PHASED ? GLYPH_PHASES : 1;
    int position = round_int(pen.x * (float)phases);
    int x = floor_int((float)position / (float)phases);
    const struct glyph_mask *found =
        glyph_cache_mask(type->glyphs, fonts_face(type->fonts, glyph->face), glyph->index, size,
                         position - x * phases);
    if (found)
        draw_mask(canvas, &found->mask, x + found->left, round_int(pen.y) + found->top, colour);
    return found != NULL;
}

void draw_text(struct canvas *canvas, struct typesetter *type, const char *text, struct point pen,
               float size, argb colour)
{
    if (box_is_empty(canvas->state.clip))
        return;
    const struct shaped_text *shaped = fonts_shape(type->fonts, text);
    for (int i = 0; i < shaped->count; i++) {
        const struct shaped_glyph *glyph = &shaped->glyphs[i];
        struct point at = point_at(pen.x + glyph->x * size, pen.y + glyph->y * size);
        if (draw_as_mask(canvas, type, glyph, at, size, colour))
            continue;
        glyph_cache_trace(type->glyphs, fonts_face(type->fonts, glyph->face), glyph->index, at,
                          size, canvas_path(canvas));
        draw_fill(canvas, colour);
    }
}

bool draw_pictograph(struct canvas *canvas, struct typesetter *type, uint32_t character,
                     struct point centre, float size)
{
    /* The pictures fill an em square whose middle is this far above the baseline. */
    const float middle = 0.375f;
    FT_Face face = fonts_face(type->fonts, FACE_PICTURES);
    FT_Palette_Data palettes;
    FT_Color *palette;
    if (FT_Palette_Data_Get(face, &palettes) || FT_Palette_Select(face, 0, &palette))
        return false;

    struct point pen = point_at(centre.x - size / 2, centre.y + size * middle);
    FT_UInt picture = FT_Get_Char_Index(face, character);
    FT_LayerIterator layers = {0};
    FT_UInt layer;
    FT_UInt shade;
    bool drawn = false;
    while (FT_Get_Color_Glyph_Layer(face, picture, &layer, &shade, &layers)) {
        FT_Color colour =
            shade < palettes.num_palette_entries ? palette[shade] : (FT_Color){.alpha = 255};
        glyph_cache_trace(type->glyphs, face, layer, pen, size, canvas_path(canvas));
        draw_fill(canvas, (argb)colour.alpha << 24 | (argb)colour.red << 16 |
                              (argb)colour.green << 8 | colour.blue);
        drawn = true;
    }
    return drawn;
}
