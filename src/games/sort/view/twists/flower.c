/* A flower that climbs a bottle and drinks one colour. It grows with each unit, and blooms when
 * that colour is finished, in whichever bottle. */
#include "games/sort/view/twists/looks.h"

#include "games/sort/view/symbols.h"
#include "ui/icons.h"

enum { PETALS = 8, STEM_POINTS = 24, LOOSE_PETALS = 10 };

#define HEAD 0.56f /* its radius in full bloom */
#define HEART 0.2f

/* From the origin along the x axis. */
static void trace_leaf(struct path *path, float length, float girth)
{
    path_move(path, 0, 0);
    path_cubic(path, point_at(length * 0.2f, -girth), point_at(length * 0.75f, -girth * 0.8f),
               point_at(length, 0));
    path_cubic(path, point_at(length * 0.75f, girth * 0.8f), point_at(length * 0.2f, girth),
               point_at(0, 0));
}

static void draw_leaf(struct scene *scene, struct point at, float length, float angle)
{
    struct canvas *canvas = scene->canvas;
    argb green = scene->colours->go;
    canvas_push_transform(canvas, transform_place(at, 1, angle));
    trace_leaf(canvas_path(canvas), length, length * 0.42f);
    draw_stroke(canvas, 0.035f, colour_deepened(colour_deepened(green, 1), 0.6f));
    draw_fill(canvas, colour_mix(green, WHITE, 0.12f));
    draw_rounded(canvas, rect_at(0, -0.008f, length * 0.7f, 0.016f), 1,
                 colour_deepened(green, 0.8f));
    canvas_pop(canvas);
}

/* `up` runs from 0 at the foot to 1 behind the flower. */
static struct point stem_at(float height, float up)
{
    float y = lerp(height - 0.04f, SHOULDER_Y, up);
    return point_at(
        (0.42f + 0.05f * sinf(up * 5 * PI)) * ease_out(progress_within(y, SHOULDER_Y, 1.3f)), y);
}

static void paint_vine(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)colour;
    struct canvas *canvas = scene->canvas;
    float height = height_in_widths(style);
    struct path *path = canvas_path(canvas);
    for (int i = 0; i <= STEM_POINTS; i++) {
        struct point at = stem_at(height, (float)i / STEM_POINTS);
        path_line(path, at.x, at.y);
    }
    draw_stroke(canvas, 0.085f, colour_deepened(colour_deepened(scene->colours->go, 1), 0.6f));
    draw_stroke(canvas, 0.05f, scene->colours->go);
    for (int i = 0; i < 4; i++)
        draw_leaf(scene, stem_at(height, 0.2f + 0.18f * (float)i), 0.28f, i % 2 ? -1.05f : -2.25f);
    static const struct {
        float x, length, angle;
    } foot[] = {{-0.4f, 0.46f, -1.95f}, {-0.42f, 0.36f, -1.0f}, {0.42f, 0.42f, -1.2f},
                {0.4f, 0.32f, -2.4f},   {-0.36f, 0.36f, -0.2f}, {0.36f, 0.34f, -2.98f}};
    for (int i = 0; i < COUNT(foot); i++)
        draw_leaf(scene, point_at(foot[i].x, height), foot[i].length, foot[i].angle);
}

/* The ghost of one unit that it waits for. */
static void paint_ghost(struct scene *scene, const struct bottle_style *style, int colour)
{
    struct canvas *canvas = scene->canvas;
    argb liquid = liquid_colour(style, colour);
    argb light = colour_as_light(liquid);
    float radius = min_float(0.27f, style->glass->unit / style->glass->width * 0.42f);
    draw_circle(canvas, point_at(0, 0), radius, colour_faded(liquid, 0.3f));
    struct path *path = canvas_path(canvas);
    for (int dash = 0; dash < PETALS; dash++) {
        float from = 2 * PI * (float)dash / PETALS;
        path_move(path, cosf(from) * radius, sinf(from) * radius);
        path_arc(path, point_at(0, 0), radius, from, from + 0.42f);
    }
    draw_stroke(canvas, style->is_bold ? 0.05f : 0.03f, light);
    if (style->symbols)
        trace_colour_symbol(canvas, colour, light, point_at(0, 0), radius * 0.5f);
}

static void trace_petal(struct path *path, float angle, float reach)
{
    path_circle(path, point_at(sinf(angle) * reach * 0.7f, cosf(angle) * reach * 0.7f),
                reach * 0.27f);
}

/* Two rings of petals. */
static void paint_petals(struct scene *scene, const struct bottle_style *style, int colour)
{
    struct canvas *canvas = scene->canvas;
    argb liquid = liquid_colour(style, colour);
    for (int ring = 0; ring < 2; ring++) {
        float reach = HEAD * (ring ? 0.72f : 0.98f);
        struct path *path = canvas_path(canvas);
        for (int petal = 0; petal < PETALS; petal++)
            trace_petal(path, 2 * PI * ((float)petal + 0.5f * (float)ring) / PETALS, reach);
        path_circle(path, point_at(0, 0), reach * 0.7f);
        draw_stroke(canvas, ring ? 0.025f : 0.05f, ring ? colour_deepened(liquid, 0.7f) : WHITE);
        draw_fill(canvas, ring ? colour_mix(liquid, WHITE, 0.35f) : liquid);
    }
}

static void paint_heart(struct scene *scene, const struct bottle_style *style, int colour)
{
    draw_circle(scene->canvas, point_at(0, 0), HEART + 0.025f, WHITE);
    paint_colour_disc(scene, style, colour, HEART);
}

static void draw_loose_petals(struct scene *scene, const struct bottle_style *style, argb liquid,
                              float t)
{
    float width = style->glass->width;
    for (int i = 0; i < LOOSE_PETALS; i++) {
        float angle = (float)i * GOLDEN_ANGLE;
        float reach = lerp(0.3f, i % 2 ? 1.0f : 1.35f, ease_out(t));
        struct point at = {cosf(angle) * reach * width,
                           (SHOULDER_Y + sinf(angle) * reach * 0.7f + t * t * 0.7f) * width};
        canvas_push_transform(scene->canvas,
                              transform_place(at, width * sqrtf(bump(t)), angle + t * 5));
        trace_leaf(canvas_path(scene->canvas), 0.26f, 0.14f);
        draw_fill(scene->canvas, colour_mix(liquid, WHITE, (float)(i % 3) * 0.3f));
        canvas_pop(scene->canvas);
    }
}

static void draw_flower(struct scene *scene, const struct bottle_style *style,
                        const struct bottle_pose *pose)
{
    const struct glass *glass = style->glass;
    int colour = pose->kind.colour;
    float height = height_in_widths(style);
    int capacity = round_int((glass->height - glass->width * GLASS_HEADROOM) / glass->unit);
    for (int level = 0; level < capacity; level++)
        draw_badge(scene, style, paint_ghost, colour, 0.31f,
                   point_at(0, glass_level(glass, (float)level + 0.5f) / glass->width),
                   1 - max_float(progress_within(pose->amount - (float)level, 0, 0.6f), pose->open),
                   0);
    draw_art(scene, style, paint_vine, 0, rect_at(-0.64f, 0.45f, 1.28f, height - 0.3f), 1);

    float t = pose->open;
    float grown = lerp(0.62f, 0.8f, pose->amount / (float)capacity);
    float size = t < 1 ? lerp(grown, 1, ease_out_back(clamp_unit(t * 2))) + 0.25f * bump(t) : 1;
    float turn =
        t < 1 ? ease_out(t) * PI + 0.5f * sinf(pose->nudge * 4 * PI) * (1 - pose->nudge) : 0;
    struct point centre = {0, SHOULDER_Y - 0.04f};
    draw_badge(scene, style, paint_petals, colour, HEAD + 0.02f, centre, size, turn);
    draw_badge(scene, style, paint_heart, colour, HEART + 0.03f, centre,
               1 + 0.35f * bump(pose->nudge), 0);
    if (t > 0 && t < 1 && !scene_drops(scene, DROPPED_PARTICLES))
        draw_loose_petals(scene, style, liquid_colour(style, colour), t);
}

/* The colour that it refuses, or an arrow up; a cross; and the flower. */
static void draw_reason(struct scene *scene, const struct bottle_style *style,
                        struct bottle_kind kind, int colour, struct rect room)
{
    struct canvas *canvas = scene->canvas;
    canvas_push_transform(canvas, transform_place(rect_centre(room), room.h, 0));
    draw_icon(canvas, ICON_NO, point_at(-0.1f, 0), 0.55f, scene->colours->ribbon);
    canvas_push_transform(canvas, transform_shift(-0.7f, 0));
    draw_circle(canvas, point_at(0, 0), 0.33f, scene->colours->ink);
    if (colour >= 0)
        paint_colour_disc(scene, style, colour, 0.3f);
    else
        draw_icon(canvas, ICON_CHEVRON + UP, point_at(0, 0), 0.45f, scene->colours->paper);
    canvas_pop(canvas);
    canvas_push_transform(canvas, transform_place(point_at(0.58f, 0), 0.88f, 0));
    paint_petals(scene, style, kind.colour);
    paint_heart(scene, style, kind.colour);
    canvas_pop(canvas);
    canvas_pop(canvas);
}

const struct twist_look flower_look = {draw_flower, draw_reason};
