/* What the result card shows between its ribbon and its keys, and beside it. */
#pragma once

#include "seat/journey/gift_view.h"
#include "seat/race/racing.h"
#include "ui/dialog/dialog.h"

/* A copy of how things stood, since the card is still leaving when the next game is dealt. */
struct result_card {
    const struct context *context;
    int game;
    struct counter counters[MOST_COUNTERS];
    bool is_tally;  /* the second counter shows in place of the visit's stars */
    bool is_little; /* it shows the chick, and no numbers */
    int stars;
    struct stars new_stars; /* those of them that fly into the totals */
    struct journey journey;
    struct prize prize;
    struct gift gift;
    struct today today;
    struct ranked_visit own;     /* its row there */
    int place;                   /* in a race; else 0 */
    const struct racing *racing; /* with a place: the others go on meanwhile */
};

/* `card` must outlive the dialog. */
void result_card_attach(const struct result_card *card, struct dialog *dialog);
void result_card_play_sounds(int stars, struct prize prize, const struct game_host *host);
