/* What the table tells a seat about races. */
#pragma once

#include "games/game.h"
#include "options/table_settings.h"

enum race_phase {
    RACE_NONE,
    RACE_WAITING, /* for somebody to join */
    RACE_RUNNING, /* from the start of the countdown */
};

enum { WINS_A_MATCH = 2 }; /* races run as best of three */

/* `level` is the caller's, for racers who have none of their own. */
struct race_deal {
    int game; /* an index into all_games */
    enum level level;
    uint64_t seed;
    unsigned twists; /* of the caller's deal */
};

struct racer {
    bool is_on_track; /* one who has finished stays there after leaving */
    int avatar;
    float progress;
    int place; /* from 1; 0 until they finish */
    int wins;  /* in this match, this race included */
};

/* {0} is neither a race nor an invitation. */
struct race_news {
    enum race_phase phase;
    struct race_deal deal;
    msec waits_until;                /* NEVER if it does not give up */
    msec starts_at;                  /* for this seat */
    struct racer racers[MOST_SEATS]; /* by seat */

    struct {
        bool is_open;
        int game;
        int seat, avatar; /* of whoever called the race */
        bool asks_who;    /* the caller has said who is playing, so those who join are asked too */
    } invitation;
};

static inline int most_race_wins(const struct racer racers[MOST_SEATS])
{
    int most = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        most = max_int(most, racers[seat].wins);
    return most;
}

static inline bool race_is_behind(const struct race_news *news, int seat)
{
    return news->racers[seat].wins < most_race_wins(news->racers);
}
