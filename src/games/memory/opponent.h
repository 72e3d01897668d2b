/* The kiosk as a player. It knows only what it is shown. */
#pragma once

#include "games/memory/rules.h"

enum { NO_CARD = -1, UNSEEN = 254 };

struct opponent {
    int count, set_size;
    uint8_t beliefs[MOST_CARDS]; /* a picture, UNSEEN or GAP */
    uint8_t backs[MOST_CARDS];   /* where they differ, they tell the card's kind of face */
    int set_backs[LARGEST_SET];  /* how many of each a set has */
    int forgetfulness;           /* the chance, in percent, of losing each card each turn */
    struct random random;
};

/* It takes from `table` only what shows while all cards lie face down. */
void opponent_start(struct opponent *opponent, const struct memory_table *table, bool backs_differ,
                    int forgetfulness, uint64_t seed);
/* `picture` is GAP for a card that has left the table. */
void opponent_see(struct opponent *opponent, int card, int picture);
/* Of many cards that show at once, it takes in only a few. */
void opponent_glimpse(struct opponent *opponent, const struct memory_table *table, uint64_t cards);
/* It may lose track of them. */
void opponent_watch_swap(struct opponent *opponent, int a, int b);
void opponent_end_turn(struct opponent *opponent);
/* The next card of a turn in which `up` have been chosen, or NO_CARD. */
int opponent_choose(struct opponent *opponent, const int *up, int up_count);
