#include "gfx/kernels/kernels.h"

#ifdef __x86_64__
#define LANES 4
#include "gfx/kernels/vector_types.h"

#include <emmintrin.h>

INLINE halves over_255(halves value)
{
    return (halves)_mm_mulhi_epu16((__m128i)(value + 128), _mm_set1_epi16(257));
}

INLINE pixels load_bytes(const uint8_t *bytes)
{
    int four;
    memcpy(&four, bytes, sizeof(four));
    __m128i zero = _mm_setzero_si128();
    return (pixels)_mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(four), zero), zero);
}

INLINE bool all_zero(pixels value)
{
    return _mm_movemask_epi8((__m128i)(value == 0)) == 0xffff;
}

INLINE floats clamp_floats(floats value, float high)
{
    return _mm_min_ps(_mm_max_ps(value, _mm_setzero_ps()), _mm_set1_ps(high));
}

INLINE __m128 two_pairs(const uint32_t *first, const uint32_t *second)
{
    return (__m128)_mm_unpacklo_epi64(_mm_loadu_si64(first), _mm_loadu_si64(second));
}

INLINE void load_pairs(const uint32_t *base, integers offsets, pixels pair[2])
{
    __m128 low = two_pairs(base + offsets[0], base + offsets[1]);
    __m128 high = two_pairs(base + offsets[2], base + offsets[3]);
    pair[0] = (pixels)_mm_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0));
    pair[1] = (pixels)_mm_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1));
}

#include "gfx/kernels/vector_kernels.h"

const struct kernels sse2_kernels = VECTOR_KERNELS("sse2");
#endif
