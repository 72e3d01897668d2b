/* Draws the seats that have changed, and puts their pictures together. A single seat paints
 * straight into the screen's picture. */
#pragma once

#include "seat/seat.h"
#include "table/seating.h"

/* What a seat's last frame depended on. {0} is out of date. */
struct shown_seat {
    msec holds_until;
    struct frame_extras extras;
    const char *slide;
};

struct compositor {
    struct window window; /* has the whole picture while there are several seats */
    struct damage damage;
    bool is_foreign; /* that picture is another screen's, or another seating's */
    struct shown_seat shown[MOST_SEATS];
};

void compositor_init(struct compositor *compositor, const struct ui_scale *scale);
void compositor_free(struct compositor *compositor);
/* Something has happened at the seat. */
void compositor_mark(struct compositor *compositor, int seat);
/* Lets each seat fade in from its part of the whole picture. */
void compositor_fade_in(struct compositor *compositor, const struct seating *seating,
                        struct seat *const *seats, msec now);

/* Records a frame of one seat without painting it, and returns when its picture next changes. */
msec compositor_record_frame(const struct viewport *viewport, struct seat *seat,
                             struct frame_extras extras);
/* Returns what changed on the screen. */
const struct damage *compositor_draw(struct compositor *compositor, const struct seating *seating,
                                     struct seat *const *seats, struct frame_extras extras,
                                     msec now);
/* As the seat's last frame foresaw it. */
msec compositor_next_change(const struct compositor *compositor, int seat);
