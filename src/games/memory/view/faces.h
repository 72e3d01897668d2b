/* The pictures of one deal at the sizes that it shows them. They are queued while the cards are
 * dealt, because decoding one would make a flip hitch. */
#pragma once

#include "games/memory/view/card_art.h"
#include "ui/context.h"
#include "ui/sprites.h"

struct face {
    uint64_t key; /* of the picture and the sizes; 0 for none */
    struct image on_card, in_bubble;
    struct image whole; /* the card with its picture, which is cheaper to turn than the two */
    uint64_t blank;     /* the version of the blank that `whole` was queued with, or 0 */
};

/* What the cards of one set stand for. */
struct face_subject {
    const struct picture *picture;
    int index;     /* of the set on the table, from 0 */
    uint64_t seed; /* of the deal */
};

struct faces;

/* A face that a twist shows in place of the deck's picture. It has a back of its own. */
struct face_kind {
    const char *noun; /* a string's key, for speech */
    argb (*colour)(const struct theme *theme);
    emblem_painter *emblem;
    /* On a canvas of card_print_size. */
    void (*draw)(const struct faces *faces, struct face_subject subject, struct card_shape shape,
                 struct offscreen *offscreen);
    /* `name` is the picture's, packed. */
    void (*tell)(struct face_subject subject, const struct buffer *name, struct buffer *out);
};

/* Starts as {context}. */
struct faces {
    const struct context *context; /* for the font and colours of words */
    /* NULL for the deck's own. A found card of any kind turns into the first. */
    const struct face_kind *kinds[LARGEST_SET];
    uint64_t seed;
    struct rect card;
    float bubble;
    bool high_contrast;
    struct face items[MOST_PICTURES][LARGEST_SET];
};

/* Frees all but the `pictures` that have a bit, and still fit the deck, the sizes and the contrast.
 */
void faces_drop_stale(struct faces *faces, const struct dealt_deck *deck, uint32_t pictures);
void faces_free(struct faces *faces);
bool faces_has(const struct faces *faces, const struct dealt_deck *deck, int picture, int side);
/* Queues it if need be. The first side stands in for one that the set does not have. */
struct face *faces_get(struct faces *faces, const struct dealt_deck *deck, int picture, int side);
struct face_subject faces_subject(const struct faces *faces, const struct dealt_deck *deck,
                                  int picture);
const struct image *faces_whole(const struct faces *faces, struct face *face,
                                const struct image *blank);
