/* Small helpers that every folder uses. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

/* Unlike fminf and fmaxf these compile to one instruction. A NaN in `a` gives `b`. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

static inline float clamp_unit(float value)
{
    return clamp_float(value, 0, 1);
}

static inline float lerp(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

/* These two need a value that fits an int. */
static inline int floor_int(float value)
{
    int whole = (int)value;
    return whole - ((float)whole > value);
}

static inline int ceil_int(float value)
{
    return -floor_int(-value);
}

static inline int round_int(float value)
{
    return floor_int(value + 0.5f);
}
