/* Cards that turn up for a while without being chosen. No glimpse runs out unseen. */
#pragma once

#include "games/memory/state.h"

/* It takes the place of any other. */
void glimpse_ask(struct round *round, struct glimpse_plan plan);
/* The board is out of sight, so one that has not had its time will begin again. */
void glimpse_interrupt(struct round *round);
void glimpse_note_choice(struct round *round, int card);
void glimpse_advance(struct round *round);
msec glimpse_deadline(const struct round *round);

/* It is yet to come, or has not had its time. */
bool glimpse_is_running(const struct round *round);

/* A slow player, or one who listens, has it until the next choice. */
static inline bool glimpse_is_held(const struct round *round)
{
    return round->host->is_slow || round->host->speech;
}
