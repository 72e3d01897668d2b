/* A block of ice around a bottle, and the sun on the bottle that melts it. */
#include "games/sort/view/twists/looks.h"

#include "base/hash.h"
#include "ui/icons.h"

enum { COLUMNS = 4, ROWS = 4, FACETS = 2 * COLUMNS * ROWS, RAYS = 10 };

#define HALF 0.57f
#define FLAKE 0.27f
#define SUN 0.4f
/* It shivers and cracks until then, as a part of its opening. */
#define BREAKS 0.28f

/* From -1 to 1, and always the same for the same numbers. */
static float noise(int a, int b)
{
    return (float)(hash_mix(hash_mix(7, (uint64_t)a), (uint64_t)b) >> 40 & 255) / 127.5f - 1;
}

static float top_of(const struct bottle_style *style)
{
    return GLASS_HEADROOM + style->glass->unit / style->glass->width * 0.95f;
}

/* A corner of the facets. The top row is jagged. */
static struct point corner(const struct bottle_style *style, int column, int row)
{
    static const float peaks[COLUMNS + 1] = {-0.3f, 0.1f, -0.08f, 0.14f, -0.4f};
    bool is_side = column == 0 || column == COLUMNS;
    struct point at = {lerp(-HALF, HALF, (float)column / COLUMNS),
                       lerp(top_of(style), height_in_widths(style) + 0.04f, (float)row / ROWS)};
    if (row == 0)
        return point_at(at.x * 0.95f, at.y + peaks[column]);
    if (row < ROWS)
        at = point_at(at.x + noise(column, row) * (is_side ? 0.022f : 0.1f),
                      at.y + noise(row, column + 9) * 0.16f);
    return at;
}

static void facet_corners(const struct bottle_style *style, int facet, struct point corners[3])
{
    int column = facet / 2 % COLUMNS;
    int row = facet / 2 / COLUMNS;
    int flip = (column + row) % 2;
    corners[0] = corner(style, column + flip, row);
    corners[1] = corner(style, column + 1 - flip, row + 1);
    corners[2] =
        facet % 2 ? corner(style, column + 1 - flip, row) : corner(style, column + flip, row + 1);
}

static void trace_block(struct path *path, const struct bottle_style *style)
{
    for (int step = 0; step < 2 * (COLUMNS + ROWS); step++) {
        int column = clamp_int(min_int(step, 2 * COLUMNS + ROWS - step), 0, COLUMNS);
        int row = clamp_int(min_int(step - COLUMNS, 2 * (COLUMNS + ROWS) - step), 0, ROWS);
        struct point at = corner(style, column, row);
        path_line(path, at.x, at.y);
    }
    path_close(path);
}

static void trace_crack(struct path *path, const struct bottle_style *style, int column, int first,
                        int last)
{
    struct point at = corner(style, column, first);
    path_move(path, at.x, at.y);
    for (int row = first + 1; row <= last; row++) {
        at = corner(style, column, row);
        path_line(path, at.x, at.y);
    }
}

/* It is frosted at its sides, and clear over the symbols. */
static void paint_block(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)colour;
    struct canvas *canvas = scene->canvas;
    argb ice = style->look.ice;
    float height = height_in_widths(style);
    for (int facet = 0; facet < FACETS; facet++) {
        int column = facet / 2 % COLUMNS;
        bool is_side = column == 0 || column == COLUMNS - 1;
        struct point corners[3];
        facet_corners(style, facet, corners);
        path_polygon(canvas_path(canvas), corners, 3);
        float frost = is_side ? 0.42f + 0.18f * noise(facet, 1) : 0.12f + 0.1f * noise(facet, 1);
        if (is_side || !style->is_bold)
            draw_fill(canvas, colour_faded(colour_mix(ice, WHITE, noise(facet, 2)), frost));
    }
    const struct gradient_stop stops[] = {
        {top_of(style), colour_faded(ice, 0.2f)},
        {height - 0.25f, colour_faded(ice, 0.34f)},
        {height, colour_faded(colour_mix(ice, WHITE, 0.6f), 0.9f)}};
    trace_block(canvas_path(canvas), style);
    if (!style->is_bold)
        draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
    draw_stroke(canvas, style->is_bold ? 0.1f : 0.06f,
                style->is_bold ? BLACK : colour_faded(colour_deepened(ice, 1), 0.8f));
    draw_stroke(canvas, style->is_bold ? 0.06f : 0.035f, WHITE);
    if (style->is_bold)
        return;
    struct path *path = canvas_path(canvas);
    trace_crack(path, style, 1, 0, 2);
    trace_crack(path, style, COLUMNS - 1, 1, 3);
    draw_stroke(canvas, 0.02f, colour_faded(WHITE, 0.85f));
    draw_icon(canvas, ICON_SPARK, point_at(0.4f, top_of(style) + 0.25f), 0.3f, WHITE);
    draw_icon(canvas, ICON_SPARK, point_at(-0.38f, height - 0.6f), 0.22f, WHITE);
}

static void paint_flake(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)colour;
    trace_snowflake(canvas_path(scene->canvas), point_at(0, 0), FLAKE);
    draw_stroke(scene->canvas, 0.11f,
                style->is_bold ? BLACK
                               : colour_deepened(colour_deepened(style->look.ice, 1), 0.6f));
    draw_stroke(scene->canvas, 0.05f, WHITE);
}

static void draw_shards(struct scene *scene, const struct bottle_style *style, float t)
{
    for (int facet = 0; facet < FACETS; facet++) {
        struct point corners[3];
        facet_corners(style, facet, corners);
        struct point middle =
            point_lerp(point_lerp(corners[0], corners[1], 0.5f), corners[2], 1 / 3.0f);
        struct point flown = {(middle.x * 1.9f + noise(facet, 3) * 0.35f) * ease_out(t),
                              (noise(facet, 4) * 0.5f - 1.3f) * t + 2.3f * t * t};
        struct transform fall = transform_about(middle, 1 - ease_in(t), noise(facet, 5) * 5 * t);
        canvas_push_transform(scene->canvas,
                              transform_compose(transform_shift(flown.x, flown.y), fall));
        path_polygon(canvas_path(scene->canvas), corners, 3);
        draw_fill(
            scene->canvas,
            colour_faded(colour_mix(style->look.ice, WHITE, 0.4f + 0.6f * noise(facet, 2)), 0.88f));
        canvas_pop(scene->canvas);
    }
}

static void draw_cracks(struct scene *scene, const struct bottle_style *style, float t)
{
    struct path *path = canvas_path(scene->canvas);
    for (int facet = 0; (float)facet < t * FACETS; facet += 2) {
        struct point corners[3];
        facet_corners(style, facet, corners);
        path_polyline(path, corners, 3);
    }
    draw_stroke(scene->canvas, 0.03f, WHITE);
}

static void draw_ice(struct scene *scene, const struct bottle_style *style,
                     const struct bottle_pose *pose)
{
    float t = pose->open;
    if (t >= 1)
        return;
    float width = style->glass->width;
    float cracked = progress_within(t, 0, BREAKS);
    float top = top_of(style) - 0.48f;
    canvas_push_transform(
        scene->canvas,
        transform_shift(roundf(sinf(cracked * 7 * PI) * cracked * width * 0.04f), 0));
    if (t < BREAKS)
        draw_art(scene, style, paint_block, 0,
                 rect_at(-0.66f, top, 1.32f, height_in_widths(style) + 0.1f - top), 1);
    canvas_push_transform(scene->canvas, transform_place(point_at(0, 0), width, 0));
    if (t >= BREAKS)
        draw_shards(scene, style, progress_within(t, BREAKS, 1));
    else if (t > 0)
        draw_cracks(scene, style, cracked);
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
    draw_badge(scene, style, paint_flake, 0, FLAKE + 0.07f, point_at(0, SHOULDER_Y),
               1 + 0.35f * bump(pose->nudge) - ease_in(progress_within(t, 0, 0.5f)), t * 4);
}

/* Of radius 1, with its rays. */
static void paint_sun(struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    argb gold = scene->colours->gold;
    argb ink = scene->colours->ink;
    struct path *path = canvas_path(canvas);
    for (int i = 0; i < 2 * RAYS; i++) {
        float reach = i % 2 ? 0.64f : 0.94f;
        path_line(path, sinf((float)i * PI / RAYS) * reach, cosf((float)i * PI / RAYS) * reach);
    }
    path_close(path);
    draw_stroke(canvas, 0.12f, colour_deepened(colour_deepened(gold, 1), 0.5f));
    draw_fill(canvas, colour_mix(gold, scene->colours->ribbon, 0.22f));
    draw_rounded_gradient(canvas, rect_around(point_at(0, 0), 1.2f, 1.2f), 1,
                          colour_mix(gold, WHITE, 0.55f), gold);
    for (int side = -1; side <= 1; side += 2) {
        draw_rounded(canvas, rect_around(point_at(0.2f * (float)side, -0.1f), 0.13f, 0.2f), 1, ink);
        draw_circle(canvas, point_at(0.39f * (float)side, 0.14f), 0.1f,
                    colour_faded(scene->colours->ribbon, 0.5f));
    }
    path_arc(canvas_path(canvas), point_at(0, 0.08f), 0.24f, 0.2f * PI, 0.8f * PI);
    draw_stroke(canvas, 0.08f, ink);
}

static void paint_sun_badge(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)style;
    (void)colour;
    canvas_push_transform(scene->canvas, transform_place(point_at(0, 0), SUN, 0));
    paint_sun(scene);
    canvas_pop(scene->canvas);
}

static void draw_sun(struct scene *scene, const struct bottle_style *style,
                     const struct bottle_pose *pose)
{
    float flare = bump(pose->open);
    float width = style->glass->width;
    if (flare > 0 && !scene_drops(scene, DROPPED_GLOWS))
        draw_glow(scene->canvas, point_at(0, SHOULDER_Y * width), width * 1.2f,
                  colour_faded(scene->colours->gold, flare * 0.8f));
    draw_badge(scene, style, paint_sun_badge, 0, SUN + 0.02f, point_at(0, SHOULDER_Y - 0.02f),
               1 + 0.7f * flare, pose->open < 1 ? ease_in_out(pose->open) * 2 * PI : 0);
}

static void draw_reason(struct scene *scene, const struct bottle_style *style,
                        struct bottle_kind kind, int colour, struct rect room)
{
    (void)kind;
    (void)colour;
    struct point middle = draw_unlocking(scene, style, style->look.tint, room);
    canvas_push_transform(scene->canvas, transform_place(middle, room.h * 0.34f, 0));
    paint_sun(scene);
    canvas_pop(scene->canvas);
}

const struct twist_look ice_look = {draw_ice, draw_reason};
const struct twist_look sun_look = {.draw = draw_sun};
