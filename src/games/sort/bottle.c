#include "games/sort/bottle.h"

#include "ui/sprites.h"

enum { SHADING_STEPS = 14 };

static struct path *trace_outline(struct canvas *canvas, const struct glass *glass, float inset)
{
    struct point points[OUTLINE_POINTS];
    glass_outline(glass, inset, points);
    /* The lip is in front of the neck's top. */
    points[0].y = points[1].y = glass->width * 0.08f;
    struct path *path = canvas_path(canvas);
    path_polygon(path, points, OUTLINE_POINTS);
    return path;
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
    light =
        colour_mix(colour_mix(light, WHITE, pose->chosen), scene_highlight(scene), pose->hinted);
    canvas_push_transform(canvas, pose_transform(pose));
    draw_shadow(canvas,
                rect_at(-0.6f * width, 0.2f * width, 1.2f * width, glass->height - 0.22f * width),
                width, width * 0.3f, colour_faded(light, strength * 0.9f));
    float ring = max_float(pose->chosen * 0.6f, pose->hinted);
    if (ring > 0) {
        trace_outline(canvas, glass, 0);
        draw_stroke(canvas, width * 0.14f * ring, light);
    }
    canvas_pop(canvas);
}

/* It clouds over in flight, so that the bottles that it passes do not clutter it. */
static void draw_back(struct canvas *canvas, const struct bottle_style *style,
                      const struct bottle_pose *pose)
{
    float glow = max_float(pose->chosen, pose->hinted);
    canvas_push_transform(canvas, pose_transform(pose));
    trace_outline(canvas, style->glass, 1);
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
    draw_rounded_gradient(canvas, rect_at(-0.2f, -0.22f, 0.4f, 0.28f), 0.07f,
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

/* Thin veils that pile up towards each side, more on the right. The middle keeps its true colour.
 */
static void draw_shading(struct scene *scene, const struct glass *glass)
{
    for (int step = 0; step < SHADING_STEPS; step++) {
        float depth = (float)(step + 1) / SHADING_STEPS;
        depth *= (1 + depth) / 2;
        struct path *path = canvas_path(scene->canvas);
        path_polygon(path, glass->inside, OUTLINE_POINTS);
        for (int i = OUTLINE_POINTS - 1; i >= 0; i--) {
            struct point at = glass->inside[i];
            path_line(path, at.x * (1 - depth * (at.x > 0 ? 0.68f : 0.36f)), at.y);
        }
        draw_fill(scene->canvas, colour_faded(scene->colours->shade, 0.022f));
    }
}

static void draw_highlights(struct canvas *canvas, const struct glass *glass)
{
    float width = glass->width;
    float body = glass->height - width * 1.15f;
    draw_rounded_gradient(canvas, rect_at(-0.35f * width, 0.88f * width, 0.095f * width, body),
                          width, colour_faded(WHITE, 0.72f), colour_faded(WHITE, 0.06f));
    draw_rounded_gradient(
        canvas, rect_at(0.32f * width, 0.88f * width + body * 0.45f, 0.04f * width, body * 0.52f),
        width, colour_faded(WHITE, 0.08f), colour_faded(WHITE, 0.42f));
    struct path *path = canvas_path(canvas);
    path_move(path, -0.31f * width, 0.7f * width);
    path_quadratic(path, point_at(-0.28f * width, 0.61f * width),
                   point_at(-0.18f * width, 0.545f * width));
    draw_stroke(canvas, 0.055f * width, colour_faded(WHITE, 0.75f));
    draw_rounded(canvas, rect_at(-0.12f * width, 0.2f * width, 0.045f * width, 0.2f * width), width,
                 colour_faded(WHITE, 0.35f));
}

/* The rim and the lip have a dark edge, for pale backdrops. */
static void draw_glass(struct scene *scene, const struct bottle_style *style)
{
    struct canvas *canvas = scene->canvas;
    const struct glass *glass = style->glass;
    float width = glass->width;
    float line = max_float(width * 0.036f, 1.2f);
    float edge = max_float(width * 0.014f, 0.8f);
    argb rim = style->look.glass;
    argb dark = colour_faded(colour_deepened(style->look.tint, 0.6f), 0.7f);
    draw_shading(scene, glass);
    draw_highlights(canvas, glass);
    trace_outline(canvas, glass, glass->wall / 2);
    draw_stroke(canvas, glass->wall, colour_faded(rim, 0.2f));
    trace_outline(canvas, glass, 0);
    draw_stroke(canvas, 2 * edge, dark);
    trace_outline(canvas, glass, line / 2);
    draw_stroke(canvas, line, rim);

    struct rect lip =
        rect_at(-GLASS_LIP * width, 0, 2 * GLASS_LIP * width, max_float(width * 0.15f, 3));
    draw_rounded(canvas, rect_inset(lip, -edge), width, dark);
    draw_rounded_gradient(canvas, lip, width, colour_mix(rim, WHITE, 0.9f),
                          colour_mix(rim, style->look.tint, 0.25f));
    draw_rounded(canvas, rect_at(lip.x + lip.h / 2, lip.h * 0.22f, lip.w * 0.35f, lip.h * 0.24f),
                 width, WHITE);
}

/* What the glass's sprite covers, in whole pixels. */
static struct rect front_rect(const struct glass *glass)
{
    return rect_inset(rect_at(-glass->width / 2, 0, glass->width, glass->height),
                      -ceilf(glass->width * 0.014f + 1));
}

static void paint_front(struct scene *scene, struct rect area, const void *context)
{
    const struct bottle_style *style = context;
    canvas_push_transform(scene->canvas, transform_shift(area.w / 2, -front_rect(style->glass).y));
    draw_glass(scene, style);
    canvas_pop(scene->canvas);
}

void draw_bottle_front(struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose)
{
    struct rect rect = front_rect(style->glass);
    const struct image *image =
        scene_sprite(scene, paint_front, 0, point_at(rect.w, rect.h), style);
    canvas_push_transform(scene->canvas, pose_transform(pose));
    draw_image(scene->canvas, image, rect, 1);
    canvas_pop(scene->canvas);
}

void paint_bottle(struct scene *scene, const struct bottle_style *style,
                  const struct bottle_pose *pose)
{
    draw_bottle_contents(scene, style, pose);
    canvas_push_transform(scene->canvas, pose_transform(pose));
    draw_glass(scene, style);
    canvas_pop(scene->canvas);
}
