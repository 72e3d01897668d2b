/* The puzzle of the day: its seed, and who has solved it at this kiosk. */
#pragma once

#include "seat/play/game_session.h"

/* The same on every kiosk. */
uint64_t daily_seed(int date, const struct game *game);
/* Of the puzzle that the session was dealt last. */
struct solvers daily_solvers(const struct game_session *session, const struct context *context);
/* For its key; empty while nobody has solved today's. Not for use while drawing. */
struct phrase daily_summary(int game, const struct context *context, const struct strings *strings);
/* In the trail, without words. */
void daily_draw(struct solvers solvers, struct rect room, struct scene *scene);
