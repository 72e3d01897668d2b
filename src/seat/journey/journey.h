/* What one visit collects in all its games: stars, stickers and the operator's reward. */
#pragma once

#include "base/random.h"
#include "content/brand.h"
#include "options/calendar.h"
#include "options/options.h"
#include "records/records.h"
#include "seat/journey/worth.h"

enum { WINS_PER_GIFT = 3 };

/* Stars that a game has just earned. */
struct earning {
    struct stars stars;
    bool is_win;
};

struct reward {
    int number;             /* of the day, from 1; 0 for no reward */
    struct local_time time; /* its date is 0 if the clock cannot be trusted */
};

/* What one result card hands over. */
struct prize {
    bool has_gift;
    struct reward reward;
};

/* {0} is no visit. */
struct journey {
    int avatar, first_sticker;
    int listed_avatar; /* in Today; both halves of a split screen have the first one's */
    struct stars stars;
    int wins, gifts;
    bool was_rewarded;
};

/* Today's best visits. Not for use while drawing: reading the calendar allocates. */
static inline struct today today_now(const struct context *context)
{
    return records_today(context->records, calendar_read(context->calendar, context->now).date);
}

/* Its animal is none of those that are among today's best, or have their bit in `taken`. */
struct journey journey_begin(const struct today *today, unsigned taken, struct random *random);
void journey_earn(struct journey *journey, struct earning earning, const struct game_host *host);
/* Takes the gift and the reward, if they are due. */
struct prize journey_take_prize(struct journey *journey, int game, const struct game_host *host);
/* From 1 to WINS_PER_GIFT. */
int journey_wins_to_gift(const struct journey *journey);
