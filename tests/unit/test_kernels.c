/* Needs nothing but the kernels, images and cmocka, so that it is quick to build for other CPUs. */
#include "base/log.h"
#include "base/random.h"
#include "gfx/kernels/kernels.h"
#include "unit/support/test.h"

/* In place of base/log.c, which needs GLib. */
void log_error(const char *format, ...)
{
    fputs(format, stderr);
}

enum { ROOM = 64, LONGEST = 42, REPEATS = 6, OUT_SIDE = 80 };

/* Every kernel is run twice from the same seed: once from the table on trial, once the reference.
 */
struct trial {
    const struct kernels *kernels;
    struct random random;
    struct image target, source;
    struct box box;
    struct ink ink;
    int weight;
};

static int edgy(struct random *random, int most)
{
    int kind = random_below(random, 4);
    return kind == 0 ? 0 : kind == 1 ? most : random_below(random, most + 1);
}

static uint32_t any_pixel(struct random *random, bool opaque)
{
    uint32_t alpha = opaque ? 255 : (uint32_t)edgy(random, 255);
    return colour_premultiplied(alpha << 24 | ((uint32_t)random_next(random) & 0xffffff));
}

static void scribble(struct image *image, int width, int height, struct random *random)
{
    image_reset(image, width, height);
    bool opaque = random_below(random, 2);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            image_row(image, y)[x] = any_pixel(random, opaque);
    image->opaque = opaque && random_below(random, 2);
}

static void fill(struct trial *t)
{
    t->kernels->fill(&t->target, t->box, &t->ink, t->weight);
}

static void mask(struct trial *t)
{
    uint8_t coverage[MASK_MARGIN + LONGEST * CELL_HEIGHT + MASK_MARGIN];
    for (int i = 0; i < COUNT(coverage); i++)
        coverage[i] = (uint8_t)edgy(&t->random, 255);
    t->kernels->blend_mask(&t->target, t->box, &t->ink, coverage + MASK_MARGIN,
                           t->box.x1 - t->box.x0);
}

static void rounded(struct trial *t)
{
    struct rounded_shape shape = {.blur = SHARP};
    shape.core.x = random_between(&t->random, -5, 30);
    shape.core.y = random_between(&t->random, -9, 9);
    shape.core.w = random_between(&t->random, 0, 20);
    shape.core.h = random_between(&t->random, 0, 30);
    if (random_below(&t->random, 2))
        shape.blur = random_between(&t->random, 1, 9);
    shape.radius = shape.blur + random_between(&t->random, 0, 12);
    t->kernels->blend_rounded(&t->target, t->box, &t->ink, &shape);
}

static int32_t any_position(struct random *random, int first, int end)
{
    int32_t position = first * SUBPIXELS + edgy(random, (end - first) * SUBPIXELS);
    return random_below(random, 4) ? position : position & -SUBPIXELS;
}

/* The edges need not close, and may lie on either side of the box or come from above the band. */
static void path(struct trial *t)
{
    static struct areas areas;
    struct slant slants[70];
    struct outline outline = {slants, 0};
    int top = t->box.y0 == 0 ? -40 : t->box.y0;
    for (int i = random_below(&t->random, 20) ? random_below(&t->random, 6) : 70; i > 0; i--) {
        struct edge edge = {.winding = random_below(&t->random, 2) ? 1 : -1};
        edge.x0 = any_position(&t->random, 0, ROOM);
        edge.x1 = random_below(&t->random, 2) ? any_position(&t->random, 0, ROOM)
                                              : edge.x0 + edgy(&t->random, 5);
        edge.y0 = any_position(&t->random, top, t->box.y1);
        edge.y1 = any_position(&t->random, t->box.y0, t->box.y1);
        if (edge.y0 < edge.y1)
            slants[outline.count++] = slant_of(&edge);
    }
    struct box box = t->box;
    box.x0 &= -GROUP;
    box.x1 = divide_up(box.x1, GROUP) * GROUP;
    /* The second time finds whatever the first left in the areas. */
    for (int time = 0; time < 2; time++)
        t->kernels->blend_path(&t->target, box, &t->ink, outline, &areas, &(struct stretch){0});
}

static void image(struct trial *t)
{
    t->kernels->blend_image(&t->target, t->box, &t->source, t->box.x0 - random_below(&t->random, 9),
                            t->box.y0, t->weight);
}

static void cross_fade(struct trial *t)
{
    struct block from = {t->source.pixels + random_below(&t->random, 8), t->source.stride,
                         t->box.x1 - t->box.x0, t->box.y1 - t->box.y0};
    struct block to = from;
    to.pixels += 3 * to.stride + random_below(&t->random, 8);
    t->kernels->cross_fade(t->target.pixels + t->box.x0, t->target.stride * 4, from, to, t->weight);
}

static void warp(struct trial *t, float slant)
{
    static const float ranges[3][3] = {{2, 1, 20}, {1, 2, 12}, {0.05f, 0.05f, 2}};
    struct projection map;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            map.terms[i][j] = random_between(&t->random, -0.3f, 1) * ranges[i][j] *
                              (i == j || j == 2 ? 1 : slant);
    t->kernels->blend_warped(&t->target, t->box, &t->source, &map, t->weight);
}

static void scaled(struct trial *t)
{
    warp(t, 0);
}

/* Each row lies on one of the image's, and a pixel's step across is up to four. */
static void level(struct trial *t)
{
    const float step = random_between(&t->random, 0.5f, 4);
    const float left = random_between(&t->random, -9, 9) - step * (float)t->box.x0;
    const struct projection map = {
        {{step, 0, left}, {0, 1, (float)random_below(&t->random, 9) - 3}, {0, 0, 1}}};
    t->kernels->blend_warped(&t->target, t->box, &t->source, &map, t->weight);
}

/* Some of these have depths that pass through zero. */
static void perspective(struct trial *t)
{
    warp(t, 1);
}

static void copy(struct trial *t, void (*kernel)(void *, ptrdiff_t, struct block))
{
    struct block in = {t->source.pixels + random_below(&t->random, 8), t->source.stride,
                       t->box.x1 - t->box.x0, 1 + random_below(&t->random, t->source.height)};
    if (random_below(&t->random, 2)) {
        in.pixels += (in.height - 1) * in.stride;
        in.stride = -in.stride;
    }
    image_reset(&t->target, OUT_SIDE, OUT_SIDE);
    kernel(t->target.pixels + t->box.x0, t->target.stride * 4, in);
    t->kernels->finish_sending();
}

static void transpose(struct trial *t)
{
    copy(t, t->kernels->transpose);
}

static void mirror(struct trial *t)
{
    copy(t, t->kernels->mirror);
}

static void send(struct trial *t)
{
    copy(t, t->kernels->send);
}

static void send_rgb565(struct trial *t)
{
    copy(t, t->kernels->send_rgb565);
}

static struct trial prepare(int seed)
{
    struct trial t = {.random = random_stream((uint64_t)seed, "kernels")};
    scribble(&t.target, ROOM, CELL_HEIGHT, &t.random);
    scribble(&t.source, ROOM, CELL_HEIGHT + 3, &t.random);
    t.box.x0 = seed % LINE_PIXELS;
    t.box.x1 = t.box.x0 + 1 + seed / LINE_PIXELS % LONGEST;
    t.box.y0 = random_below(&t.random, CELL_HEIGHT);
    t.box.y1 = t.box.y0 + 1 + random_below(&t.random, CELL_HEIGHT - t.box.y0);
    t.weight = edgy(&t.random, FULL_WEIGHT);
    t.ink.opaque = random_below(&t.random, 2);
    t.ink.row_mask = random_below(&t.random, 2) * (CELL_HEIGHT - 1);
    for (int i = 0; i < CELL_HEIGHT * 4; i++)
        t.ink.rows[i / 4][i % 4] = any_pixel(&t.random, t.ink.opaque);
    return t;
}

/* The padding too: it is the image's transparent border. */
static size_t bytes_of(const struct image *image)
{
    return (size_t)(image->stride * image->height) * 4;
}

/* Runs on a copy, since random pixels take an emulated CPU far longer than the kernels do. */
static struct image outcome(const struct trial *prepared, const struct kernels *kernels,
                            void (*run)(struct trial *))
{
    struct trial t = *prepared;
    t.kernels = kernels;
    t.target = (struct image){0};
    image_reset(&t.target, ROOM, CELL_HEIGHT);
    memcpy(t.target.pixels, prepared->target.pixels, bytes_of(&t.target));
    t.target.opaque = prepared->target.opaque;
    run(&t);
    return t.target;
}

static void compare_tables(const struct trial *prepared, int seed, const char *name,
                           void (*run)(struct trial *))
{
    struct image wanted = outcome(prepared, &scalar_kernels, run);
    for (int i = 0; kernels_available(i) != &scalar_kernels; i++) {
        struct image got = outcome(prepared, kernels_available(i), run);
        expect(memcmp(got.pixels, wanted.pixels, bytes_of(&got)) == 0,
               "%s: %s differs with seed %d", kernels_available(i)->name, name, seed);
        image_free(&got);
    }
    image_free(&wanted);
}

TEST(every_table_equals_the_reference_at_every_alignment_and_length)
{
#define COMPARE(kernel) compare_tables(&prepared, seed, #kernel, kernel)
    for (int seed = 0; seed < LINE_PIXELS * LONGEST * REPEATS; seed++) {
        struct trial prepared = prepare(seed);
        COMPARE(fill);
        COMPARE(mask);
        COMPARE(rounded);
        COMPARE(path);
        COMPARE(image);
        COMPARE(cross_fade);
        COMPARE(scaled);
        COMPARE(level);
        COMPARE(perspective);
        COMPARE(transpose);
        COMPARE(mirror);
        COMPARE(send);
        COMPARE(send_rgb565);
        image_free(&prepared.target);
        image_free(&prepared.source);
    }
}

/* Without this, a run on an emulated CPU could pass by comparing nothing. */
TEST(the_best_table_is_the_one_that_the_run_expects)
{
    const char *wanted = getenv("EXPECTED_KERNELS");
    if (!wanted)
        skip();
    assert_string_equal(kernels_available(0)->name, wanted);
}

TEST(mixing_rounds_to_nearest)
{
    for (uint32_t level = 0; level < 256; level++)
        for (uint32_t weight = 0; weight <= FULL_WEIGHT; weight++)
            assert_int_equal(pixel_mix(0, level * 0x01010101u, (int)weight),
                             (level * weight + 128) / 256 * 0x01010101u);
}

TEST(dithered_rgb565_averages_to_the_colour)
{
    for (uint32_t level = 0; level < 256; level++) {
        double sums[3] = {0};
        for (int i = 0; i < 16; i++) {
            uint16_t pixel = pixel_rgb565(level * 0x010101u, dither_nudge(i % 4, i / 4));
            sums[0] += (pixel >> 11) * 255.0 / 31;
            sums[1] += (pixel >> 5 & 63) * 255.0 / 63;
            sums[2] += (pixel & 31) * 255.0 / 31;
        }
        for (int channel = 0; channel < 3; channel++)
            assert_near(sums[channel] / 16, level, 0.5);
    }
}

RUN_TESTS(CASE(every_table_equals_the_reference_at_every_alignment_and_length),
          CASE(the_best_table_is_the_one_that_the_run_expects), CASE(mixing_rounds_to_nearest),
          CASE(dithered_rgb565_averages_to_the_colour))
