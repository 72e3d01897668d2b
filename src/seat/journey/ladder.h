/* Which deal a player gets: at first, after a win, from the map, when it is too hard, and in a
 * race. */
#pragma once

#include "seat/play/game_session.h"

/* One player on one game's ladder. */
struct ladder {
    struct game_session *session;
    const struct map_progress *map;
    const struct game_host *host;
};

/* The age's own deal, or the stage that a passport has reached. */
struct deal_choice ladder_first(struct ladder ladder);
/* Whether this player can be dealt that rung, at this seat and under the operator's settings. */
bool ladder_has(struct ladder ladder, int rung);
/* A twist that the player has not met comes as a lesson, in place of the stage's own board. */
struct deal_choice ladder_stage(struct ladder ladder, int rung);
/* After a win. Changes the session's choice to suit how that went. Returns true if the game goes on
 * there without a new deal. */
bool ladder_next(struct ladder ladder, const struct game_report *report);
bool ladder_has_easier(const struct game_session *session);
struct deal_choice ladder_easier(struct ladder ladder);
/* The level that the racer chose, or else the deal for their age, or else the caller's level; with
 * the caller's twists. */
struct deal_choice ladder_race(struct ladder ladder, const struct race_news *news);
/* The puzzle of that date's seed. */
struct deal_choice ladder_daily(struct ladder ladder, uint64_t seed);
