/* A board as text: "abab,baba,", or with twists "aaa,bba,bb:curtain=a". */
#pragma once

#include "base/buffer.h"
#include "games/sort/board.h"

/* `letters` gives each colour's letter. */
struct sort_letters {
    char of[MOST_COLOURS];
};

struct sort_letters sort_default_letters(void);
/* The capacity is the number of units of each colour. Leaves `board->rules` alone. */
bool sort_parse(const char *text, struct sort_board *board, struct sort_letters *letters,
                struct buffer *error);
void sort_print(const struct sort_board *board, const struct sort_letters *letters,
                bool with_twists, struct buffer *out);
