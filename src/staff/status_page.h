/* The clock, the devices, faults in the settings, and the latest warnings. */
#pragma once

#include "staff/environment.h"
#include "staff/view.h"

/* Starts as {0}. */
struct status_page {
    int first_line;
    struct buffer warnings; /* a line each */
    bool warnings_known;    /* the platform keeps them */
};

struct status_source {
    const struct staff_environment *environment;
    const struct strings *strings;
    msec now;
};

/* `lines` is NULL if the journal could not be read. */
void status_page_set_warnings(struct status_page *page, const char *lines);
/* The first line after scrolling once. That is `first_line` if all of it fits. */
int status_page_next_line(const struct status_page *page, const struct status_source *source,
                          const struct ui_scale *scale);
void status_page_draw(const struct status_page *page, const struct status_source *source,
                      const struct staff_layout *layout, struct scene *scene);
