#include "gfx/offscreen.h"

#include "gfx/drawing.h"

#include <assert.h>
#include <webp/decode.h>

struct canvas *offscreen_begin(struct offscreen *offscreen, const struct image *image)
{
    canvas_begin(&offscreen->canvas, image->width, image->height);
    return &offscreen->canvas;
}

void offscreen_paint(struct offscreen *offscreen, struct image *image)
{
    if (!offscreen->renderer)
        offscreen->renderer = renderer_create(kernels_available(0));
    renderer_forget(offscreen->renderer);
    renderer_paint(offscreen->renderer, &offscreen->canvas.list, image);
    if (!image->opaque)
        image_find_solid(image);
    while (offscreen->scaled_count > 0)
        image_free(&offscreen->scaled[--offscreen->scaled_count]);
}

static void decode_webp(const struct picture *picture, float width, struct image *image)
{
    float scale = min_float(width / picture->size.x, 1);
    image_reset(image, max_int(round_int(picture->size.x * scale), 1),
                max_int(round_int(picture->size.y * scale), 1));
    WebPDecoderConfig config = {
        .options = {.use_scaling = 1, .scaled_width = image->width, .scaled_height = image->height},
        .output = {.colorspace = MODE_bgrA,
                   .is_external_memory = 1,
                   .u.RGBA = {(uint8_t *)image->pixels, (int)image->stride * 4,
                              (size_t)(image->stride * image->height) * 4}}};
    WebPDecode((const uint8_t *)picture->file.bytes, embedded_size(picture->file), &config);
}

/* Sampling skips pixels of an image that is over twice too large. */
static const struct image *shrunk(const struct image *source, float width, struct image *smaller)
{
    while ((float)source->width >= 2 * max_float(width, 1) && source->height >= 2) {
        struct image half = image_halved(source);
        image_free(smaller);
        *smaller = half;
        source = smaller;
    }
    return source;
}

void offscreen_draw_picture(struct offscreen *offscreen, const struct picture *picture,
                            struct rect rect)
{
    struct canvas *canvas = &offscreen->canvas;
    if (picture->kind == PICTURE_WORDS)
        return;
    if (picture->kind == PICTURE_DRAWING) {
        draw_drawing(canvas, picture->file, rect, false);
        return;
    }
    assert(offscreen->scaled_count < MOST_OFFSCREEN_PICTURES);
    struct image *scaled = &offscreen->scaled[offscreen->scaled_count++];
    rect = rect_snapped(rect);
    float width = rect.w * transform_scale(canvas->state.transform);
    if (picture->kind == PICTURE_WEBP)
        decode_webp(picture, width, scaled);
    draw_image(canvas, scaled->pixels ? scaled : shrunk(&picture->image, width, scaled), rect, 1);
}

void offscreen_free(struct offscreen *offscreen)
{
    canvas_free(&offscreen->canvas);
    renderer_destroy(offscreen->renderer);
}
