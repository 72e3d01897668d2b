/* One seat's game of 2048, which the files of this folder share. */
#pragma once

#include "games/2048/goal.h"
#include "games/2048/hints.h"
#include "games/2048/view/view.h"

enum { LONGEST_HISTORY = 1024 };

struct tiles {
    const struct game_host *host;
    struct tile_settings settings; /* for the next deal */

    struct deal_choice choice; /* its stage, which Next may move on */
    struct tile_plan plan;
    bool allows_undo;
    struct tile_position start, now;
    int slides; /* those that were taken back too */
    struct tile_goal goal;
    bool just_won; /* the last move earned a result card */

    /* At a dead end the hint is Undo, for as many moves back as it takes. */
    enum { HINT_NONE, HINT_WANTED, HINT_MOVE, HINT_UNDO } hint;
    struct tile_adviser adviser;

    struct tile_view view;
    int history_length;
    struct tile_position history[LONGEST_HISTORY]; /* a ring, by number of moves */
};

static inline bool tiles_has_target(const struct tiles *tiles)
{
    return tiles_highest(&tiles->now.grid) >= tiles->plan.target;
}

/* A plain board goes on after a win. */
static inline bool tiles_is_finished(const struct tiles *tiles)
{
    return tiles->plan.twists && tiles_has_target(tiles);
}

static inline bool tiles_is_stuck(const struct tiles *tiles)
{
    return tiles_moves_left(&tiles->plan, &tiles->now) == 0 || !tiles_can_move(&tiles->now.grid);
}

/* A little one's board makes room when it is full, and her puzzle takes a wrong move back. */
static inline bool tiles_can_go_on(const struct tiles *tiles)
{
    return !tiles_is_finished(tiles) && (host_is_little(tiles->host) || !tiles_is_stuck(tiles));
}
