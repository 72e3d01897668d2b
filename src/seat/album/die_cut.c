#include "seat/album/die_cut.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

#include <stdlib.h>

/* The cut is worked out on a grid, whatever the sticker's size. These are in its cells. The cutter
 * is a wheel, which cannot enter a gap that is narrower than itself. */
enum { CELLS = 104, PADDING = 14, GRID = CELLS + 2 * PADDING };
#define BORDER 4.1f
#define WHEEL 4.6f
#define SHADOW_DROP 1.5f
#define SHADOW_BLUR 2.2f
#define FAR 1000.0f

/* Of the square, at each side of the picture. */
#define MARGIN 0.095f

struct cut {
    const struct picture *picture;
    float angle;
    argb colour, shadow;
};

typedef float field[GRID][GRID];

static void paint_tilted(struct scene *scene, struct rect area, const void *context)
{
    const struct cut *cut = context;
    /* A photo fills its corners, which would stick out once it is turned. */
    float margin = MARGIN * (cut->picture->image.opaque ? 1.4f : 1);
    canvas_push_transform(scene->canvas, transform_about(rect_centre(area), 1, cut->angle));
    draw_picture(scene, cut->picture, rect_inset(area, area.w * margin));
    canvas_pop(scene->canvas);
}

/* Lowers each cell to the least of any cell's value plus the way from there. */
static void spread(field distance)
{
    static const struct {
        int x, y;
        float length;
    } steps[] = {{-1, 0, 1},       {0, -1, 1},      {-1, -1, 1.414f}, {1, -1, 1.414f},
                 {-2, -1, 2.236f}, {2, -1, 2.236f}, {-1, -2, 2.236f}, {1, -2, 2.236f}};
    for (int way = 1; way >= -1; way -= 2) {
        int first = way > 0 ? 2 : GRID - 3;
        for (int y = first; y >= 2 && y < GRID - 2; y += way)
            for (int x = first; x >= 2 && x < GRID - 2; x += way)
                for (int i = 0; i < COUNT(steps); i++)
                    distance[y][x] = min_float(
                        distance[y][x],
                        distance[y + way * steps[i].y][x + way * steps[i].x] + steps[i].length);
    }
}

/* Else the grid's steps would show as bumps in a large sticker's edge. */
static void smooth(field depth)
{
    for (int pass = 0; pass < 6; pass++) {
        int right = pass % 2;
        int down = 1 - right;
        for (int way = 1; way >= -1; way -= 2) {
            int first = way > 0 ? 3 : GRID - 4;
            for (int y = first; y >= 3 && y < GRID - 3; y += way)
                for (int x = first; x >= 3 && x < GRID - 3; x += way)
                    depth[y][x] = (depth[y][x] + depth[y + way * down][x + way * right]) / 2;
        }
    }
}

/* How much of a cell the picture covers, from 0 to 1. */
static float cover_of(const struct image *image, int column, int row)
{
    enum { SAMPLES = 3 };
    uint32_t sum = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int x = (2 * (column * SAMPLES + i % SAMPLES) + 1) * image->width / (2 * SAMPLES * CELLS);
        int y = (2 * (row * SAMPLES + i / SAMPLES) + 1) * image->height / (2 * SAMPLES * CELLS);
        sum += image_row(image, y)[x] >> 24;
    }
    return (float)sum / (255 * SAMPLES * SAMPLES);
}

/* Gives each cell its distance inside the cut, which is negative outside. */
static void find_cut(const struct image *image, field depth)
{
    for (int y = 0; y < GRID; y++) {
        for (int x = 0; x < GRID; x++) {
            bool is_inside = min_int(x, y) >= PADDING && max_int(x, y) < PADDING + CELLS;
            float cover = is_inside ? cover_of(image, x - PADDING, y - PADDING) : 0;
            depth[y][x] = cover > 0.15f ? 0.5f - cover : FAR;
        }
    }
    spread(depth);
    /* Now from wherever the wheel's middle can go. */
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++)
            depth[y][x] =
                depth[y][x] >= BORDER + WHEEL && depth[y][x] < FAR ? BORDER - depth[y][x] : FAR;
    spread(depth);
    smooth(depth);
}

static float depth_at(field depth, float x, float y)
{
    int column = (int)x;
    int row = (int)y;
    float across = x - (float)column;
    return lerp(lerp(depth[row][column], depth[row][column + 1], across),
                lerp(depth[row + 1][column], depth[row + 1][column + 1], across), y - (float)row);
}

/* `weight` runs to 256. */
static uint32_t scaled(uint32_t pixel, uint32_t weight)
{
    const uint32_t mask = 255 << 16 | 255;
    return ((pixel & mask) * weight >> 8 & mask) | ((pixel >> 8 & mask) * weight & ~mask);
}

static uint32_t over(uint32_t top, uint32_t under, float amount)
{
    uint32_t clear = 255 - (top >> 24);
    return top + scaled(under, (uint32_t)(amount * (float)(clear + (clear >> 7))));
}

static void add_edge(struct image *image, const void *context)
{
    const struct cut *cut = context;
    float(*depth)[GRID] = alloc_array(1, sizeof(field));
    find_cut(image, depth);
    float cell = (float)image->width / CELLS;
    uint32_t paper = colour_premultiplied(cut->colour);
    uint32_t shadow = colour_premultiplied(cut->shadow);
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = image_row(image, y);
        float down = ((float)y + 0.5f) / cell + PADDING - 0.5f;
        for (int x = 0; x < image->width; x++) {
            if (row[x] >> 24 == 255)
                continue;
            float across = ((float)x + 0.5f) / cell + PADDING - 0.5f;
            float inside = depth_at(depth, across, down);
            if (inside < -SHADOW_BLUR - SHADOW_DROP)
                continue;
            row[x] = over(row[x], paper, clamp_unit(inside * cell + 0.5f));
            float shade =
                clamp_unit(0.5f + depth_at(depth, across, down - SHADOW_DROP) / (2 * SHADOW_BLUR));
            row[x] = over(row[x], shadow, shade * shade * (3 - 2 * shade));
        }
    }
    free(depth);
}

static void flatten(struct image *image, const void *context)
{
    uint32_t colour = colour_premultiplied(((const struct cut *)context)->colour);
    for (int y = 0; y < image->height; y++)
        for (uint32_t *pixel = image_row(image, y); pixel < image_row(image, y) + image->width;
             pixel++)
            *pixel = scaled(colour, (*pixel >> 24) + (*pixel >> 31));
}

static void draw_cut(struct scene *scene, struct cut cut, int tilt,
                     void (*retouch)(struct image *image, const void *cut), struct rect square)
{
    static const float angles[] = {-0.09f, 0.06f, 0.08f, -0.05f, -0.06f, 0.09f};
    if (!cut.picture)
        return;
    tilt %= COUNT(angles);
    cut.angle = angles[tilt];
    float side = max_float(floorf(min_float(square.w, square.h)), 1);
    square = rect_around(rect_centre(square), side, side);
    uint64_t variant = hash_mix(hash_mix(cut.picture->identity, (uint64_t)tilt),
                                (uint64_t)cut.colour << 32 | cut.shadow);
    draw_image(scene->canvas,
               scene_retouched_sprite(scene, paint_tilted, variant, point_at(side, side),
                                      (struct paint_order){.retouch = retouch, &cut, sizeof(cut)}),
               rect_at(roundf(square.x), roundf(square.y), side, side), 1);
}

void draw_sticker(struct scene *scene, const struct picture *picture, int tilt, struct rect square)
{
    draw_cut(scene, (struct cut){picture, 0, WHITE, scene_shadow(scene)}, tilt, add_edge, square);
}

void draw_sticker_outline(struct scene *scene, const struct picture *picture, int tilt,
                          struct rect square, argb colour)
{
    draw_cut(scene, (struct cut){picture, .colour = colour}, tilt, flatten, square);
}

argb outline_colour(const struct scene *scene, argb page, argb tint)
{
    return colour_mix(colour_mix(page, tint, 0.2f), ink_on(scene, page),
                      scene->high_contrast ? 0.55f : 0.13f);
}
