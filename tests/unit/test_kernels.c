#include "base/colour.h"
#include "base/random.h"
#include "gfx/kernels/kernels.h"
#include "gfx/kernels/pixel.h"
#include "unit/support/test.h"

enum { ROOM = 64, LONGEST = 41, KERNEL_COUNT = 8 };

struct inputs {
    _Alignas(32) uint32_t below[ROOM];
    uint32_t above[ROOM];
    uint8_t mask[ROOM];
    unsigned amount;
    struct sampling sampling;
};

static uint32_t edgy_byte(struct random *random)
{
    int kind = random_below(random, 4);
    return kind == 0 ? 0 : kind == 1 ? 255 : (uint32_t)random_below(random, 256);
}

static uint32_t any_pixel(struct random *random, bool opaque)
{
    return colour_premultiplied((opaque ? 255 : edgy_byte(random)) << 24 |
                                ((uint32_t)random_next(random) & 0xffffff));
}

static struct inputs any_inputs(struct random *random)
{
    struct inputs in = {.amount = edgy_byte(random)};
    bool opaque = random_below(random, 3) == 0;
    for (int i = 0; i < ROOM; i++) {
        in.below[i] = any_pixel(random, false);
        in.above[i] = any_pixel(random, opaque);
        in.mask[i] = (uint8_t)edgy_byte(random);
    }
    /* Upright and not, with depths that pass through zero. */
    float upright = (float)random_below(random, 2);
    in.sampling = (struct sampling){random_between(random, -8, 20),
                                    random_between(random, -3, 14),
                                    random_between(random, 0, 2),
                                    random_between(random, -2, 2),
                                    random_between(random, -1, 1) * upright,
                                    random_between(random, -0.05f, 0.05f) * upright};
    return in;
}

static void apply(const struct kernels *kernels, int which, struct inputs *in, int start, int count,
                  const struct image *image)
{
    uint32_t *out = in->below + start;
    const uint32_t *source = in->above + count % 5;
    if (which == 0)
        kernels->fill(out, count, *source);
    else if (which == 1)
        kernels->fill_pattern(out, count, source);
    else if (which == 2)
        kernels->blend(out, count, *source);
    else if (which == 3)
        kernels->blend_mask(out, count, *source, in->mask + count % 7);
    else if (which == 4)
        kernels->blend_image(out, count, source, in->amount);
    else if (which == 5)
        kernels->mix(out, count, out, source, in->amount);
    else if (which == 6)
        kernels->mix(out, count, source, out, in->amount);
    else
        kernels->sample(out, count, start, image, &in->sampling);
}

TEST(every_table_equals_the_reference_at_every_alignment_and_length)
{
    struct random random = {1};
    struct image image = {0};
    image_reset(&image, 14, 11);
    for (int i = 0; i < image.width * image.height; i++)
        image_row(&image, i / image.width)[i % image.width] = any_pixel(&random, false);

    for (int table = 0; kernels_available(table); table++) {
        for (int trial = 0; trial < KERNEL_COUNT * 8 * LONGEST * 6; trial++) {
            int which = trial % KERNEL_COUNT;
            int start = trial / KERNEL_COUNT % 8;
            int count = trial / KERNEL_COUNT / 8 % LONGEST;
            struct inputs wanted = any_inputs(&random);
            struct inputs got = wanted;
            apply(&scalar_kernels, which, &wanted, start, count, &image);
            apply(kernels_available(table), which, &got, start, count, &image);
            expect(memcmp(wanted.below, got.below, sizeof(got.below)) == 0,
                   "%s: kernel %d differs at offset %d, length %d", kernels_available(table)->name,
                   which, start, count);
        }
    }
    image_free(&image);
}

TEST(scaling_rounds_to_nearest)
{
    for (uint32_t level = 0; level < 256; level++)
        for (uint32_t amount = 0; amount < 256; amount++)
            assert_int_equal(pixel_scale(level * 0x01010101u, amount),
                             (level * amount + 127) / 255 * 0x01010101u);
}

RUN_TESTS(CASE(every_table_equals_the_reference_at_every_alignment_and_length),
          CASE(scaling_rounds_to_nearest))
