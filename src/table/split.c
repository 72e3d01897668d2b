#include "table/split.h"

/* Without a touch: time to see a result card. */
enum { AFTER_FINISH = 5 * SECOND };

bool split_counts(const struct split *split, int seat, enum seat_event_kind kind)
{
    return !split->is_on || seat == HOST || (kind != SEAT_VISIT_BEGAN && kind != SEAT_PLAYED);
}

bool split_is_over(const struct split *split, const struct races *races)
{
    return split->is_on && !(races_of_seat(races, HOST) && races_of_seat(races, GUEST));
}

msec split_joins_at(const struct split *split, const struct races *races, int seat)
{
    if (!split->is_on || seat > GUEST || split_is_over(split, races) ||
        races_of_seat(races, !seat)->phase != RACE_WAITING)
        return NEVER;
    bool has_finished = races_of_seat(races, seat)->racers[seat].place > 0;
    return has_finished ? split->touched_at[seat] + AFTER_FINISH : NEVER;
}
