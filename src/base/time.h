/* Monotonic time. Only platform/ reads a clock; the rest is told the time. */
#pragma once

#include <stdint.h>

typedef int64_t msec;

/* Far enough from the limits that adding or subtracting a duration cannot overflow. */
#define NEVER (INT64_MAX / 4)
#define LONG_AGO (-NEVER)

#define SECOND ((msec)1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

static inline msec earlier(msec a, msec b)
{
    return a < b ? a : b;
}

static inline msec later(msec a, msec b)
{
    return a > b ? a : b;
}

/* What a countdown shows: seconds, rounded up, and 0 once it is over. */
static inline int countdown_seconds(msec end, msec now)
{
    return (int)((later(end - now, 0) + SECOND - 1) / SECOND);
}

/* When it next shows another number. */
static inline msec countdown_next(msec end, msec now)
{
    return now + later(end - now - 1, 0) % SECOND + 1;
}
