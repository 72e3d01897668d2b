/* The title, the goal, the counters and the stars that can still be won. */
#pragma once

#include "seat/layout.h"

/* Starts as {0}. */
struct header {
    struct roller rollers[MOST_COUNTERS];
    int stars, milestone;
    msec star_lost_at, milestone_at;
};

/* With `roll`, the counters move to their new values; without, they jump. */
void header_update(struct header *header, const struct game_report *report, msec now, bool roll);
void header_draw_counters(const struct header *header, const struct game_report *report,
                          const struct seat_layout *layout, struct scene *scene);
void header_draw_title(const char *game, const struct game_report *report,
                       const struct seat_layout *layout, struct scene *scene);
