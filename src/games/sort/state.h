/* One game of Colour Sort. play.c changes it, and game.c and speech.c read it. */
#pragma once

#include "games/sort/dealer.h"
#include "games/sort/hints.h"
#include "games/sort/history.h"
#include "games/sort/notation.h"
#include "games/sort/view/view.h"

enum hint_state { HINT_NONE, HINT_WANTED, HINT_SHOWN, HINT_UNSOLVABLE };

struct sort {
    const struct game_host *host;
    struct sort_settings settings;
    struct sort_board dealt, board;
    struct sort_board hinted; /* asking about it again costs nothing */
    struct sort_letters letters;
    struct sort_cover cover;
    struct sort_occasion occasion;
    int moves, selected, hints_shown;
    int carried; /* the bottle that a finger has dragged out of its place */
    int tugged;  /* one that a finger drags, and that has refused to move */
    bool stuck;
    msec takes_back_at; /* a pour into a dead end; else NEVER */
    enum hint_state hint;
    struct hints hints;
    struct sort_view view;
    struct sort_history history;
};

/* How the game treats a player of some age. */
struct sort_manners {
    bool pours_onto_same;      /* as in struct sort_player */
    bool takes_back_dead_ends; /* so that nothing can be lost */
    bool lifts_only_to_pour;   /* and in a warm-up the bottle stays up */
    bool explains_empty;       /* in words */
};

static inline struct sort_manners sort_manners_of(const struct game_host *host)
{
    static const struct sort_manners little = {true, true, true, false};
    static const struct sort_manners usual = {.explains_empty = true};
    return host_is_little(host) ? little : usual;
}
