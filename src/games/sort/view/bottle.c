#include "games/sort/view/parts.h"

#include "ui/sprites.h"

/* How far a cork stands out, in widths. */
#define CORK_HEAD 0.22f

/* The tint shows this far around the rim and the lip, to set them off from a pale backdrop. */
static float edge_width(const struct glass *glass)
{
    return max_float(glass->width * 0.018f, 1);
}

/* Adds a contour. A hole runs the other way round. */
static void add_outline(struct path *path, const struct glass *glass, float inset, bool hole)
{
    struct point points[OUTLINE_POINTS];
    glass_outline(glass, inset, points);
    /* The neck ends behind the lip. */
    points[0].y = points[1].y = glass->width * 0.08f;
    for (int i = 0; i < OUTLINE_POINTS && hole; i++)
        points[i].x = -points[i].x;
    path_polygon(path, points, OUTLINE_POINTS);
}

/* The band between two insets of the outline. */
static void draw_rim(struct canvas *canvas, const struct glass *glass, float outer, float inner,
                     argb colour)
{
    struct path *path = canvas_path(canvas);
    add_outline(path, glass, outer, false);
    add_outline(path, glass, inner, true);
    draw_fill(canvas, colour);
}

argb hint_colour(const struct scene *scene)
{
    return scene_is_pale(scene) ? scene->colours->accent : scene_highlight(scene);
}

void draw_bottle_glow(struct scene *scene, const struct bottle_style *style,
                      const struct bottle_pose *pose)
{
    struct canvas *canvas = scene->canvas;
    const struct glass *glass = style->glass;
    float width = glass->width;
    float strength = max_float(max_float(pose->finished, pose->chosen * 0.6f), pose->hinted);
    if (strength <= 0)
        return;
    argb light =
        pose->finished > 0
            ? colour_mix(style->look.liquids.items[bottle_top(pose->contents)], WHITE, 0.35f)
            : WHITE;
    light = colour_mix(colour_mix(light, WHITE, pose->chosen), hint_colour(scene), pose->hinted);
    canvas_push_transform(canvas, pose_transform(pose));
    draw_shadow(canvas,
                rect_at(-0.59f * width, 0.2f * width, 1.18f * width, glass->height - 0.22f * width),
                width, width * 0.25f, colour_faded(light, strength * 0.9f));
    float ring = max_float(pose->chosen * 0.6f, pose->hinted);
    if (pose->hinted > 0) /* The light alone would be lost on a pale backdrop. */
        draw_rim(canvas, glass, -(width * 0.095f + edge_width(glass)) * pose->hinted, 0,
                 scene->colours->ink);
    if (ring > 0)
        draw_rim(canvas, glass, -width * 0.095f * ring, 0, light);
    canvas_pop(canvas);
}

/* It clouds over in flight, so that the bottles that it passes do not clutter it. */
static void draw_back(struct canvas *canvas, const struct bottle_style *style,
                      const struct bottle_pose *pose)
{
    float glow = max_float(pose->chosen, pose->hinted);
    canvas_push_transform(canvas, pose_transform(pose));
    add_outline(canvas_path(canvas), style->glass, -edge_width(style->glass), false);
    draw_fill(canvas, colour_faded(style->look.tint,
                                   lerp(0.62f, 1, max_float(pose->flying * 3, glow * 0.7f))));
    canvas_pop(canvas);
}

/* It appears above the mouth, drops in, and springs back from being squashed. */
static void draw_cork(struct canvas *canvas, const struct bottle_style *style,
                      const struct bottle_pose *pose)
{
    float width = style->glass->width;
    float fall = progress_within(pose->cork, 0.25f, 0.6f);
    float squash = 0.3f * bump(progress_within(pose->cork, 0.6f, 1));
    float size = width * ease_out(progress_within(pose->cork, 0, 0.25f));
    struct transform place = {size * (1 + squash / 2), 0, 0,
                              size * (1 - squash),     0, -width * 0.3f * (1 - fall * fall)};
    argb cork = style->look.cork;
    canvas_push_transform(canvas, transform_compose(pose_transform(pose), place));
    draw_rounded(canvas, rect_at(-0.165f, -0.05f, 0.33f, 0.4f), 0.06f, colour_deepened(cork, 0.7f));
    draw_rounded_gradient(canvas, rect_at(-0.2f, -CORK_HEAD, 0.4f, 0.28f), 0.07f,
                          colour_mix(cork, WHITE, 0.2f), colour_deepened(cork, 0.3f));
    draw_rounded(canvas, rect_at(-0.14f, -0.18f, 0.15f, 0.04f), 0.02f, colour_faded(WHITE, 0.45f));
    draw_circle(canvas, point_at(0.1f, -0.11f), 0.02f, colour_deepened(cork, 0.7f));
    draw_circle(canvas, point_at(-0.06f, -0.06f), 0.015f, colour_deepened(cork, 0.7f));
    canvas_pop(canvas);
}

void draw_bottle_contents(struct scene *scene, const struct bottle_style *style,
                          const struct bottle_pose *pose)
{
    draw_back(scene->canvas, style, pose);
    draw_liquid(scene, style, pose);
    if (pose->cork > 0)
        draw_cork(scene->canvas, style, pose);
}

/* Thin veils that pile up towards one side. The middle keeps the liquid's true colour. */
static void draw_shading(struct scene *scene, const struct glass *glass, float side, int steps)
{
    const struct point *edge = glass->inside + 1;
    for (int step = 0; step < steps; step++) {
        float depth = ((float)step + 0.5f) / (float)steps;
        float kept = 1 - depth * (1 + depth) / 2 * (side > 0 ? 0.62f : 0.36f);
        struct path *path = canvas_path(scene->canvas);
        for (int i = 0; i < OUTLINE_POINTS / 2; i++)
            path_line(path, side * edge[i].x, edge[i].y);
        for (int i = OUTLINE_POINTS / 2 - 1; i >= 0; i--)
            path_line(path, side * edge[i].x * kept, edge[i].y);
        draw_fill(scene->canvas, colour_faded(scene->colours->shade, 0.3f / (float)steps));
    }
}

/* A streak with a round head, which thins to its tail. */
static void draw_streak(struct canvas *canvas, struct point head, float length, float radius,
                        float opacity)
{
    float turn = length > 0 ? PI : 0;
    struct path *path = canvas_path(canvas);
    path_arc(path, head, radius, turn, turn + PI);
    path_arc(path, point_at(head.x, head.y + length), radius * 0.3f, turn + PI, turn + 2 * PI);
    draw_fill(canvas, colour_faded(WHITE, opacity));
}

/* No gradients: those cannot tilt with the bottle. */
static void draw_highlights(struct canvas *canvas, const struct glass *glass, bool fine)
{
    float width = glass->width;
    float body = glass->height - width * 1.25f;
    draw_streak(canvas, point_at(-0.3f * width, 0.95f * width), body * 0.9f, 0.052f * width, 0.5f);
    if (fine) {
        draw_streak(canvas, point_at(0.34f * width, 0.95f * width + body), -body * 0.45f,
                    0.024f * width, 0.35f);
        draw_streak(canvas, point_at(-0.09f * width, 0.23f * width), 0.15f * width, 0.025f * width,
                    0.35f);
    }
    struct path *path = canvas_path(canvas);
    path_move(path, -0.31f * width, 0.7f * width);
    path_quadratic(path, point_at(-0.28f * width, 0.61f * width),
                   point_at(-0.18f * width, 0.545f * width));
    draw_stroke(canvas, 0.055f * width, colour_faded(WHITE, 0.75f));
}

/* `fine` adds the detail that only a sprite can afford. */
static void draw_glass(struct scene *scene, const struct bottle_style *style, bool fine)
{
    struct canvas *canvas = scene->canvas;
    const struct glass *glass = style->glass;
    float width = glass->width;
    float line = style->is_bold ? max_float(width * 0.075f, 3) : max_float(width * 0.036f, 1.2f);
    float edge = edge_width(glass);
    argb rim = style->look.glass;
    argb dark = colour_faded(style->look.tint, 0.7f);
    if (!style->is_bold) {
        draw_shading(scene, glass, -1, fine ? 6 : 0);
        draw_shading(scene, glass, 1, fine ? 18 : 2);
        draw_highlights(canvas, glass, fine);
    }

    draw_rim(canvas, glass, 0, line, rim);

    struct rect lip =
        rect_at(-GLASS_LIP * width, 0, 2 * GLASS_LIP * width, max_float(width * 0.15f, 3));
    draw_rounded(canvas, rect_inset(lip, -edge), width, dark);
    draw_rounded(canvas, lip, width, colour_mix(rim, style->look.tint, 0.22f));
    draw_rounded(canvas, rect_at(lip.x + lip.h * 0.08f, 0, lip.w - lip.h * 0.16f, lip.h * 0.68f),
                 width, colour_mix(rim, WHITE, 0.7f));
}

struct rect bottle_bounds(const struct glass *glass)
{
    float above = ceilf(glass->width * CORK_HEAD);
    return rect_inset(rect_at(-glass->width / 2, -above, glass->width, above + glass->height),
                      -ceilf(edge_width(glass)));
}

static void paint_front(struct scene *scene, struct rect area, const void *context)
{
    const struct bottle_style *style = context;
    canvas_push_transform(scene->canvas,
                          transform_shift(area.w / 2, -bottle_bounds(style->glass).y));
    draw_glass(scene, style, true);
    canvas_pop(scene->canvas);
}

/* Turning or scaling the sprite would cost several times more than these paths. */
void draw_bottle_front(struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose)
{
    struct rect rect = bottle_bounds(style->glass);
    canvas_push_transform(scene->canvas, pose_transform(pose));
    if (pose->angle == 0 && pose->scale == 1)
        draw_image(
            scene->canvas,
            scene_sprite(scene, paint_front, style_variant(style), point_at(rect.w, rect.h), style),
            rect, 1);
    else
        draw_glass(scene, style, false);
    canvas_pop(scene->canvas);
}
