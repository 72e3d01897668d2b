/* Spaces frames by the clock, since not every display has a vertical blank to wait for. */
#pragma once

#include "kiosk/kiosk.h"

/* Starts as {0}. Times are in microseconds. */
struct pacer {
    int64_t next_beat;
};

/* When to draw next, or NEVER. */
int64_t pacer_due(const struct pacer *pacer, const struct kiosk *kiosk);
/* Notes a frame drawn at `now`. Returns how many beats were missed before it while things moved. */
int pacer_beat(struct pacer *pacer, const struct kiosk *kiosk, int64_t now);
