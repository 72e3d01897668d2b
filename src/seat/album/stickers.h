/* The stickers, in sets of six. The first sets are the gifts', and then each game has one of
 * prizes: its lands', and last its ending's. A sticker's number is its set's × 6 + its place. */
#pragma once

#include "records/progress.h"

enum { SET_SIZE = 6, GIFT_SETS = MOST_STICKERS / SET_SIZE, MOST_SETS = GIFT_SETS + MOST_GAMES };
enum { NO_STICKER = -1 };

static inline int prize_set(int game)
{
    return GIFT_SETS + game;
}

/* The rung that wins the prize at that place of a game's set. */
static inline int prize_rung(int place)
{
    return min_int((place + 1) * RUNGS_A_LAND, RUNGS) - 1;
}

/* These two give a bit for each place. An operator's theme may have fewer than all. */
unsigned set_places(const struct theme *theme, int set);
unsigned set_owned(const struct progress *progress, int set);
bool set_is_full(const struct theme *theme, const struct progress *progress, int set);
/* NULL while the operator's is loading. */
const struct picture *sticker_picture(const struct theme *theme, int sticker);

static inline bool sticker_is_owned(const struct progress *progress, int sticker)
{
    return set_owned(progress, sticker / SET_SIZE) >> sticker % SET_SIZE & 1;
}

/* What the next gift holds: one that the fullest set lacks, or any if none lacks one. `luck` is a
 * random number that chooses among them. */
int sticker_for_gift(const struct theme *theme, const struct progress *progress, int luck);
