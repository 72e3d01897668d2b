/* The face of a card that has text in place of a picture. */
#pragma once

#include "games/memory/card_art.h"

/* The first and the second cards of all pairs each have a colour, which says what to look for and
 * gives no pair away. */
argb card_words_colour(const struct theme *theme, int side);
/* Fills an image of card_picture_size. */
void card_paint_words(struct offscreen *offscreen, struct typesetter *type, struct card_shape shape,
                      const char *words, argb colour, struct image *image);
