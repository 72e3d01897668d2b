#include "games/memory/view/faces.h"

#include "base/hash.h"
#include "games/memory/view/card_words.h"

static void free_face(const struct faces *faces, struct face *face)
{
    if (!face->key)
        return;
    struct paint_queue *queue = sprite_cache_queue(faces->context->sprites);
    /* The first two are made from the third. */
    paint_queue_drop(queue, &face->in_bubble);
    paint_queue_drop(queue, &face->whole);
    paint_queue_drop(queue, &face->on_card);
    face->key = face->blank = 0;
}

static struct offscreen *begin(const struct faces *faces, struct point size)
{
    struct offscreen *offscreen = sprite_cache_offscreen(faces->context->sprites);
    offscreen_begin(offscreen, max_int((int)size.x, 1), max_int((int)size.y, 1));
    return offscreen;
}

static void queue(const struct faces *faces, struct offscreen *offscreen, struct image *image)
{
    paint_queue_add(sprite_cache_queue(faces->context->sprites), offscreen, image,
                    (struct paint_order){0});
}

static void queue_small(const struct faces *faces, struct face *face, bool is_photo)
{
    struct point size = point_at((float)face->on_card.width, (float)face->on_card.height);
    /* A creature leaves its corners empty, so they may reach the bubble's skin. */
    float scale = min_float(faces->bubble * (is_photo ? 0.94f : 1.02f) / hypotf(size.x, size.y), 1);
    struct offscreen *offscreen =
        begin(faces, point_at(roundf(size.x * scale), roundf(size.y * scale)));
    offscreen_draw_shrunk(offscreen, &face->on_card, offscreen_area(offscreen));
    queue(faces, offscreen, &face->in_bubble);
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
static uint64_t key_of(const struct faces *faces, struct face_subject subject, int side)
{
    const struct face_kind *kind = faces->kinds[side];
    const struct theme *theme = faces->context->theme;
    if (!subject.picture)
        return 0;
    uint64_t key = hash_mix(hash_mix(round_int(faces->card.w), faces->high_contrast),
                            round_int(faces->card.h));
    if (kind)
        key = hash_mix(hash_mix(hash_mix(key, (uintptr_t)kind), kind->colour(theme)), subject.seed);
    if (kind || subject.picture->words)
        key = hash_mix(hash_mix(key, card_words_colour(theme, side)),
                       faces->context->type->operators_font);
    return hash_mix(hash_mix(key, round_int(faces->bubble)), subject.picture->identity) | 1;
}

static void queue_face(const struct faces *faces, struct face *face, struct face_subject subject,
                       int side)
{
    const struct face_kind *kind = faces->kinds[side];
    const struct picture *picture = subject.picture;
    face->key = key_of(faces, subject, side);
    struct card_shape shape = card_shape_of(faces->card);
    struct offscreen *offscreen =
        begin(faces, kind ? card_print_size(shape) : card_picture_size(shape, picture));
    if (kind)
        kind->draw(faces, subject, shape, offscreen);
    else if (picture->words)
        card_draw_print_of_words(
            &offscreen->canvas, faces->context->type, shape, picture->words,
            faces->high_contrast ? 0 : card_words_colour(faces->context->theme, side));
    else
        card_draw_picture(offscreen, shape, picture, faces->high_contrast);
    queue(faces, offscreen, &face->on_card);
    if (!kind || side == 0)
        queue_small(faces, face, kind || picture->image.opaque);
}

void faces_drop_stale(struct faces *faces, const struct dealt_deck *deck, uint32_t pictures)
{
    for (int i = 0; i < MOST_PICTURES; i++) {
        for (int side = 0; side < LARGEST_SET; side++) {
            struct face *face = &faces->items[i][side];
            if (face->key && (!(pictures >> i & 1) ||
                              face->key != key_of(faces, subject_of(faces, deck, i, side), side)))
                free_face(faces, face);
        }
    }
}

void faces_free(struct faces *faces)
{
    for (int i = 0; i < LARGEST_SET * MOST_PICTURES; i++)
        free_face(faces, &faces->items[i / LARGEST_SET][i % LARGEST_SET]);
}

static int side_shown(const struct faces *faces, const struct dealt_deck *deck, int picture,
                      int side)
{
    return subject_of(faces, deck, picture, side).picture ? side : 0;
}

bool faces_has(const struct faces *faces, const struct dealt_deck *deck, int picture, int side)
{
    return faces->items[picture][side_shown(faces, deck, picture, side)].key != 0;
}

struct face *faces_get(struct faces *faces, const struct dealt_deck *deck, int picture, int side)
{
    side = side_shown(faces, deck, picture, side);
    struct face *face = &faces->items[picture][side];
    struct face_subject subject = subject_of(faces, deck, picture, side);
    if (!face->key && subject.picture)
        queue_face(faces, face, subject, side);
    return face;
}

const struct image *faces_whole(const struct faces *faces, struct face *face,
                                const struct image *blank)
{
    if (face->blank == blank->version)
        return &face->whole;
    face->blank = blank->version;
    struct offscreen *offscreen = begin(faces, point_at(faces->card.w, faces->card.h));
    struct rect card = offscreen_area(offscreen);
    struct rect place = rect_around(rect_centre(card_shape_of(card).top),
                                    (float)face->on_card.width, (float)face->on_card.height);
    draw_image(&offscreen->canvas, blank, card, 1);
    draw_image(&offscreen->canvas, &face->on_card,
               rect_at(floorf(place.x), floorf(place.y), place.w, place.h), 1);
    queue(faces, offscreen, &face->whole);
    return &face->whole;
}
