/* Five scenes at 1920 × 1080, every pixel repainted, by our rasterizer and cairo in turn. */
#include "bench/artist.h"
#include "bench/bench.h"

#include "gfx/kernels/kernels.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 301 };

static struct point in_grid(int index, int columns, struct point first, struct point pitch)
{
    int row = index / columns;
    return point_at(first.x + pitch.x * (float)(index % columns), first.y + pitch.y * (float)row);
}

static void tiles(const struct artist *artist)
{
    artist->clear(RGB(0xfaf8ef));
    artist->rounded(rect_at(510, 90, 900, 900), 20, RGB(0xbbada0));
    for (int i = 0; i < 32; i++) {
        bool is_tile = i >= 16;
        struct point at =
            in_grid(i % 16, 4, point_at(is_tile ? 537.3f : 530, 110), point_at(220, 220));
        artist->rounded(rect_at(at.x, at.y, 200, 200), 12, RGB(is_tile ? 0xf2b179 : 0xcdc1b4));
        for (int digit = 0; is_tile && digit < 3; digit++)
            artist->glyph((int)at.x + 28 + 48 * digit, (int)at.y + 68, RGB(0x776e65));
    }
}

static void cards(const struct artist *artist)
{
    artist->clear(RGB(0x203040));
    for (int i = 0; i < 20; i++)
        artist->card(in_grid(i, 5, point_at(560.3f, 150.3f), point_at(200, 260)),
                     0.2f + 0.04f * (float)i);
}

static void tube(const struct artist *artist, struct transform place, float radius, float top,
                 argb colour)
{
    struct point points[19] = {{-radius, top}, {radius, top}};
    for (int i = 0; i <= 16; i++)
        points[2 + i] =
            point_at(radius * cosf((float)i * PI / 16), 140 + radius * sinf((float)i * PI / 16));
    for (int i = 0; i < COUNT(points); i++)
        points[i] = transform_point(place, points[i]);
    artist->polygon(points, COUNT(points), colour);
}

static void bottles(const struct artist *artist)
{
    static const argb liquids[] = {RGB(0xe69f00), RGB(0x56b4e9), RGB(0x009e73), RGB(0xf0e442)};
    artist->clear(RGB(0x203040));
    for (int i = 0; i < 14; i++) {
        struct transform place =
            transform_place(in_grid(i, 7, point_at(270.3f, 290.3f), point_at(230, 500)), 1,
                            (float)i / 13 * 75 * PI / 180);
        tube(artist, place, 60, -200, 0x60ffffff);
        for (int unit = 0; unit < COUNT(liquids); unit++)
            tube(artist, place, 52, 88 * (float)unit - 160, liquids[unit]);
    }
}

static void fade(const struct artist *artist)
{
    artist->layer(0, 1);
    artist->layer(1, 0.4f);
}

static void add_turned(const struct artist *artist, struct transform place,
                       const struct point *shape, int count, argb colour)
{
    struct point points[10];
    for (int i = 0; i < count; i++)
        points[i] = transform_point(place, shape[i]);
    artist->polygon(points, count, colour);
}

static void key(const struct artist *artist, struct rect rect)
{
    artist->rounded(rect_moved(rect, 0, 9), 34, 0x50100830);
    artist->rounded(rect, 34, RGB(0x3b2a9a));
    artist->rounded(rect_at(rect.x + 2, rect.y + 2, rect.w - 4, rect.h - 11), 32, RGB(0x6a52e0));
    artist->rounded(rect_at(rect.x + 8, rect.y + 6, rect.w - 16, rect.h * 0.4f), 26, 0x40ffffff);
    artist->glyph((int)rect.x + 40, (int)rect.y + 26, WHITE);
}

/* A win in a world: scenery, rays, panels, layered keys, sprites, stars and confetti. */
static void world(const struct artist *artist)
{
    static const struct point ray[] = {{0, 0}, {2100, -250}, {2100, 250}};
    static const struct point scrap[] = {{-1, -0.6f}, {1, -0.6f}, {1, 0.6f}, {-1, 0.6f}};
    struct point star[10];
    for (int i = 0; i < COUNT(star); i++)
        star[i] = transform_point(
            transform_place(point_at(0, 0), i % 2 ? 0.5f : 1, (float)i * PI / 5), point_at(0, -1));
    artist->layer(0, 1);
    for (int i = 0; i < 10; i++)
        add_turned(artist, transform_place(point_at(960, 500), 1, (float)i * PI / 5), ray,
                   COUNT(ray), 0x33d0c4ff);
    artist->rounded(rect_at(670, 40, 810, 104), 44, 0xcc1c1440);
    artist->rounded(rect_at(1496, 40, 370, 104), 44, 0xcc1c1440);
    for (int i = 0; i < 11; i++)
        key(artist, rect_at(54 + 166 * (float)i, 900, 150, 130));
    for (int i = 0; i < 6; i++)
        artist->card(point_at(460.3f + 200 * (float)i, 620), i == 2 ? 0.6f : 1);
    for (int i = 0; i < 9; i++) {
        int which = i / 3;
        add_turned(artist,
                   transform_place(point_at(760 + 200 * (float)which, 320), 95 - 9 * (float)(i % 3),
                                   (float)(which - 1) / 4),
                   star, COUNT(star), RGB(0x8a5200 + 0x3a3810 * (i % 3)));
    }
    for (int i = 0; i < 90; i++)
        add_turned(artist,
                   transform_place(point_at((float)(i * 613 % WIDTH), (float)(i * 389 % HEIGHT)),
                                   13, (float)i),
                   scrap, COUNT(scrap), RGB((uint32_t)i * 2654435761u));
}

/* The least that a scene must do to memory. */
static void write_frame(struct props *props)
{
    memset(props->screen.pixels, 1, sizeof(uint32_t) * WIDTH * HEIGHT);
}

static void copy_frame(struct props *props)
{
    memcpy(props->screen.pixels, props->layers[0].pixels, sizeof(uint32_t) * WIDTH * HEIGHT);
}

static void combine_frames(struct props *props)
{
    typedef uint32_t line __attribute__((vector_size(64), may_alias));
    line *out = (line *)props->screen.pixels;
    const line *first = (const line *)props->layers[0].pixels;
    const line *second = (const line *)props->layers[1].pixels;
    for (size_t i = 0; i < sizeof(uint32_t) * WIDTH * HEIGHT / sizeof(line); i++)
        out[i] = first[i] ^ second[i];
}

static double time_bound(void (*bound)(struct props *), struct props *props)
{
    double start = thread_stopwatch();
    bound(props);
    return thread_stopwatch() - start;
}

static void make_props(struct props *props)
{
    image_reset(&props->screen, WIDTH, HEIGHT);
    for (int layer = 0; layer < 2; layer++) {
        image_reset(&props->layers[layer], WIDTH, HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            image_row(&props->layers[layer], i / WIDTH)[i % WIDTH] =
                RGB((uint32_t)i * (layer ? 40503u : 2654435761u));
        props->layers[layer].opaque = true;
    }
    /* Like the games' cards, it does not claim to be opaque, and is searched for a middle that is.
     */
    image_reset(&props->card, 180, 240);
    for (int y = 0; y < 240; y++)
        for (int x = 0; x < 180; x++)
            image_row(&props->card, y)[x] = RGB(x << 16 | y << 8 | 0x80);
    image_find_solid(&props->card);
    uint8_t *coverage = props->glyph_memory + MASK_MARGIN;
    props->glyph = (struct mask){coverage, 48, 64, 1};
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 48; x++) {
            float from_ring = fabsf(hypotf((float)x - 23.5f, ((float)y - 31.5f) * 0.75f) - 16);
            coverage[y * 48 + x] = (uint8_t)(255 * clamp_unit(5.5f - from_ring));
        }
    }
}

static double time_scene(const struct artist *artist, void (*draw)(const struct artist *))
{
    double start = thread_stopwatch();
    artist->begin();
    draw(artist);
    artist->end();
    return thread_stopwatch() - start;
}

static double psnr_against_cairo(const struct image *screen, void (*draw)(const struct artist *))
{
    static uint32_t reference[HEIGHT][WIDTH];
    time_scene(&cairo_artist, draw);
    for (int y = 0; y < HEIGHT; y++) {
        memcpy(reference[y], image_row(screen, y), sizeof(reference[y]));
        memset(image_row(screen, y), 0, sizeof(reference[y]));
    }
    time_scene(&our_artist, draw);
    double squares = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int shift = 0; shift < 24; shift += 8)
                squares += pow((double)(reference[y][x] >> shift & 255) -
                                   (image_row(screen, y)[x] >> shift & 255),
                               2);
    return squares > 0 ? 10 * log10(255.0 * 255 * 3 * WIDTH * HEIGHT / squares) : 99;
}

void bench_scenes(void)
{
    static const struct {
        const char *name;
        void (*draw)(const struct artist *artist);
        void (*bound)(struct props *props);
    } scenes[] = {{"tiles", tiles, write_frame},
                  {"cards", cards, write_frame},
                  {"bottles", bottles, write_frame},
                  {"fade", fade, combine_frames},
                  {"world", world, copy_frame}};
    static struct props props;
    make_props(&props);
    our_artist.open(&props);
    cairo_artist.open(&props);
    printf("{\"kernels\":\"%s\",\"scenes\":{", kernels_available(0)->name);
    for (int i = 0; i < COUNT(scenes); i++) {
        double times[4][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            times[0][round] = time_scene(&cairo_artist, scenes[i].draw);
            times[1][round] = time_scene(&our_artist, scenes[i].draw);
            times[3][round] = time_bound(scenes[i].bound, &props);
            times[2][round] = time_bound(copy_frame, &props);
        }
        printf("%s\"%s\":{\"cairo_ms\":%.4f,\"ours_ms\":%.4f,\"memcpy_ms\":%.4f,\"bound_ms\":%.4f,"
               "\"psnr\":%.1f}",
               i ? "," : "", scenes[i].name, quantile(times[0], ROUNDS, 0.5),
               quantile(times[1], ROUNDS, 0.5), quantile(times[2], ROUNDS, 0.5),
               quantile(times[3], ROUNDS, 0.5), psnr_against_cairo(&props.screen, scenes[i].draw));
    }
    puts("}}");
}
