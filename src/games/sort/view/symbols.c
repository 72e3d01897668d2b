#include "games/sort/view/symbols.h"

#include "base/hash.h"
#include "ui/icons.h"
#include "ui/sprites.h"

enum symbol {
    STAR,
    DOT,
    TRIANGLE,
    DIAMOND,
    SQUARE,
    CROSS,
    HEART,
    MOON,
    PLUS,
    RING,
    BOLT,
    WAVES,
    QUESTION
};

/* No symbol goes further from its centre, in radii. */
#define REACH 1.2f

static void add_soft_polygon(struct path *path, const struct point *corners, int count)
{
    for (int i = 0; i < count; i++) {
        struct point before = point_lerp(corners[i], corners[(i + count - 1) % count], 0.16f);
        path_line(path, before.x, before.y);
        path_quadratic(path, corners[i], point_lerp(corners[i], corners[(i + 1) % count], 0.16f));
    }
}

/* In a square from -1 to 1. Returns the width of the pen, or 0 for a shape to fill. */
static float add_symbol(struct path *path, enum symbol symbol)
{
    switch (symbol) {
    case STAR:
        trace_star(path, point_at(0, 0), 1.15f);
        return 0;
    case TRIANGLE:
        add_soft_polygon(path, (struct point[]){{0, -1.1f}, {1.12f, 0.85f}, {-1.12f, 0.85f}}, 3);
        return 0;
    case DIAMOND:
        add_soft_polygon(path, (struct point[]){{0, -1.18f}, {0.95f, 0}, {0, 1.18f}, {-0.95f, 0}},
                         4);
        return 0;
    case SQUARE:
        path_rounded(path, rect_at(-0.8f, -0.8f, 1.6f, 1.6f), 0.25f);
        return 0;
    case CROSS:
    case PLUS:
        for (int arm = -1; arm <= 1; arm += 2) {
            struct point tip = symbol == CROSS ? point_at(0.66f, 0.66f * (float)arm)
                                               : point_at(arm < 0 ? 0.78f : 0, arm < 0 ? 0 : 0.78f);
            path_move(path, -tip.x, -tip.y);
            path_line(path, tip.x, tip.y);
        }
        return 0.5f;
    case HEART:
        path_move(path, 0, 0.95f);
        path_cubic(path, point_at(-1.9f, -0.3f), point_at(-0.55f, -1.45f), point_at(0, -0.45f));
        path_cubic(path, point_at(0.55f, -1.45f), point_at(1.9f, -0.3f), point_at(0, 0.95f));
        return 0;
    case MOON:
        path_arc(path, point_at(0.05f, 0), 0.98f, 0.1f * PI, 1.45f * PI);
        path_cubic(path, point_at(-0.65f, -0.1f), point_at(0.1f, 0.75f), point_at(0.98f, 0.3f));
        return 0;
    case RING:
        path_circle(path, point_at(0, 0), 0.74f);
        return 0.42f;
    case BOLT:
        path_polygon(path,
                     (struct point[]){{0.4f, -1.15f},
                                      {0.17f, -0.24f},
                                      {0.85f, -0.24f},
                                      {-0.4f, 1.15f},
                                      {-0.17f, 0.24f},
                                      {-0.85f, 0.24f}},
                     6);
        return 0;
    case QUESTION:
        path_arc(path, point_at(0, -0.48f), 0.5f, PI, 2.35f * PI);
        path_quadratic(path, point_at(0, 0.08f), point_at(0, 0.3f));
        path_move(path, 0, 0.92f);
        path_line(path, 0, 0.96f);
        return 0.36f;
    case WAVES:
        for (int wave = -1; wave <= 1; wave += 2) {
            float y = 0.42f * (float)wave;
            path_move(path, -0.9f, y);
            path_cubic(path, point_at(-0.3f, y - 0.8f), point_at(0.3f, y + 0.8f),
                       point_at(0.9f, y));
        }
        return 0.38f;
    default:
        path_circle(path, point_at(0, 0), 0.88f);
        return 0;
    }
}

struct mark {
    enum symbol symbol;
    argb liquid;
};

argb symbol_ink(const struct scene *scene, argb liquid)
{
    if (scene->high_contrast)
        return colour_readable(liquid, BLACK, WHITE);
    return colour_contrast(liquid, WHITE) >= 3.3f
               ? WHITE
               : colour_mix(colour_deepened(liquid, 1), BLACK, 0.5f);
}

void trace_colour_symbol(struct canvas *canvas, int colour, argb ink, struct point centre,
                         float radius)
{
    canvas_push_transform(canvas, transform_place(centre, radius, 0));
    float pen = add_symbol(canvas_path(canvas), (enum symbol)colour);
    if (pen > 0)
        draw_stroke(canvas, pen, ink);
    else
        draw_fill(canvas, ink);
    canvas_pop(canvas);
}

static void paint_symbol(struct scene *scene, struct rect area, const void *context)
{
    const struct mark *mark = context;
    trace_colour_symbol(scene->canvas, (int)mark->symbol, symbol_ink(scene, mark->liquid),
                        rect_centre(area), area.w / 2 / REACH);
}

void draw_colour_symbol(struct scene *scene, int colour, argb liquid, struct point centre,
                        float radius, float scale)
{
    if (scale <= 0)
        return;
    float side = 2 * ceilf(radius * REACH);
    const struct image *image =
        scene_sprite(scene, paint_symbol, hash_mix(liquid, (uint64_t)colour), point_at(side, side),
                     &(struct mark){(enum symbol)colour, liquid});
    if (scale == 1)
        centre = point_at(roundf(centre.x), roundf(centre.y));
    draw_image(scene->canvas, image, rect_around(centre, side * scale, side * scale), 1);
}
