/* The title, the goal, the counters and the stars that can still be won. */
#pragma once

#include "seat/layout.h"
#include "seat/play/game_session.h"

/* Starts as {0}. */
struct header {
    struct roller rollers[MOST_COUNTERS];
    int stars, milestone;
    int steps; /* of the three that a little one sees */
    msec star_lost_at, milestone_at, step_at;
};

/* With `roll`, the counters move to their new values; without, they jump. */
void header_update(struct header *header, const struct game_report *report,
                   const struct journey *journey, msec now, bool roll);
void header_draw_counters(const struct header *header, const struct game_report *report,
                          const struct seat_layout *layout, struct scene *scene);
/* All that a little one gets: three stars, and the gift or the creature that they lead to. */
void header_draw_little(const struct header *header, const struct game_session *session,
                        const struct game_report *report, const struct seat_layout *layout,
                        struct scene *scene);
struct phrase header_goal(const char *game, const struct game_report *report,
                          const struct strings *strings);

/* As much of the title and the goal as a trail leaves room for. */
void header_draw_title(const char *game, const struct game_report *report,
                       const struct seat_layout *layout, bool has_trail, struct scene *scene);
