#include "games/memory/view/faces.h"

#include "base/hash.h"
#include "games/memory/view/card_words.h"

static void free_face(struct face *face)
{
    image_free(&face->on_card);
    image_free(&face->in_bubble);
    image_free(&face->whole);
    face->key = 0;
}

static void paint_small(struct face *face, bool is_photo, float bubble, struct offscreen *offscreen)
{
    struct point size = point_at((float)face->on_card.width, (float)face->on_card.height);
    /* A creature leaves its corners empty, so they may reach the bubble's skin. */
    float scale = min_float(bubble * (is_photo ? 0.94f : 1.02f) / hypotf(size.x, size.y), 1);
    struct image *image = &face->in_bubble;
    image_reset(image, max_int(round_int(size.x * scale), 1),
                max_int(round_int(size.y * scale), 1));
    offscreen_begin(offscreen, image);
    const struct picture large = {PICTURE_PIXELS, face->on_card, .size = size};
    offscreen_draw_picture(offscreen, &large,
                           rect_at(0, 0, (float)image->width, (float)image->height));
    offscreen_paint(offscreen, image);
}

struct face_subject faces_subject(const struct faces *faces, const struct dealt_deck *deck,
                                  int picture)
{
    return (struct face_subject){dealt_deck_pair(deck, picture)->pictures[0], picture, faces->seed};
}

/* Its `picture` is NULL if there is no such face. */
static struct face_subject subject_of(const struct faces *faces, const struct dealt_deck *deck,
                                      int picture, int side)
{
    struct face_subject subject = faces_subject(faces, deck, picture);
    if (side > 0 && !faces->kinds[side])
        subject.picture = side == 1 ? dealt_deck_pair(deck, picture)->pictures[1] : NULL;
    return subject;
}

/* 0 for no picture. */
static uint64_t key_of(const struct faces *faces, struct face_subject subject, int side,
                       struct rect card, float bubble)
{
    const struct face_kind *kind = faces->kinds[side];
    const struct theme *theme = faces->context->theme;
    if (!subject.picture)
        return 0;
    uint64_t key = hash_mix(hash_mix(round_int(card.w), faces->high_contrast), round_int(card.h));
    if (kind)
        key = hash_mix(hash_mix(hash_mix(key, (uintptr_t)kind), kind->colour(theme)), subject.seed);
    if (kind || subject.picture->words)
        key = hash_mix(hash_mix(key, card_words_colour(theme, side)),
                       faces->context->type->operators_font);
    return hash_mix(hash_mix(key, round_int(bubble)), subject.picture->identity) | 1;
}

static void paint(const struct faces *faces, struct face *face, struct face_subject subject,
                  int side, struct rect card, float bubble, struct offscreen *offscreen)
{
    const struct face_kind *kind = faces->kinds[side];
    const struct picture *picture = subject.picture;
    face->key = key_of(faces, subject, side, card, bubble);
    face->blank = 0;
    image_reset(&face->whole, max_int((int)card.w, 1), max_int((int)card.h, 1));
    struct card_shape shape = card_shape_of(card);
    struct point size = kind ? card_print_size(shape) : card_picture_size(shape, picture);
    image_reset(&face->on_card, (int)size.x, (int)size.y);
    if (kind)
        kind->paint(faces, subject, shape, offscreen, &face->on_card);
    else if (picture->words)
        card_paint_words(offscreen, faces->context->type, shape, picture->words,
                         faces->high_contrast ? 0 : card_words_colour(faces->context->theme, side),
                         &face->on_card);
    else
        card_paint_picture(offscreen, shape, picture, faces->high_contrast, &face->on_card);
    if (!kind || side == 0)
        paint_small(face, kind || picture->image.opaque, bubble, offscreen);
}

void faces_prepare(struct faces *faces, const struct dealt_deck *deck, uint32_t pictures,
                   struct rect card, float bubble, struct offscreen *offscreen)
{
    /* All that is stale goes first, so that two deals never take memory at once. */
    struct face_subject wanted[MOST_PICTURES][LARGEST_SET] = {0};
    for (int i = 0; i < MOST_PICTURES; i++) {
        for (int side = 0; side < LARGEST_SET; side++) {
            if (pictures >> i & 1)
                wanted[i][side] = subject_of(faces, deck, i, side);
            if (faces->items[i][side].key != key_of(faces, wanted[i][side], side, card, bubble))
                free_face(&faces->items[i][side]);
        }
    }
    for (int i = 0; i < MOST_PICTURES; i++)
        for (int side = 0; side < LARGEST_SET; side++)
            if (wanted[i][side].picture && !faces->items[i][side].key)
                paint(faces, &faces->items[i][side], wanted[i][side], side, card, bubble,
                      offscreen);
}

void faces_free(struct faces *faces)
{
    for (int i = 0; i < LARGEST_SET * MOST_PICTURES; i++)
        free_face(&faces->items[i / LARGEST_SET][i % LARGEST_SET]);
}

struct face *faces_get(struct faces *faces, int picture, int side)
{
    return &faces->items[picture][faces->items[picture][side].key ? side : 0];
}

const struct image *face_whole(struct face *face, const struct image *blank,
                               struct offscreen *offscreen)
{
    struct image *whole = &face->whole;
    if (face->blank == blank->version)
        return whole;
    face->blank = blank->version;
    image_reset(whole, whole->width, whole->height);
    struct canvas *canvas = offscreen_begin(offscreen, whole);
    struct rect card = rect_at(0, 0, (float)whole->width, (float)whole->height);
    struct rect place = rect_around(rect_centre(card_shape_of(card).top),
                                    (float)face->on_card.width, (float)face->on_card.height);
    draw_image(canvas, blank, card, 1);
    draw_image(canvas, &face->on_card, rect_at(floorf(place.x), floorf(place.y), place.w, place.h),
               1);
    offscreen_paint(offscreen, whole);
    return whole;
}
