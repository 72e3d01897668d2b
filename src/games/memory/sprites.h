/* Card backs and faces, each drawn once into an image that can then turn in perspective. */
#pragma once

#include "content/deck.h"
#include "games/memory/builtin_decks.h"
#include "games/memory/rules.h"
#include "gfx/renderer.h"
#include "text/text.h"

/* What each picture of the table shows. */
struct dealt_deck {
    const struct builtin_deck *builtin;
    struct deck *photos;          /* NULL for none */
    uint8_t order[MOST_PICTURES]; /* the photos come first, then the built-in pictures */
};

struct sprite {
    struct image image;
    bool baked;
};

/* Starts as {0}. */
struct sprites {
    int width, height, thumb_side;
    struct sprite back, faces[MOST_PICTURES], thumbs[MOST_PICTURES];
    struct canvas canvas;
    struct renderer *renderer;
};

/* Chooses pictures at random; with no `random`, takes them in the deck's order. */
void dealt_deck_shuffle(struct dealt_deck *deck, struct random *random);

/* Forgets every image, and sets memory aside for `pictures` faces, so that no frame need allocate.
 */
void sprites_reset(struct sprites *sprites, int width, int height, int thumb_side, int pictures);

void sprites_free(struct sprites *sprites);
const struct image *sprites_back(struct sprites *sprites);
const struct image *sprites_face(struct sprites *sprites, const struct dealt_deck *deck,
                                 int picture, struct typesetter *type);
const struct image *sprites_thumb(struct sprites *sprites, const struct dealt_deck *deck,
                                  int picture, struct typesetter *type);

float card_radius(struct rect card);
void draw_card_back(struct canvas *canvas, struct rect card);
/* Returns the part inside its border. */
struct rect draw_card_blank(struct canvas *canvas, struct rect card);
