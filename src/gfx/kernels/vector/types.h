/* Vectors of LANES pixels in the compiler's portable notation, and the few steps that it cannot
 * say well, which each CPU's file defines. */
#pragma once

#include "gfx/kernels/kernels.h"

#include <string.h>

typedef uint32_t pixels __attribute__((vector_size(LANES * 4)));
typedef uint16_t halves __attribute__((vector_size(LANES * 4)));
typedef int32_t integers __attribute__((vector_size(LANES * 4)));
typedef uint64_t lane_pairs __attribute__((vector_size(LANES * 4)));
typedef float floats __attribute__((vector_size(LANES * 4)));

/* A half for each channel of the first two pixels of each four, and of the last two. */
struct widened {
    halves first, last;
};

/* A core that runs instructions in order waits for each result, unless it has other vectors to work
 * on. So the long loops load this many before they store any. */
enum { LINE_VECTORS = LINE_PIXELS / LANES };

#define UNROLLED _Pragma("GCC unroll 8")
/* Unrolling a loop down a column only fills the cache of instructions. */
#define ROLLED _Pragma("GCC unroll 1")
#define INLINE static inline __attribute__((always_inline))

/* Turns weights into the form that `taken` takes. */
INLINE halves prepared(halves weight);
/* The same for a fraction of 65536, rounded. For a byte twice over, that gives its byte_weight. */
INLINE halves prepared_fine(halves fraction);
/* That share of `amount`, which is at most 255 either way, negated and then rounded. */
INLINE halves taken(halves amount, halves weight);

/* The lower half of each lane, in both. */
INLINE halves lower_twice(halves value);
/* Each pixel's alpha, in all four of its bytes. */
INLINE halves alphas(pixels value);
/* Each half has a byte. */
INLINE pixels bytes_joined(halves low, halves high);

INLINE bool all_zero(integers value);
INLINE bool all_opaque(pixels value);
/* A NaN in `a` gives `b`. */
INLINE floats least(floats a, floats b);
INLINE floats greatest(floats a, floats b);
INLINE floats square_root(floats value);
/* The absolute value, up to `most`. */
INLINE integers magnitude(integers value, int32_t most);

/* area_weight, prepared, of each four of `a` and then of the same four of `b`. */
INLINE halves area_weights(integers a, integers b);

/* LANES bytes, each in all four of its lane. */
INLINE halves load_bytes(const uint8_t *bytes);
/* Four pixels from `first`, then, if there are more lanes, four from `step` further on. */
INLINE pixels load_fours(const uint32_t *first, ptrdiff_t step);
INLINE void store_fours(uint32_t *first, ptrdiff_t step, pixels value);
/* The pixel at each offset, and the one after it. */
INLINE void load_pairs(const uint32_t *base, const int32_t offsets[LANES], struct widened pair[2]);
/* The same where each odd lane's offset is at most two past the one before. `picks` numbers the
 * bytes of each lane's pixel from that one's, with 0x80 for a byte that is to be zero. */
INLINE void load_near_pairs(const uint32_t *base, const int32_t offsets[LANES],
                            struct widened picks, struct widened pair[2]);
INLINE pixels packed(struct widened value);
/* Interleaves each four of `a` with the same four of `b`. */
INLINE void zip(pixels a, pixels b, pixels out[2]);
INLINE void zip_halves(halves a, halves b, halves out[2]);
INLINE pixels reversed(pixels value);
/* The lower half of each lane of `a`, then of `b`. */
INLINE halves narrowed(pixels a, pixels b);
/* A store that need not pass through the cache, to an aligned address. */
INLINE void stream(void *to, pixels value);
static void finish_streams(void);

INLINE pixels load(const void *from)
{
    pixels value;
    memcpy(&value, from, sizeof(value));
    return value;
}

INLINE void store(void *to, pixels value)
{
    memcpy(to, &value, sizeof(value));
}

INLINE integers splat(int32_t value)
{
    return (integers){0} + value;
}

INLINE floats splat_float(float value)
{
    return value - (floats){0};
}

/* x, x + 1, x + 2… */
INLINE integers counting_from(int x)
{
    static const int32_t steps[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return (integers)load(steps) + x;
}

INLINE floats centres_from(int x)
{
    return __builtin_convertvector(counting_from(x), floats) + 0.5f;
}
