/* Draws the seats that have changed, and puts their pictures together. A single seat paints
 * straight into the screen's picture. */
#pragma once

#include "seat/seat.h"
#include "table/seating.h"

/* What a seat's last frame depended on. */
struct shown_seat {
    msec holds_until; /* LONG_AGO once the seat has changed */
    struct frame_extras extras;
};

struct compositor {
    struct window window; /* has the whole picture while there are several seats */
    struct damage damage;
    /* That picture is another screen's, or another seating's: until the seats have each taken their
     * part of it to fade from, and until it is next painted. */
    bool fades_in, is_foreign;
    struct shown_seat shown[MOST_SEATS];
};

/* After the seats have settled. */
void compositor_settle(struct compositor *compositor, struct seat *const *seats, int count);
/* Returns what changed on the screen, and sets when it next changes. */
const struct damage *compositor_paint(struct compositor *compositor, struct seat *const *seats,
                                      int count, struct frame_extras extras, msec *next_change);
