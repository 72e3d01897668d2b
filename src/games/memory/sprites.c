#include "games/memory/sprites.h"

#include "ui/icons.h"

#define FACE_BORDER RGB(0xb6a6dc)
/* A photo is cropped to fill its card only if it keeps this much; else all of it is shown. */
#define LEAST_KEPT 0.88f

_Static_assert((int)DECK_PICTURES == (int)MOST_PICTURES, "every letter needs a picture");

void dealt_deck_shuffle(struct dealt_deck *deck, struct random *random)
{
    for (int i = 0; i < MOST_PICTURES; i++)
        deck->order[i] = (uint8_t)i;
    if (!random)
        return;
    /* The folder's own photos come first, then its subfolders', then the built-in pictures. */
    int own = deck->photos ? deck->photos->own_count : 0;
    int photos = deck->photos ? deck->photos->count : 0;
    random_shuffle(random, deck->order, own);
    random_shuffle(random, deck->order + own, photos - own);
    random_shuffle(random, deck->order + photos, MOST_PICTURES - photos);
}

static void reserve(struct sprite *sprite, int width, int height, bool needed)
{
    sprite->baked = false;
    if (!needed)
        image_free(&sprite->image);
    else if (sprite->image.width != width || sprite->image.height != height)
        image_reset(&sprite->image, width, height);
}

void sprites_reset(struct sprites *sprites, int width, int height, int thumb_side, int pictures)
{
    sprites->width = max_int(width, 1);
    sprites->height = max_int(height, 1);
    sprites->thumb_side = max_int(thumb_side, 1);
    reserve(&sprites->back, sprites->width, sprites->height, pictures > 0);
    for (int i = 0; i < MOST_PICTURES; i++) {
        reserve(&sprites->faces[i], sprites->width, sprites->height, i < pictures);
        reserve(&sprites->thumbs[i], sprites->thumb_side, sprites->thumb_side, i < pictures);
    }
}

void sprites_free(struct sprites *sprites)
{
    sprites_reset(sprites, 0, 0, 0, 0);
    canvas_free(&sprites->canvas);
    renderer_destroy(sprites->renderer);
}

float card_radius(struct rect card)
{
    return min_float(card.w, card.h) * 0.125f;
}

void draw_card_back(struct canvas *canvas, struct rect card)
{
    float side = min_float(card.w, card.h);
    float radius = card_radius(card);
    struct rect top = rect_at(card.x, card.y, card.w, card.h - max_float(roundf(side * 0.035f), 1));
    draw_rounded(canvas, card, radius, RGB(0xd95c86));
    draw_rounded_gradient(canvas, top, radius, RGB(0xffbfd1), RGB(0xffa2bd));
    path_rounded(canvas_path(canvas), rect_inset(top, side * 0.075f), radius * 0.55f);
    draw_stroke(canvas, max_float(side * 0.016f, 0.8f), 0xd8ffffff);

    struct point centre = rect_centre(top);
    draw_circle(canvas, centre, side * 0.29f, 0x30ffffff);
    draw_star(canvas, point_at(centre.x, centre.y + side * 0.018f), side * 0.2f, RGB(0xea7fa1));
    draw_star(canvas, centre, side * 0.2f, WHITE);
    for (int corner = 0; corner < 4 && side >= 60; corner++)
        draw_icon(canvas, ICON_SPARK,
                  point_at(centre.x + (corner & 1 ? 1.0f : -1.0f) * (top.w / 2 - side * 0.175f),
                           centre.y + (corner & 2 ? 1.0f : -1.0f) * (top.h / 2 - side * 0.175f)),
                  side * 0.095f, 0xc0ffffff);
}

static float border_width(struct rect card)
{
    return max_float(roundf(min_float(card.w, card.h) * 0.04f), 2);
}

struct rect draw_card_blank(struct canvas *canvas, struct rect card)
{
    struct rect inside = rect_inset(card, border_width(card));
    draw_rounded(canvas, card, card_radius(card), FACE_BORDER);
    draw_rounded(canvas, inside, card_radius(card) - border_width(card), WHITE);
    return inside;
}

static struct rect begin_sprite(struct sprites *sprites, struct image *image, int width, int height)
{
    image_reset(image, width, height);
    canvas_begin(&sprites->canvas, width, height);
    return rect_at(0, 0, (float)width, (float)height);
}

static void finish_sprite(struct sprites *sprites, struct image *image)
{
    if (!sprites->renderer)
        sprites->renderer = renderer_create(kernels_available(0));
    renderer_forget(sprites->renderer);
    renderer_paint(sprites->renderer, &sprites->canvas.list, image);
}

const struct image *sprites_back(struct sprites *sprites)
{
    struct image *image = &sprites->back.image;
    if (!sprites->back.baked) {
        draw_card_back(&sprites->canvas,
                       begin_sprite(sprites, image, sprites->width, sprites->height));
        finish_sprite(sprites, image);
    }
    sprites->back.baked = true;
    return image;
}

/* Where the photo goes. Art on transparency is never cropped, and keeps clear of the border. */
static struct rect place_photo(const struct image *photo, struct rect inside)
{
    float across = inside.w / (float)photo->width;
    float down = inside.h / (float)photo->height;
    float fit = min_float(across, down);
    float cover = max_float(across, down);
    float scale = !photo->opaque ? fit * 0.9f : fit >= cover * LEAST_KEPT ? cover : fit;
    return rect_around(rect_centre(inside), (float)photo->width * scale,
                       (float)photo->height * scale);
}

static void bake_photo(struct sprites *sprites, struct image *image, struct rect card,
                       const struct picture *photo)
{
    struct canvas *canvas = &sprites->canvas;
    struct rect inside = draw_card_blank(canvas, card);
    draw_rounded(canvas, inside, card_radius(card) - border_width(card), photo->plate);
    struct rect place = place_photo(&photo->image, inside);
    /* Sampling skips pixels of an image that is over twice too large. */
    struct image smaller = {0};
    const struct image *source = &photo->image;
    while ((float)source->width >= 2 * max_float(place.w, 1) && source->height >= 2) {
        struct image half = image_halved(source);
        image_free(&smaller);
        smaller = half;
        source = &smaller;
    }
    canvas_push_clip(canvas, inside);
    draw_image(canvas, source, place, 1);
    canvas_pop(canvas);
    /* The border once more, to round the photo's corners. */
    float border = border_width(card);
    path_rounded(canvas_path(canvas), rect_inset(card, border * 0.625f),
                 card_radius(card) - border * 0.625f);
    draw_stroke(canvas, border * 1.25f, FACE_BORDER);
    finish_sprite(sprites, image);
    image_free(&smaller);
}

static void bake(struct sprites *sprites, struct image *image, const struct dealt_deck *deck,
                 int picture, struct typesetter *type)
{
    bool is_face = image == &sprites->faces[picture].image;
    struct rect card = begin_sprite(sprites, image, is_face ? sprites->width : sprites->thumb_side,
                                    is_face ? sprites->height : sprites->thumb_side);
    int index = deck->order[picture];
    if (deck->photos && index < deck->photos->count) {
        bake_photo(sprites, image, card, deck->photos->pictures[index]);
        return;
    }
    if (is_face)
        draw_card_blank(&sprites->canvas, card);
    draw_pictograph(&sprites->canvas, type, deck->builtin->pictures[index], rect_centre(card),
                    min_float(card.w, card.h) * (is_face ? 0.72f : 0.9f));
    finish_sprite(sprites, image);
}

static const struct image *baked(struct sprites *sprites, struct sprite *sprite,
                                 const struct dealt_deck *deck, int picture,
                                 struct typesetter *type)
{
    if (!sprite->baked)
        bake(sprites, &sprite->image, deck, picture, type);
    sprite->baked = true;
    return &sprite->image;
}

const struct image *sprites_face(struct sprites *sprites, const struct dealt_deck *deck,
                                 int picture, struct typesetter *type)
{
    return baked(sprites, &sprites->faces[picture], deck, picture, type);
}

const struct image *sprites_thumb(struct sprites *sprites, const struct dealt_deck *deck,
                                  int picture, struct typesetter *type)
{
    return baked(sprites, &sprites->thumbs[picture], deck, picture, type);
}
