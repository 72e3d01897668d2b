/* The kiosk as a player. It never gets the table: it knows only what it is shown. */
#pragma once

#include "games/memory/rules.h"

enum { NO_CARD = -1, UNSEEN = 254 };

struct opponent {
    int count;
    uint8_t beliefs[MOST_CARDS]; /* a picture, UNSEEN or GAP */
    int forgetfulness;           /* the chance, in percent, of losing each card each turn */
    struct random random;
};

void opponent_start(struct opponent *opponent, int count, int forgetfulness, uint64_t seed);
/* `picture` is GAP for a card that has left the table. */
void opponent_see(struct opponent *opponent, int card, int picture);
void opponent_end_turn(struct opponent *opponent);
/* `first` is the card that is already up, or NO_CARD. */
int opponent_choose(struct opponent *opponent, int first);
