/* Dials for setting the clock. */
#pragma once

#include "options/calendar.h"
#include "staff/view.h"

struct clock_page {
    int dials[DIAL_COUNT];
};

struct clock_page clock_page_begin(struct local_time time);
void clock_page_turn(struct clock_page *page, enum dial dial, int steps);
bool clock_page_read(const struct clock_page *page, const char *zone_name, msec *wall_time);
void clock_page_draw(const struct clock_page *page, const struct staff_layout *layout,
                     struct scene *scene);
