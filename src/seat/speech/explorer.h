/* Fingers, for a player who listens: one that lands or slides names what it is on, and a second
 * tap there chooses it. */
#pragma once

#include "seat/state.h"

/* Sees every event first. */
void explorer_watch_corner(struct seat *seat, const struct event *event);
/* When a finger has held the Access corner for long enough, or NEVER. */
msec explorer_deadline(const struct explorer *explorer);

/* Whether the event is for explorer_input, and not for the window. */
bool explorer_takes(const struct seat *seat, const struct event *event);
struct gesture explorer_input(struct seat *seat, const struct event *event);
