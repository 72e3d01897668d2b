/* The face of a card that has text in place of a picture. */
#pragma once

#include "games/memory/view/card_art.h"

/* The first and the second cards of all pairs each have a colour, which says what to look for and
 * gives no pair away. */
argb card_words_colour(const struct theme *theme, int side);
/* A `colour` of 0 stands for black on white in these three. The first fills an image of
 * card_print_size, and the others are its parts. */
void card_draw_print_of_words(struct canvas *canvas, struct typesetter *type,
                              struct card_shape shape, const char *words, argb colour);
void card_draw_backdrop(struct canvas *canvas, struct card_shape shape, argb colour);
void card_draw_words(struct canvas *canvas, struct typesetter *type, const char *words,
                     struct rect room, float side, argb colour);
