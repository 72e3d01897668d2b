#include "gfx/ahead/offscreen.h"

#include "gfx/drawing.h"

#include <assert.h>
#include <webp/decode.h>

struct canvas *offscreen_begin(struct offscreen *offscreen, int width, int height)
{
    offscreen->width = width;
    offscreen->height = height;
    offscreen->source_count = 0;
    canvas_begin(&offscreen->canvas, width, height);
    return &offscreen->canvas;
}

void offscreen_free(struct offscreen *offscreen)
{
    canvas_free(&offscreen->canvas);
}

static const struct image *add_source(struct offscreen *offscreen, struct source source)
{
    assert(offscreen->source_count < MOST_SOURCES);
    offscreen->sources[offscreen->source_count] = source;
    return &offscreen->sources[offscreen->source_count++].scaled;
}

/* Sampling skips pixels of an image that is over twice too large. */
static struct image halved_to(const struct image *image, float width)
{
    struct image size = {image->width, image->height, .opaque = image->opaque};
    while ((float)size.width >= 2 * max_float(width, 1) && size.height >= 2) {
        size.width /= 2;
        size.height /= 2;
    }
    return size;
}

static const struct image *add_picture(struct offscreen *offscreen, const struct picture *picture,
                                       float width, argb tint)
{
    width *= transform_scale(offscreen->canvas.state.transform);
    float scale = min_float(width / picture->size.x, 1);
    struct image size = {max_int(round_int(picture->size.x * scale), 1),
                         .height = max_int(round_int(picture->size.y * scale), 1)};
    if (picture->kind != PICTURE_WEBP)
        size = halved_to(&picture->image, width);
    return add_source(offscreen, (struct source){picture, .tint = tint, size});
}

void offscreen_draw_picture(struct offscreen *offscreen, const struct picture *picture,
                            struct rect rect)
{
    if (picture->kind == PICTURE_DRAWING) {
        draw_drawing(&offscreen->canvas, picture->file, rect, false);
    } else if (picture->kind != PICTURE_WORDS) {
        rect = rect_snapped(rect);
        draw_image(&offscreen->canvas, add_picture(offscreen, picture, rect.w, 0), rect, 1);
    }
}

void offscreen_draw_shrunk(struct offscreen *offscreen, const struct image *image, struct rect rect)
{
    struct source source = {.image = image, .scaled = halved_to(image, rect.w)};
    draw_image(&offscreen->canvas, add_source(offscreen, source), rect, 1);
}

const struct image *offscreen_silhouette(struct offscreen *offscreen, const struct picture *picture,
                                         float width, argb colour)
{
    return add_picture(offscreen, picture, width, colour | BLACK);
}

static const struct image *source_for(struct offscreen *offscreen, const struct image *image)
{
    for (int i = 0; i < offscreen->source_count; i++) {
        const struct source *source = &offscreen->sources[i];
        if (image == &source->scaled ||
            (image == source->image && image->width == source->scaled.width))
            return &source->scaled;
    }
    return add_source(offscreen, (struct source){.image = image,
                                                 .scaled = halved_to(image, (float)image->width)});
}

void offscreen_end(struct offscreen *offscreen)
{
    struct display_list *list = &offscreen->canvas.list;
    for (int i = 0; i < list->command_count; i++) {
        struct command *command = &list->commands[i];
        if (command_has_image(command))
            command->image.source = source_for(offscreen, command->image.source);
    }
}

static void decode_webp(const struct picture *picture, struct image *image)
{
    image_reset(image, image->width, image->height);
    WebPDecoderConfig config = {
        .options = {.use_scaling = 1, .scaled_width = image->width, .scaled_height = image->height},
        .output = {.colorspace = MODE_bgrA,
                   .is_external_memory = 1,
                   .u.RGBA = {(uint8_t *)image->pixels, (int)image->stride * 4,
                              (size_t)(image->stride * image->height) * 4}}};
    WebPDecode((const uint8_t *)picture->file.bytes, embedded_size(picture->file), &config);
}

static void replace(struct image *image, struct image with)
{
    image_free(image);
    *image = with;
}

/* At its own size, it shares the original's pixels. */
static void shrink(const struct image *original, struct image *image)
{
    int width = image->width;
    *image = *original;
    image->memory = NULL;
    while (image->width > width)
        replace(image, image_halved(image));
}

static struct image tinted(const struct image *image, argb colour)
{
    struct image shape = {0};
    image_reset(&shape, image->width, image->height);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image_row(&shape, y)[x] =
                colour_premultiplied((image_row(image, y)[x] & BLACK) | (colour & ~BLACK));
    return shape;
}

void source_fill(struct source *source, const struct image *original)
{
    const struct picture *picture = source->picture;
    if (picture && picture->kind == PICTURE_WEBP)
        decode_webp(picture, &source->scaled);
    else
        shrink(picture ? &picture->image : original, &source->scaled);
    if (source->tint)
        replace(&source->scaled, tinted(&source->scaled, source->tint));
}
