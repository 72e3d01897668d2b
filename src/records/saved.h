/* What outlives a restart, in a bounded amount of room. */
#pragma once

#include "games/registry.h"
#include "options/changes.h"
#include "records/passports.h"
#include "records/today.h"
#include "records/vouchers.h"

enum { DAYS_KEPT = 366, BESTS_KEPT = 200, MOST_REPLACED = 8 };

struct best {
    int game; /* an index into all_games */
    enum level level;
    struct rules rules; /* empty in format 1 */
    int64_t score;
};

/* A game's part of the counts that are not by nature a game's. A visit is its first game's. */
struct share {
    int64_t visits, seconds, rewards;
};

struct usage {
    int64_t visits, seconds;
    int64_t games[MOST_GAMES], wins[MOST_GAMES];
    int64_t rewards;
    struct share shares[MOST_GAMES]; /* format 1 has none, so they may add up to less */
};

/* A date has two of these if the clock was set in the course of it. */
struct day {
    int date;      /* 20270104 */
    bool doubtful; /* the clock could not be trusted */
    struct usage usage;
    char other_games[128]; /* the counts of games that this build lacks, as they were stored */
};

/* Wrong PINs in a row, and when the wait for the last one ends, in milliseconds since 1970. */
struct pin_tries {
    int count;
    msec until;
};

/* Starts as {0}. */
struct saved {
    int best_count, day_count;
    struct best bests[BESTS_KEPT]; /* the latest last */
    struct day days[DAYS_KEPT];    /* in order of date */
    struct today today;
    struct vouchers vouchers;
    struct passports passports;
    struct changes changes;
    struct pin_tries pin_tries;
    bool offered_setup; /* the first set-up has shown unasked */
    int64_t id;         /* tells its folder on a stick from a namesake's; 0 until the first Save */
    int64_t
        replaced[MOST_REPLACED]; /* the ids of the kiosks whose counts it took over, latest first */
    int format;                  /* that it was read from */
    struct buffer unknown_lines; /* another version's, to be stored again */
};

void saved_clear(struct saved *saved);
/* For one on the heap. Takes NULL. */
void saved_destroy(struct saved *saved);

/* These three find a record by the game, level and rules of `best`. */
int64_t saved_best_score(const struct saved *saved, const struct best *best);
/* Removes it, and gives `best` its score. Returns false if there is none. */
bool saved_take_best(struct saved *saved, struct best *best);
/* Returns whether `best` is a new record. The oldest makes room if need be. */
bool saved_offer_best(struct saved *saved, const struct best *best);

/* `sign` is 1, or -1 to take away. */
void usage_add(struct usage *total, const struct usage *usage, int sign);
/* Adds to the counts of its date. docs/saved-state.md says which day makes room. */
void saved_add_day(struct saved *saved, const struct day *day, int sign);
/* All that was counted on a date, whether or not the clock could be trusted. */
struct usage saved_usage_on(const struct saved *saved, int date);
void saved_add_replaced(struct saved *saved, int64_t id);

/* `saved` grew from `base`, or from nothing if that is NULL. Makes it as if it grew from `found`.
 */
void saved_merge(struct saved *saved, const struct saved *base, const struct saved *found);
/* Takes the better of each score, and adds the vouchers, the passports and the days. Where the two
 * may share counts already, it takes the busier of each day instead, so that twice is the same as
 * once. */
void saved_restore(struct saved *saved, const struct saved *backup);
