/* A seat's part in a race: the latest news, the countdown, and where the animals are drawn. */
#pragma once

#include "seat/race/news.h"

enum { COUNTDOWN_SECONDS = 3 };

/* Starts as {seat}. */
struct racing {
    int seat;
    struct race_news news;
    int count; /* the countdown's number; 0 once the race is on */
    struct tween progress[MOST_SEATS];
    struct tween lead[MOST_SEATS]; /* how many each is ahead of */
    msec joined_at[MOST_SEATS];
    msec invited_at;
};

bool race_news_equals(const struct race_news *a, const struct race_news *b);
void racing_use_news(struct racing *racing, const struct race_news *news,
                     const struct game_host *host);
/* Unless the table knows it already. */
void racing_post_progress(const struct racing *racing, float progress, bool has_won,
                          const struct game_host *host);
void racing_leave(struct racing *racing);
/* Returns true, once, as the countdown ends. */
bool racing_tick(struct racing *racing, const struct game_host *host);
msec racing_deadline(const struct racing *racing);

static inline bool racing_is_on(const struct racing *racing)
{
    return racing->news.phase != RACE_NONE;
}

/* The board is hidden meanwhile. */
static inline bool racing_is_at_start(const struct racing *racing)
{
    return racing->news.phase == RACE_WAITING || racing->count > 0;
}

/* From 1; 0 unless this seat has finished. */
static inline int racing_place(const struct racing *racing)
{
    return racing->news.racers[racing->seat].place;
}
