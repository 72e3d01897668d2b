/* What one visit collects in all its games: stars, stickers and the operator's reward. */
#pragma once

#include "base/random.h"
#include "content/brand.h"
#include "options/calendar.h"
#include "options/options.h"
#include "records/progress.h"
#include "records/records.h"
#include "seat/journey/worth.h"

enum { WINS_PER_GIFT = 3 };

/* Stars that a game has just earned. */
struct earning {
    struct stars stars;
    bool is_win;
};

/* What one result card hands over. */
struct prize {
    bool has_gift, has_voucher;
};

/* The operator's prize, while it can be earned; else {0}. */
struct offer {
    const struct picture *picture;
    int stars;
};

/* {0} is no visit. */
struct journey {
    int avatar, first_sticker;
    int listed_avatar; /* in Today; both halves of a split screen have the first one's */
    struct stars stars;
    struct random random; /* for its voucher's code */
    int wins, gifts;
    int race_gifts; /* how many of the gifts were for a match of races, and not for wins */
    struct voucher voucher;
    struct progress progress;
};

/* Today's best visits. Not for use while drawing: reading the calendar allocates. */
static inline struct today today_now(const struct context *context)
{
    return records_today(context->records, calendar_read(context->calendar, context->now).date);
}

/* Its animal is none of those that are among today's best, or have their bit in `taken`. */
struct journey journey_begin(const struct today *today, unsigned taken, struct random *random);
void journey_earn(struct journey *journey, struct earning earning, const struct game_host *host);
/* A visit earns one voucher, and a day may have a limit. Not for use while drawing. */
struct offer journey_offer(const struct journey *journey, const struct context *context);
/* These two take what is due. */
bool journey_take_voucher(struct journey *journey, int game, const struct game_host *host);
struct prize journey_take_prize(struct journey *journey, int game, const struct game_host *host);
bool journey_owes_gift(const struct journey *journey);
/* From 1 to WINS_PER_GIFT. */
int journey_wins_to_gift(const struct journey *journey);
