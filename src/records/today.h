/* One day's best visits, its puzzles and its count of rewards. A visit is an animal and a number,
 * and nothing else. */
#pragma once

#include "games/registry.h"

enum { TODAYS_PLACES = 5, AVATAR_COUNT = 12, MOST_VISIT_STARS = 99999, MOST_SOLVERS = 99999 };

/* In the order of a theme's avatars. */
extern const char *const avatar_names[AVATAR_COUNT];

struct ranked_visit {
    int avatar, stars;
};

/* Of one game's puzzle of the day. */
struct solvers {
    int count;
    int fewest_moves; /* 0 until somebody has needed no hint */
};

/* Starts as {date}. */
struct today {
    int date; /* 20270104 */
    int rewards;
    int count;
    struct ranked_visit best[TODAYS_PLACES]; /* most stars first; of equals, the earlier */
    struct solvers solvers[MOST_GAMES];
};

/* Its place from 0, or -1. */
int today_place_of(const struct today *today, int avatar);
/* An animal has one place at most. Returns whether the list changed. */
bool today_offer(struct today *today, struct ranked_visit visit);
void solvers_add(struct solvers *solvers, struct solvers more);
