/* What one visit collects in all its games: stars, stickers and the operator's reward. */
#pragma once

#include "base/random.h"
#include "content/brand.h"
#include "options/calendar.h"
#include "options/options.h"
#include "records/records.h"
#include "seat/album/stickers.h"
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

/* A bit for each animal that visits have: those that are being played, and those that are kept. */
struct avatars {
    unsigned playing, kept;
};

/* {0} is no visit. */
struct journey {
    int avatar;
    /* In Today. It is another if a passport's animal was there already, and for the second half of
     * a split screen, which has the first one's. */
    int listed_avatar;
    int luck, newest_sticker; /* the first chooses its gifts */
    struct stars stars;
    struct random random; /* for its voucher's code */
    int wins, gifts;      /* the latter without prizes */
    int race_gifts;       /* how many of the gifts were for a match of races, and not for wins */
    struct voucher voucher;
    struct progress progress;
    uint8_t prizes_had[MOST_GAMES]; /* a bit for each that needs no handing over any more */
    bool has_passport;
    struct passport passport; /* as the records were last told */
};

/* Today's best visits. Not for use while drawing: reading the calendar allocates. */
static inline struct today today_now(const struct context *context)
{
    return records_today(context->records, calendar_read(context->calendar, context->now).date);
}

static inline unsigned journey_avatars(const struct journey *journey)
{
    return 1u << journey->avatar | 1u << journey->listed_avatar;
}

/* Its animal is none of those that are among today's best, or `taken`. */
struct journey journey_begin(const struct today *today, struct avatars taken,
                             struct random *random);
/* Changes to a passport's animal, as far as that leaves every visit's distinct. */
void journey_ask_avatar(struct journey *journey, int avatar, const struct today *today,
                        struct avatars others);
/* From a passport. The prizes that come with it were handed over on another day. */
void journey_add_progress(struct journey *journey, const struct progress *progress);
void journey_earn(struct journey *journey, struct earning earning, const struct game_host *host);
/* A visit earns one voucher, and a day may have a limit. Not for use while drawing. */
struct offer journey_offer(const struct journey *journey, const struct context *context);
/* Takes it, if it is due. */
bool journey_take_voucher(struct journey *journey, int game, const struct game_host *host);

bool journey_owes_gift(const struct journey *journey);
/* What the next gift holds, and the same to hand it over. */
int journey_next_sticker(const struct journey *journey, const struct theme *theme);
int journey_take_gift(struct journey *journey, const struct theme *theme);
/* The first of a game's prizes that is won but not handed over, or NO_STICKER; and the same to hand
 * it over. */
int journey_owed_prize(const struct journey *journey, int game, const struct context *context);
int journey_take_prize(struct journey *journey, int game, const struct context *context);
/* From 1 to WINS_PER_GIFT. */
int journey_wins_to_gift(const struct journey *journey);
