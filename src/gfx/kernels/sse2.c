#include "gfx/kernels/kernels.h"

/* Emscripten turns these into WebAssembly's own. */
#if defined(__x86_64__) || defined(__wasm__)
#define LANES 4
#include "gfx/kernels/vector/table.h"

#include <emmintrin.h>
#include <string.h>

/* A fraction of 8192, negated. */
INLINE halves prepared(halves weight)
{
    return -(weight << 5);
}

INLINE halves prepared_fine(halves fraction)
{
    return prepared((halves)_mm_avg_epu16((__m128i)fraction, _mm_set1_epi16(127)) >> 7);
}

/* The product has one bit more than the result, to round with. */
INLINE halves taken(halves amount, halves weight)
{
#ifdef __wasm__
    return (halves)wasm_i16x8_q15mulr_sat((v128_t)(amount << 2), (v128_t)weight);
#else
    halves doubled = (halves)_mm_mulhi_epi16((__m128i)(amount << 4), (__m128i)weight);
    return (halves)_mm_srai_epi16((__m128i)(doubled + 1), 1);
#endif
}

INLINE halves lower_twice(halves value)
{
    return (halves)_mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)value, 0xa0), 0xa0);
}

INLINE halves alphas(pixels value)
{
    return lower_twice((halves)(value >> 24)) * 0x0101;
}

INLINE pixels bytes_joined(halves low, halves high)
{
    return (pixels)(low | high << 8);
}

INLINE bool all_zero(integers value)
{
    return _mm_movemask_epi8((__m128i)(value == 0)) == 0xffff;
}

INLINE bool all_opaque(pixels value)
{
    return all_zero((integers)(~value >> 24));
}

INLINE floats least(floats a, floats b)
{
    return _mm_min_ps(a, b);
}

INLINE floats greatest(floats a, floats b)
{
    return _mm_max_ps(a, b);
}

INLINE floats square_root(floats value)
{
    return _mm_sqrt_ps(value);
}

INLINE integers magnitude(integers value, int32_t most)
{
    integers size = (value ^ value >> 31) - (value >> 31);
    return size ^ ((size ^ most) & (size > most));
}

INLINE halves area_weights(integers a, integers b)
{
    return prepared((halves)_mm_packs_epi32((__m128i)((magnitude(a, FULL_AREA) + 128) >> 8),
                                            (__m128i)((magnitude(b, FULL_AREA) + 128) >> 8)));
}

INLINE halves load_bytes(const uint8_t *bytes)
{
    int four;
    memcpy(&four, bytes, sizeof(four));
    __m128i twice = _mm_unpacklo_epi8(_mm_cvtsi32_si128(four), _mm_cvtsi32_si128(four));
    return (halves)_mm_unpacklo_epi16(twice, twice);
}

INLINE pixels load_fours(const uint32_t *first, ptrdiff_t step)
{
    (void)step;
    return load(first);
}

INLINE void store_fours(uint32_t *first, ptrdiff_t step, pixels value)
{
    (void)step;
    store(first, value);
}

/* The first pixel of both pairs, then the second of both. */
INLINE __m128i two_pairs(const uint32_t *base, const int32_t *offsets)
{
    return _mm_unpacklo_epi32(_mm_loadu_si64(base + offsets[0]), _mm_loadu_si64(base + offsets[1]));
}

INLINE void load_pairs(const uint32_t *base, const int32_t offsets[LANES], struct widened pair[2])
{
    const __m128i zero = {0};
    __m128i first = two_pairs(base, offsets);
    __m128i last = two_pairs(base, offsets + 2);
    pair[0] = (struct widened){(halves)_mm_unpacklo_epi8(first, zero),
                               (halves)_mm_unpacklo_epi8(last, zero)};
    pair[1] = (struct widened){(halves)_mm_unpackhi_epi8(first, zero),
                               (halves)_mm_unpackhi_epi8(last, zero)};
}

/* SSE2 cannot pick bytes. */
INLINE void load_near_pairs(const uint32_t *base, const int32_t offsets[LANES],
                            struct widened picks, struct widened pair[2])
{
    (void)picks;
    load_pairs(base, offsets, pair);
}

INLINE pixels packed(struct widened value)
{
    return (pixels)_mm_packus_epi16((__m128i)value.first, (__m128i)value.last);
}

INLINE void zip(pixels a, pixels b, pixels out[2])
{
    out[0] = (pixels)_mm_unpacklo_epi32((__m128i)a, (__m128i)b);
    out[1] = (pixels)_mm_unpackhi_epi32((__m128i)a, (__m128i)b);
}

INLINE void zip_halves(halves a, halves b, halves out[2])
{
    out[0] = (halves)_mm_unpacklo_epi16((__m128i)a, (__m128i)b);
    out[1] = (halves)_mm_unpackhi_epi16((__m128i)a, (__m128i)b);
}

INLINE pixels reversed(pixels value)
{
    return (pixels)_mm_shuffle_epi32((__m128i)value, _MM_SHUFFLE(0, 1, 2, 3));
}

/* The only pack saturates signed numbers, so each half is first made into one. */
INLINE halves narrowed(pixels a, pixels b)
{
    return (halves)_mm_packs_epi32((__m128i)((integers)(a << 16) >> 16),
                                   (__m128i)((integers)(b << 16) >> 16));
}

INLINE void stream(void *to, pixels value)
{
    _mm_stream_si128(to, (__m128i)value);
}

static void finish_streams(void)
{
    _mm_sfence();
}

const struct kernels sse2_kernels = VECTOR_KERNELS("sse2");
#endif
