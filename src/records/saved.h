/* What outlives a restart, in a bounded amount of room. */
#pragma once

#include "games/registry.h"
#include "options/changes.h"
#include "records/today.h"

enum { DAYS_KEPT = 366, BESTS_KEPT = 200 };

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

struct day {
    int date;      /* 20270104 */
    bool doubtful; /* the clock could not be trusted */
    struct usage usage;
    char other_games[128]; /* the counts of games that this build lacks, as they were stored */
};

/* A staff choice stands for as long as the INI file says what it said when the choice was made. */
struct staff_choice {
    bool made;
    int value, in_file;
};

struct staff_calibration {
    bool made;
    bool answered_ask;                /* it was made for the "ask" that the INI file has */
    struct transform matrix, in_file; /* the latter all zero for none */
};

enum choice { CHOICE_VOLUME, CHOICE_BRIGHTNESS, CHOICE_COUNT };

/* Starts as {0}. */
struct saved {
    int best_count, day_count;
    struct best bests[BESTS_KEPT]; /* the latest last */
    struct day days[DAYS_KEPT];    /* in order of date */
    struct today today;
    struct staff_choice choices[CHOICE_COUNT];
    struct staff_calibration calibration;
    struct changes changes;
    bool offered_setup; /* the first set-up has shown unasked */
    int64_t id;         /* tells its folder on a stick from a namesake's; 0 until the first Save */
    struct buffer unknown_lines; /* another version's, to be stored again */
};

extern const char *const choice_names[CHOICE_COUNT];
extern const char *const choice_settings[CHOICE_COUNT]; /* "sound.volume" */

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

/* `saved` grew from `base`, or from nothing if that is NULL. Makes it as if it grew from `found`.
 */
void saved_merge(struct saved *saved, const struct saved *base, const struct saved *found);
/* Takes the better of each score, and the busier of each day, so that twice is the same as once. */
void saved_restore(struct saved *saved, const struct saved *backup);
