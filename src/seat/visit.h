/* A visit's timers. It lasts from somebody's first touch until they walk away, their turn is up,
 * or the kiosk closes. */
#pragma once

#include "options/options.h"

/* {0} is no visit. */
struct visit {
    bool going;
    msec began_at, touched_at, counted_to;
    msec closes_at; /* NEVER within the opening hours */
    bool warned;    /* that it ends at `ends_at`, whatever the player does */
    msec ends_at;
    bool was_prolonged;
    int first_game; /* an index into all_games */
};

enum visit_step { VISIT_GOES_ON, VISIT_IDLE, VISIT_TURN_ENDING, VISIT_CLOSING, VISIT_OVER };

struct visit visit_begin(int game, msec now);
/* Returns how many more seconds of play there are to count. */
int64_t visit_touch(struct visit *visit, msec now);
/* Returns true if the kiosk was closing and is open again. */
bool visit_follow_hours(struct visit *visit, const struct kiosk_settings *options, bool open,
                        msec now);
/* Puts off its end, to show a result card. Returns false if it has done that before. */
bool visit_prolong(struct visit *visit, msec now);
/* For new settings, under which a warning may no longer hold. */
void visit_forget_warning(struct visit *visit);

/* In both, `idle_ends_at` is the end of the countdown of "Still playing?", or NEVER. */
enum visit_step visit_tick(struct visit *visit, const struct kiosk_settings *options,
                           msec idle_ends_at, msec now);
msec visit_deadline(const struct visit *visit, const struct kiosk_settings *options,
                    msec idle_ends_at, msec now);
