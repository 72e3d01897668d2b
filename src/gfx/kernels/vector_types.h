/* Vectors of LANES pixels, in the compiler's portable notation. */
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint32_t pixels __attribute__((vector_size(LANES * 4)));
typedef uint16_t halves __attribute__((vector_size(LANES * 4)));
typedef int32_t integers __attribute__((vector_size(LANES * 4)));
typedef float floats __attribute__((vector_size(LANES * 4)));

#define INLINE static inline __attribute__((always_inline))

INLINE pixels load(const uint32_t *from)
{
    pixels value;
    memcpy(&value, from, sizeof(value));
    return value;
}

INLINE void store(uint32_t *to, pixels value)
{
    memcpy(to, &value, sizeof(value));
}

INLINE pixels splat(uint32_t value)
{
    return (pixels){0} + value;
}
