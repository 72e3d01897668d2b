/* What a win is worth: for the visit, for Today, for a record and for a reward. */
#pragma once

#include <stdbool.h>

/* A stage as it stands. 2048 earns stars before it is won. */
struct outcome {
    int stars; /* after hints have taken theirs */
    bool is_won;
    bool has_running_score; /* one that grows with every move, won or not */
    bool is_shared;         /* with a second player or the robot */
    bool is_race, is_loaded, is_hinted;
    bool is_little;      /* the chick's, whose rules are kinder */
    bool is_below_level; /* the operator's */
};

struct stars {
    int visit, today, reward;
};

struct worth {
    struct stars stars;
    bool keeps_score; /* the score is stored if it is the best */
    bool is_record;   /* and is then a record */
};

struct worth worth_of(struct outcome outcome);
/* A stage counts once, with its best stars. Raises `paid` to `earned`, and returns the rise. */
struct stars stars_top_up(struct stars *paid, struct stars earned);
