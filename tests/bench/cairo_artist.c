#include "bench/artist.h"

#include <cairo.h>

static cairo_t *pen;
static cairo_surface_t *card_surface, *glyph_surface, *layer_surfaces[2];

static cairo_surface_t *surface_of(const struct image *image, cairo_format_t format)
{
    return cairo_image_surface_create_for_data((unsigned char *)image->pixels, format, image->width,
                                               image->height, (int)image->stride * 4);
}

static void open_stage(struct props *props)
{
    const struct mask *mask = &props->glyph;
    pen = cairo_create(surface_of(&props->screen, CAIRO_FORMAT_RGB24));
    card_surface = surface_of(&props->card, CAIRO_FORMAT_ARGB32);
    for (int i = 0; i < 2; i++)
        layer_surfaces[i] = surface_of(&props->layers[i], CAIRO_FORMAT_RGB24);
    glyph_surface = cairo_image_surface_create_for_data(
        props->glyph_memory + MASK_MARGIN, CAIRO_FORMAT_A8, mask->width, mask->height, mask->width);
}

static void flush(void)
{
    cairo_surface_flush(cairo_get_target(pen));
}

static void choose(argb colour)
{
    double channels[4];
    for (int i = 0; i < 4; i++)
        channels[i] = (colour >> 8 * i & 255) / 255.0;
    cairo_set_source_rgba(pen, channels[2], channels[1], channels[0], channels[3]);
}

static void clear(argb colour)
{
    choose(colour);
    cairo_paint(pen);
}

static void rounded(struct rect rect, float radius, argb colour)
{
    struct rect centres = rect_inset(rect, radius);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(pen, (double)(corner % 3 ? centres.x : rect_right(centres)),
                  (double)(corner < 2 ? rect_bottom(centres) : centres.y), (double)radius,
                  corner * M_PI_2, (corner + 1) * M_PI_2);
    choose(colour);
    cairo_fill(pen);
}

static void glyph(int x, int y, argb colour)
{
    choose(colour);
    cairo_mask_surface(pen, glyph_surface, x, y);
}

static void card(struct point centre, float share)
{
    cairo_translate(pen, (double)centre.x, (double)centre.y);
    cairo_scale(pen, (double)share, 1);
    cairo_set_source_surface(pen, card_surface, cairo_image_surface_get_width(card_surface) / -2.0,
                             cairo_image_surface_get_height(card_surface) / -2.0);
    cairo_pattern_set_filter(cairo_get_source(pen), CAIRO_FILTER_BILINEAR);
    cairo_paint(pen);
    cairo_identity_matrix(pen);
}

static void polygon(const struct point *points, int count, argb colour)
{
    for (int i = 0; i < count; i++)
        cairo_line_to(pen, (double)points[i].x, (double)points[i].y);
    choose(colour);
    cairo_fill(pen);
}

static void layer(int index, float opacity)
{
    cairo_set_source_surface(pen, layer_surfaces[index], 0, 0);
    cairo_paint_with_alpha(pen, (double)opacity);
}

const struct artist cairo_artist = {open_stage, flush, flush,   clear, rounded,
                                    glyph,      card,  polygon, layer};
