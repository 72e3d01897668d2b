/* Monotonic time. Only platform/ reads a clock; the rest is told the time. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

_Static_assert(sizeof(time_t) == 8, "dates after 2038 need -D_TIME_BITS=64");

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
