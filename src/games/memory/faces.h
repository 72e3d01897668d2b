/* The pictures of one deal at the sizes that it shows them. They are painted with the layout,
 * because decoding one would make a flip hitch. */
#pragma once

#include "games/memory/card_art.h"
#include "ui/context.h"

struct face {
    uint64_t key; /* of the picture and the sizes; 0 for none */
    struct image on_card, in_bubble;
    struct image whole; /* the card with its picture, which is cheaper to turn than the two */
    uint64_t blank;     /* the version of the blank that `whole` was painted on, or 0 */
};

/* Starts as {context}. The second of two is for a pair whose cards differ. */
struct faces {
    const struct context *context; /* for the font and colours of words */
    struct face items[MOST_PICTURES][2];
};

/* `pictures` has a bit for each picture of the table that is needed. The others are freed. */
void faces_prepare(struct faces *faces, const struct dealt_deck *deck, uint32_t pictures,
                   struct rect card, float bubble, struct offscreen *offscreen);
void faces_free(struct faces *faces);
struct face *faces_get(struct faces *faces, int picture, bool second);
/* It only copies pixels, into memory that faces_prepare has set aside. */
const struct image *face_whole(struct face *face, const struct image *blank,
                               struct offscreen *offscreen);
