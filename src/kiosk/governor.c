#include "kiosk/governor.h"

#include "base/log.h"

/* A stretch is two seconds of movement at the usual rate. Three bad ones close together are a step,
 * so one stall, however long, is not. */
enum { STRETCH = 120, MOST_LOST = STRETCH / 10, BAD_STRETCH = 3, MOST_STRAIN = 6 };

void governor_note_frame(struct governor *governor, int64_t duration, int missed, int64_t interval)
{
    /* A screen of 30 Hz makes every other beat go by, and less decoration would not help. */
    int lost = (int)min_int64(max_int64(duration / interval, missed > 1 ? missed : 0), MOST_LOST);
    governor->lost += lost;
    governor->beats += 1 + lost;
    if (governor->beats < STRETCH)
        return;
    governor->strain =
        max_int(governor->strain + (governor->lost > MOST_LOST ? BAD_STRETCH : -1), 0);
    governor->beats = governor->lost = 0;
    if (governor->strain <= MOST_STRAIN || governor->dropped == DROPPED_FADES)
        return;
    governor->strain = 0;
    if (++governor->dropped == DROPPED_PARTICLES)
        log_info("effects: frames keep being missed, so particles go, and then glows and fades if "
                 "need be; effects = full keeps them");
}
