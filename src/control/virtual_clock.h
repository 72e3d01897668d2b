/* Drives a kiosk without real time: its timers fire and its frames are drawn exactly when due. */
#pragma once

#include "kiosk/pacer.h"

/* Starts as {kiosk}. */
struct virtual_clock {
    struct kiosk *kiosk;
    /* Optional: draws a frame, in place of kiosk_draw. */
    void (*draw)(void *context);
    void *context;
    struct pacer pacer;
    /* Optional: the kiosk's time is about to move on to `until`. */
    void (*pass_time)(void *context, msec until);
};

/* What the wall clock shows when a script starts, in the zone of these settings. */
struct wall_clock virtual_clock_start(const struct settings *settings);
void virtual_clock_wait(struct virtual_clock *clock, msec duration);
/* Without frames or self-play on the way. */
void virtual_clock_skip(struct virtual_clock *clock, msec duration);
/* Until no animation, search or pending turn is left, or ten seconds have passed. */
void virtual_clock_settle(struct virtual_clock *clock);
