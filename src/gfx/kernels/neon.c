/* On 32-bit ARM, the only file compiled for NEON; select.c uses it where the CPU has that. */
#include "gfx/kernels/kernels.h"

#ifdef __ARM_NEON
#define LANES 4
#include "gfx/kernels/vector/table.h"

#include <arm_neon.h>
#include <string.h>

/* A fraction of 32768, negated because that has room for a whole. */
INLINE halves prepared(halves weight)
{
    return -(weight << 7);
}

INLINE halves prepared_fine(halves fraction)
{
    return prepared(vrshrq_n_u16(fraction, 8));
}

INLINE halves taken(halves amount, halves weight)
{
    return (halves)vqrdmulhq_s16((int16x8_t)amount, (int16x8_t)weight);
}

INLINE halves lower_twice(halves value)
{
    return vtrnq_u16(value, value).val[0];
}

INLINE halves alphas(pixels value)
{
    return (halves)((value >> 24) * 0x01010101);
}

INLINE pixels bytes_joined(halves low, halves high)
{
    return (pixels)vsliq_n_u16(low, high, 8);
}

INLINE bool all_zero(integers value)
{
    return vget_lane_u64((uint64x1_t)vqmovn_u64((uint64x2_t)value), 0) == 0;
}

INLINE bool all_opaque(pixels value)
{
    return (vget_lane_u64((uint64x1_t)vshrn_n_u32(value, 16), 0) | 0x00ff00ff00ff00ffu) ==
           UINT64_MAX;
}

#ifdef __aarch64__
INLINE floats least(floats a, floats b)
{
    return vminnmq_f32(a, b);
}

INLINE floats greatest(floats a, floats b)
{
    return vmaxnmq_f32(a, b);
}

INLINE floats square_root(floats value)
{
    return vsqrtq_f32(value);
}

INLINE uint8x16_t picked(uint8x16_t bytes, uint8x16_t picks)
{
    return vqtbl1q_u8(bytes, picks);
}
#else
/* Not vminq or vmaxq, which pass a NaN on. */
INLINE floats least(floats a, floats b)
{
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

INLINE floats greatest(floats a, floats b)
{
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

INLINE floats square_root(floats value)
{
    return (floats){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
}

INLINE uint8x16_t picked(uint8x16_t bytes, uint8x16_t picks)
{
    const uint8x8x2_t table = {{vget_low_u8(bytes), vget_high_u8(bytes)}};
    return vcombine_u8(vtbl2_u8(table, vget_low_u8(picks)), vtbl2_u8(table, vget_high_u8(picks)));
}
#endif

INLINE integers magnitude(integers value, int32_t most)
{
    return vminq_s32(vabsq_s32(value), splat(most));
}

INLINE halves area_weights(integers a, integers b)
{
    return prepared_fine(vcombine_u16(vqmovun_s32(vabsq_s32(a)), vqmovun_s32(vabsq_s32(b))));
}

INLINE halves load_bytes(const uint8_t *bytes)
{
    uint32_t four;
    memcpy(&four, bytes, sizeof(four));
    uint8x8_t once = (uint8x8_t)vdup_n_u32(four);
    return vmovl_u8(vzip_u8(once, once).val[0]) * 0x0101;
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

INLINE void load_pairs(const uint32_t *base, const int32_t offsets[LANES], struct widened pair[2])
{
    uint32x2x2_t first = vzip_u32(vld1_u32(base + offsets[0]), vld1_u32(base + offsets[1]));
    uint32x2x2_t last = vzip_u32(vld1_u32(base + offsets[2]), vld1_u32(base + offsets[3]));
    for (int i = 0; i < 2; i++)
        pair[i] =
            (struct widened){vmovl_u8((uint8x8_t)first.val[i]), vmovl_u8((uint8x8_t)last.val[i])};
}

INLINE void load_near_pairs(const uint32_t *base, const int32_t offsets[LANES],
                            struct widened picks, struct widened pair[2])
{
    const uint8x16_t first = (uint8x16_t)load(base + offsets[0]);
    const uint8x16_t last = (uint8x16_t)load(base + offsets[2]);
    for (int i = 0; i < 2; i++, picks.first += 4, picks.last += 4)
        pair[i] = (struct widened){(halves)picked(first, (uint8x16_t)picks.first),
                                   (halves)picked(last, (uint8x16_t)picks.last)};
}

INLINE pixels packed(struct widened value)
{
    return (pixels)vuzpq_u8((uint8x16_t)value.first, (uint8x16_t)value.last).val[0];
}

INLINE void zip(pixels a, pixels b, pixels out[2])
{
    uint32x4x2_t zipped = vzipq_u32(a, b);
    out[0] = zipped.val[0];
    out[1] = zipped.val[1];
}

INLINE void zip_halves(halves a, halves b, halves out[2])
{
    uint16x8x2_t zipped = vzipq_u16(a, b);
    out[0] = zipped.val[0];
    out[1] = zipped.val[1];
}

INLINE pixels reversed(pixels value)
{
    return vrev64q_u32(vextq_u32(value, value, 2));
}

INLINE halves narrowed(pixels a, pixels b)
{
    return vcombine_u16(vmovn_u32(a), vmovn_u32(b));
}

/* ARM cores see a run of whole lines being written, and pass the cache by themselves. */
INLINE void stream(void *to, pixels value)
{
    store(to, value);
}

static void finish_streams(void)
{
}

const struct kernels neon_kernels = VECTOR_KERNELS("neon");
#endif
