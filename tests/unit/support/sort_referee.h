/* Colour Sort's rules and a search, written apart from the game's to check them. Both work on the
 * text that `load` takes, with four units of each colour. */
#pragma once

#include <stdbool.h>

enum { REFEREE_BOTTLES = 12 };

struct referee_units {
    char of[REFEREE_BOTTLES][4]; /* letters from the bottom up, then zeros */
};

struct referee {
    bool is_match;
    int count, sun;
    struct referee_units units;
    int holds[REFEREE_BOTTLES];
    char curtain[REFEREE_BOTTLES], flower[REFEREE_BOTTLES];
    bool ice[REFEREE_BOTTLES];
};

struct referee referee_for(const char *position, bool is_match);
/* Returns false, and changes nothing, if the pour is not allowed. */
bool referee_pour(struct referee *referee, int from, int to);
bool referee_is_won(const struct referee *referee);
bool referee_can_win_within(const struct referee *referee, int moves);
