/* Decides what a seat says aloud. It compares the seat with what has been said already, so nothing
 * else needs to know that speech is on. */
#pragma once

#include "seat/state.h"

/* Once every seat has settled. */
void announce_changes(struct seat *seat);
