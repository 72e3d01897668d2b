/* How the screen is divided among its seats, and which way each one faces. */
#pragma once

#include "options/table_settings.h"
#include "ui/ui_scale.h"

/* In pixels, of either side. */
enum { SMALLEST_SEAT = 320 };
enum { NO_SEAT = -1 };

/* The near row comes first, from left to right. Several seats share what is visible of the screen.
 */
struct seating {
    int count;
    struct viewport viewports[MOST_SEATS];
};

/* From 1 to MOST_SEATS. */
int seats_that_fit(const struct ui_scale *screen);
/* With as many of the seats as fit. */
struct seating seating_arrange(const struct ui_scale *screen, struct table_settings wanted);
/* Whether two racers fit, with neither out of a child's reach. */
bool seating_can_split(const struct ui_scale *screen);
bool seating_equals(const struct seating *a, const struct seating *b);
/* NO_SEAT in the margin that a TV cuts off. */
int seating_seat_at(const struct seating *seating, struct point point);
