/* The pairs of cards that Memory deals from. It never changes once loaded, so any thread may hold
 * it. */
#pragma once

#include "content/deck_captions.h"
#include "gfx/picture.h"

enum { MOST_PAIRS = 200 };

enum photo_shape { SHAPES_MIXED, SHAPES_UPRIGHT, SHAPES_LYING };

struct deck_pair {
    struct picture *pictures[2]; /* the second is NULL if both cards look the same */
    struct captions captions;
    int line, columns[2]; /* where the deck's file has the cards */
    int group; /* pairs that share a text, as two sums may their answer, have the first one's place
                */
};

struct deck {
    struct deck_pair pairs[MOST_PAIRS];
    int count;
    int own_count;   /* the first so many are the folder's own, and the rest its subfolders' */
    char *file;      /* its deck.csv or deck.ini, or NULL for a mere folder of pictures */
    int heading_row; /* of a deck.csv */
    int group_count; /* a game has at most one pair of each group */
    int longest_caption;
    bool is_builtin;
    struct picture *back; /* or NULL */
    argb colour;          /* of the back, or 0 */
};

struct deck *deck_create(void);
/* Both take NULL. */
struct deck *deck_hold(struct deck *deck);
void deck_release(struct deck *deck);

/* While it is being loaded. Takes over what the pair holds, and sets its group. */
void deck_add(struct deck *deck, struct deck_pair pair);

enum photo_shape deck_shape(const struct deck *deck);
bool deck_has_unlike_pairs(const struct deck *deck);
/* The length of its longest caption in any language; 0 if it has none. */
int deck_longest_caption(const struct deck *deck);
/* Adds a warning for each card and caption in these languages that the fonts cannot draw, and a
 * fault for each whose language is a mistake. */
void deck_check_captions(const struct deck *deck, const struct language_list *languages,
                         struct typesetter *type, struct faults *faults);
