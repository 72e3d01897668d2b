/* Which deal a player gets: at first, after a win, when it is too hard, and in a race. */
#pragma once

#include "seat/game_session.h"

struct deal_choice ladder_first(const struct game_session *session, enum age age);
/* After a win. Changes the session's choice to suit how that went, and a board in `area`. Returns
 * true if the game goes on there without a new deal. */
bool ladder_next(struct game_session *session, const struct game_report *report,
                 const struct game_host *host, struct rect area, const struct ui_scale *scale);
/* Returns false if there is no easier deal. */
bool ladder_easier(const struct game_session *session, struct deal_choice *easier);
/* The level that the racer chose, or else the deal for their age, or else the caller's level. */
struct deal_choice ladder_race(const struct game_session *session, enum age age,
                               const struct race_news *news, int seat, struct rect area,
                               const struct ui_scale *scale);
