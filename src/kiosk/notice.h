/* Tells of a fault in the settings. In the first minute that the screen shows, the notice stays up
 * wherever nobody plays, and a touch on it shows the faults with no PIN. */
#pragma once

#include "ui/toast.h"

/* Starts as {0}. */
struct notice {
    msec open_until; /* 0 until the first picture */
    bool has_fault;
};

void notice_begin(struct notice *notice, msec now);
/* Whether anybody may read the faults now. */
bool notice_is_open(const struct notice *notice, msec now);
msec notice_deadline(const struct notice *notice, msec now);
/* Puts it up or takes it down, on a screen where nobody plays. Returns whether that changed it. */
bool notice_keep(const struct notice *notice, struct toast *toast, msec now);
bool notice_is_in(const struct toast *toast, msec now);
