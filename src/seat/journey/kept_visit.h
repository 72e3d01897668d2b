/* A visit that has timed out waits a while at its seat, since its player may only have looked away.
 */
#pragma once

#include "seat/state.h"

/* Sets the visit aside, if it timed out and anything was played in it. Call it as the visit ends.
 */
void kept_visit_keep(struct seat *seat);
/* Whether the present visit may give way to it. */
bool kept_visit_is_offered(const struct seat *seat);
void kept_visit_resume(struct seat *seat);
void kept_visit_drop(struct seat *seat);

static inline msec kept_visit_deadline(const struct seat *seat)
{
    return seat->kept ? seat->kept->until : NEVER;
}
