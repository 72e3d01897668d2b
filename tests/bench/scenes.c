/* Four scenes at 1920 × 1080, every pixel repainted, by our rasterizer and cairo in turn. */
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
    /* Like the games' cards, it does not claim to be opaque. */
    image_reset(&props->card, 180, 240);
    for (int y = 0; y < 240; y++)
        for (int x = 0; x < 180; x++)
            image_row(&props->card, y)[x] = RGB(x << 16 | y << 8 | 0x80);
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
    double start = stopwatch();
    artist->begin();
    draw(artist);
    artist->end();
    return stopwatch() - start;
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
    } scenes[] = {{"tiles", tiles}, {"cards", cards}, {"bottles", bottles}, {"fade", fade}};
    static struct props props;
    make_props(&props);
    our_artist.open(&props);
    cairo_artist.open(&props);
    printf("{\"kernels\":\"%s\",\"scenes\":{", kernels_available(0)->name);
    for (int i = 0; i < COUNT(scenes); i++) {
        double times[3][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            times[0][round] = time_scene(&cairo_artist, scenes[i].draw);
            times[1][round] = time_scene(&our_artist, scenes[i].draw);
            double start = stopwatch();
            memcpy(props.screen.pixels, props.layers[0].pixels, (size_t)4 * WIDTH * HEIGHT);
            times[2][round] = stopwatch() - start;
        }
        printf("%s\"%s\":{\"cairo_ms\":%.4f,\"ours_ms\":%.4f,\"memcpy_ms\":%.4f,\"psnr\":%.1f}",
               i ? "," : "", scenes[i].name, quantile(times[0], ROUNDS, 0.5),
               quantile(times[1], ROUNDS, 0.5), quantile(times[2], ROUNDS, 0.5),
               psnr_against_cairo(&props.screen, scenes[i].draw));
    }
    puts("}}");
}
