/* Counters and health in the Prometheus text format. */
#pragma once

#include "kiosk/kiosk.h"

enum { FRAME_TIME_BUCKETS = 8 };

/* Starts as {0}. */
struct frame_times {
    int64_t within[FRAME_TIME_BUCKETS]; /* how many took no longer than each bound */
    int64_t count, total_microseconds, missed;
};

void frame_times_add(struct frame_times *times, int64_t microseconds, int missed);
void prometheus_print(const struct kiosk *kiosk, const struct frame_times *times,
                      struct buffer *out);
