/* A kiosk of one seat, cut in two for a race. The second seat is a guest in the first one's visit,
 * and both are in every race. */
#pragma once

#include "seat/seat.h"
#include "table/races.h"

enum { HOST = 0, GUEST = 1 };

/* {0} is not split. */
struct split {
    bool is_on;
    msec touched_at[2];
};

/* Whether it belongs in the records. The visit and its minutes are counted once, by the host. */
bool split_counts(const struct split *split, int seat, enum seat_event_kind kind);
/* Whether one of the two has left. */
bool split_is_over(const struct split *split, const struct races *races);
/* When a half that has finished joins the rematch that the other is waiting for, or NEVER. */
msec split_joins_at(const struct split *split, const struct races *races, int seat);
