#pragma once

#include "base/time.h"

#include <time.h>

_Static_assert(sizeof(time_t) == 8, "dates after 2038 need -D_TIME_BITS=64");

/* The platform paces frames in microseconds; the kiosk counts milliseconds. */
typedef int64_t usec;

#define MILLISECONDS(count) ((usec)(count)*1000)

static inline usec clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (usec)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static inline usec to_microseconds(msec time)
{
    return time >= NEVER / 1000 ? NEVER : time * 1000;
}
