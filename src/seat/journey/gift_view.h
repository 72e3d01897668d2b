/* A gift, which rattles until it is opened, and the sticker that springs out of it. */
#pragma once

#include "seat/journey/journey.h"

/* From the touch that opens it until the sticker comes out, and how long it waits for that touch.
 */
enum { GIFT_BURST = 260, GIFT_PATIENCE = 6 * SECOND };

struct gift {
    int sticker;
    msec came_at, opened_at; /* the second is NEVER while it is wrapped */
};

bool gift_has_burst(struct gift gift, struct scene *scene);
void gift_draw(struct gift gift, struct rect square, struct scene *scene);
