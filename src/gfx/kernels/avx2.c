/* The only file compiled with -mavx2; select.c uses it where the CPU has that. */
#include "gfx/kernels/kernels.h"

#ifdef __AVX2__
#define LANES 8
#include "gfx/kernels/vector/table.h"

#include <immintrin.h>
#include <string.h>

/* A fraction of 32768, negated because that has room for a whole. */
INLINE halves prepared(halves weight)
{
    return -(weight << 7);
}

INLINE halves prepared_fine(halves fraction)
{
    return -((halves)_mm256_avg_epu16((__m256i)fraction, _mm256_set1_epi16(127)) & 0xff80);
}

INLINE halves taken(halves amount, halves weight)
{
    return (halves)_mm256_mulhrs_epi16((__m256i)amount, (__m256i)weight);
}

INLINE halves lower_twice(halves value)
{
    return (halves)_mm256_shuffle_epi8((__m256i)value,
                                       (__m256i)(counting_from(0) % 4 * 0x04040404 + 0x01000100));
}

INLINE halves alphas(pixels value)
{
    return (halves)_mm256_shuffle_epi8((__m256i)value,
                                       (__m256i)(counting_from(0) % 4 * 0x04040404 + 0x03030303));
}

INLINE pixels bytes_joined(halves low, halves high)
{
    return (pixels)(low | high << 8);
}

INLINE bool all_zero(integers value)
{
    return _mm256_testz_si256((__m256i)value, (__m256i)value);
}

INLINE bool all_opaque(pixels value)
{
    return _mm256_testc_si256((__m256i)value, (__m256i)((pixels){0} + 0xff000000u));
}

INLINE floats least(floats a, floats b)
{
    return _mm256_min_ps(a, b);
}

INLINE floats greatest(floats a, floats b)
{
    return _mm256_max_ps(a, b);
}

INLINE floats square_root(floats value)
{
    return _mm256_sqrt_ps(value);
}

INLINE integers magnitude(integers value, int32_t most)
{
    return (integers)_mm256_min_epi32(_mm256_abs_epi32((__m256i)value), (__m256i)splat(most));
}

INLINE halves area_weights(integers a, integers b)
{
    return prepared_fine(
        (halves)_mm256_packus_epi32(_mm256_abs_epi32((__m256i)a), _mm256_abs_epi32((__m256i)b)));
}

INLINE halves load_bytes(const uint8_t *bytes)
{
    return (halves)_mm256_shuffle_epi8(_mm256_broadcastq_epi64(_mm_loadu_si64(bytes)),
                                       (__m256i)(counting_from(0) * 0x01010101));
}

INLINE pixels load_fours(const uint32_t *first, ptrdiff_t step)
{
    if (__builtin_constant_p(step) && step == 0)
        return (pixels)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)first));
    return (pixels)_mm256_loadu2_m128i((const void *)(first + step), (const void *)first);
}

INLINE void store_fours(uint32_t *first, ptrdiff_t step, pixels value)
{
    _mm256_storeu2_m128i((void *)(first + step), (void *)first, (__m256i)value);
}

INLINE __m256i pair_everywhere(const uint32_t *pair)
{
    long long both;
    memcpy(&both, pair, sizeof(both));
    return _mm256_set1_epi64x(both);
}

/* Broadcasts and blends, because the gather instruction is slow on many CPUs. */
INLINE __m256i four_pairs(const uint32_t *base, const int32_t *offsets)
{
    __m256i low = _mm256_blend_epi32(pair_everywhere(base + offsets[0]),
                                     pair_everywhere(base + offsets[1]), 0x0c);
    __m256i high = _mm256_blend_epi32(pair_everywhere(base + offsets[4]),
                                      pair_everywhere(base + offsets[5]), 0xc0);
    return _mm256_blend_epi32(low, high, 0xf0);
}

INLINE void load_pairs(const uint32_t *base, const int32_t offsets[LANES], struct widened pair[2])
{
    const halves bytes = {0, 1, 2, 3, 8, 9, 10, 11, 0, 1, 2, 3, 8, 9, 10, 11};
    const __m256i places[] = {(__m256i)(bytes + 0x8000), (__m256i)(bytes + 0x8004)};
    __m256i first = four_pairs(base, offsets);
    __m256i last = four_pairs(base, offsets + 2);
    for (int i = 0; i < 2; i++)
        pair[i] = (struct widened){(halves)_mm256_shuffle_epi8(first, places[i]),
                                   (halves)_mm256_shuffle_epi8(last, places[i])};
}

INLINE void load_near_pairs(const uint32_t *base, const int32_t offsets[LANES],
                            struct widened picks, struct widened pair[2])
{
    __m256i first = (__m256i)load_fours(base + offsets[0], (ptrdiff_t)offsets[4] - offsets[0]);
    __m256i last = (__m256i)load_fours(base + offsets[2], (ptrdiff_t)offsets[6] - offsets[2]);
    for (int i = 0; i < 2; i++, picks.first += 4, picks.last += 4)
        pair[i] = (struct widened){(halves)_mm256_shuffle_epi8(first, (__m256i)picks.first),
                                   (halves)_mm256_shuffle_epi8(last, (__m256i)picks.last)};
}

INLINE pixels packed(struct widened value)
{
    return (pixels)_mm256_packus_epi16((__m256i)value.first, (__m256i)value.last);
}

INLINE void zip(pixels a, pixels b, pixels out[2])
{
    out[0] = (pixels)_mm256_unpacklo_epi32((__m256i)a, (__m256i)b);
    out[1] = (pixels)_mm256_unpackhi_epi32((__m256i)a, (__m256i)b);
}

INLINE void zip_halves(halves a, halves b, halves out[2])
{
    out[0] = (halves)_mm256_unpacklo_epi16((__m256i)a, (__m256i)b);
    out[1] = (halves)_mm256_unpackhi_epi16((__m256i)a, (__m256i)b);
}

INLINE pixels reversed(pixels value)
{
    return (pixels)_mm256_permutevar8x32_epi32((__m256i)value, (__m256i)(7 - counting_from(0)));
}

INLINE halves narrowed(pixels a, pixels b)
{
    __m256i interleaved = _mm256_packus_epi32((__m256i)(a & 0xffff), (__m256i)(b & 0xffff));
    return (halves)_mm256_permute4x64_epi64(interleaved, _MM_SHUFFLE(3, 1, 2, 0));
}

INLINE void stream(void *to, pixels value)
{
    _mm256_stream_si256(to, (__m256i)value);
}

static void finish_streams(void)
{
    _mm_sfence();
}

const struct kernels avx2_kernels = VECTOR_KERNELS("avx2");
#endif
