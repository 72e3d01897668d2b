/* The only file compiled with -mavx2; select.c uses it where the CPU has that. */
#include "gfx/kernels/kernels.h"

#ifdef __AVX2__
#define LANES 8
#include "gfx/kernels/vector_types.h"

#include <immintrin.h>

INLINE halves over_255(halves value)
{
    return (halves)_mm256_mulhi_epu16((__m256i)(value + 128), _mm256_set1_epi16(257));
}

INLINE pixels load_bytes(const uint8_t *bytes)
{
    return (pixels)_mm256_cvtepu8_epi32(_mm_loadu_si64(bytes));
}

INLINE bool all_zero(pixels value)
{
    return _mm256_testz_si256((__m256i)value, (__m256i)value);
}

INLINE floats clamp_floats(floats value, float high)
{
    return _mm256_min_ps(_mm256_max_ps(value, _mm256_setzero_ps()), _mm256_set1_ps(high));
}

INLINE __m256i pair_everywhere(const uint32_t *pair)
{
    long long both;
    memcpy(&both, pair, sizeof(both));
    return _mm256_set1_epi64x(both);
}

/* Broadcasts and blends, because the gather instruction is slow on many CPUs. */
INLINE __m256 four_pairs(const uint32_t *base, integers offsets, int first)
{
    __m256i low = _mm256_blend_epi32(pair_everywhere(base + offsets[first]),
                                     pair_everywhere(base + offsets[first + 1]), 0x0c);
    __m256i high = _mm256_blend_epi32(pair_everywhere(base + offsets[first + 4]),
                                      pair_everywhere(base + offsets[first + 5]), 0xc0);
    return (__m256)_mm256_blend_epi32(low, high, 0xf0);
}

INLINE void load_pairs(const uint32_t *base, integers offsets, pixels pair[2])
{
    __m256 low = four_pairs(base, offsets, 0);
    __m256 high = four_pairs(base, offsets, 2);
    pair[0] = (pixels)_mm256_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0));
    pair[1] = (pixels)_mm256_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1));
}

#include "gfx/kernels/vector_kernels.h"

const struct kernels avx2_kernels = VECTOR_KERNELS("avx2");
#endif
