#include "games/sort/view/parts.h"

#include "base/random.h"
#include "ui/sprites.h"

/* Where its top ends and where its edge does, as shares of its height. Below is its shadow. */
#define TOP 0.46f
#define EDGE 0.84f

static void draw_grain(struct canvas *canvas, struct rect face, float thickness, argb colour)
{
    struct random random = random_stream((uint64_t)face.h, "grain");
    struct path *path = canvas_path(canvas);
    float x = face.x + face.h * 2;
    for (int line = 0; x < rect_right(face) - face.h * 8; line++) {
        float length = face.h * random_between(&random, 3, 6);
        float y = face.y + face.h * (line % 2 ? 0.62f : 0.3f) +
                  face.h * random_between(&random, 0, 0.12f);
        path_move(path, x, y);
        path_cubic(path, point_at(x + length / 3, y - face.h * 0.16f),
                   point_at(x + length * 2 / 3, y + face.h * 0.16f), point_at(x + length, y));
        x += length * random_between(&random, 0.7f, 1.4f);
    }
    draw_stroke(canvas, thickness, colour);
}

static void paint_shelf(struct scene *scene, struct rect area, const void *context)
{
    struct canvas *canvas = scene->canvas;
    argb wood = ((const struct bottle_style *)context)->look.shelf;
    argb dark = colour_deepened(wood, 1);
    float line = max_float(area.h * 0.03f, 1);
    struct rect top = rect_at(0, 0, area.w, roundf(area.h * TOP));
    struct rect edge = rect_at(0, top.h, area.w, roundf(area.h * EDGE) - top.h);
    draw_shadow(canvas, rect_at(area.h * 0.2f, top.h, area.w - area.h * 0.4f, area.h * 0.45f), 0,
                area.h * 0.09f, scene_shadow(scene));
    draw_rounded_gradient(canvas, edge, edge.h * 0.3f, colour_deepened(wood, 0.5f),
                          colour_mix(dark, BLACK, 0.12f));
    draw_rounded(canvas, rect_at(0, edge.y, edge.w, edge.h * 0.3f), 0,
                 colour_deepened(wood, 0.55f));
    draw_grain(canvas, edge, line, colour_faded(BLACK, 0.17f));

    const struct point corners[] = {
        {top.h * 0.8f, 0}, {top.w - top.h * 0.8f, 0}, {top.w, top.h}, {0, top.h}};
    const struct gradient_stop stops[] = {{0, colour_deepened(wood, 0.4f)},
                                          {top.h, colour_mix(wood, WHITE, 0.12f)}};
    path_polygon(canvas_path(canvas), corners, COUNT(corners));
    draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
    draw_grain(canvas, top, line, colour_faded(dark, 0.2f));
    draw_rounded(canvas, rect_at(0, top.h - line / 2, top.w, line), line,
                 colour_mix(wood, WHITE, 0.55f));
}

/* A little theatre's stage: velvet between golden rails, with a row of lamps. */
static void paint_podium(struct scene *scene, struct rect area, const void *context)
{
    struct canvas *canvas = scene->canvas;
    argb velvet = ((const struct bottle_style *)context)->look.curtain;
    argb gold = scene->colours->gold;
    float top = roundf(area.h * TOP);
    const struct point corners[] = {
        {top * 0.8f, 0}, {area.w - top * 0.8f, 0}, {area.w, top}, {0, top}};
    const struct gradient_stop stops[] = {{0, colour_deepened(velvet, 0.9f)}, {top, velvet}};
    path_polygon(canvas_path(canvas), corners, COUNT(corners));
    draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
    struct rect front = rect_at(0, top - 1, area.w, area.h - top + 1);
    draw_rounded_gradient(canvas, front, front.h * 0.2f, colour_mix(gold, WHITE, 0.45f),
                          colour_deepened(gold, 0.7f));
    draw_rounded(canvas, rect_inset(front, front.h * 0.16f), front.h * 0.15f,
                 colour_deepened(velvet, 1));
    int lamps = max_int(round_int(front.w / front.h / 1.3f), 1);
    for (int i = 0; i < lamps; i++) {
        struct point at = {front.w * ((float)i + 0.5f) / (float)lamps, rect_centre(front).y};
        draw_glow(canvas, at, front.h * 0.5f, gold);
        draw_circle(canvas, at, front.h * 0.19f, colour_mix(gold, WHITE, 0.8f));
    }
}

void draw_shelf(struct scene *scene, const struct bottle_style *style, struct rect rect)
{
    if (style->is_bold)
        draw_rounded(scene->canvas,
                     rect_at(rect.x, rect.y + rect.h * TOP, rect.w, max_float(rect.h * 0.16f, 3)),
                     rect.h, style->look.glass);
    else
        draw_image(scene->canvas,
                   scene_sprite(scene, style->is_showpiece ? paint_podium : paint_shelf, 0,
                                point_at(rect.w, rect.h), style),
                   rect, 1);
}

void draw_bottle_shadow(struct scene *scene, const struct bottle_style *style,
                        const struct bottle_pose *pose, struct point home)
{
    float width = style->glass->width;
    float near = clamp_unit(1 - point_distance(home, pose->mouth) / width);
    struct point foot = point_at(home.x, home.y + style->glass->height);
    if (pose->amount > 0)
        draw_shadow(scene->canvas, rect_around(foot, width * 1.08f, width * 0.14f), width,
                    width * 0.07f,
                    colour_faded(liquid_colour(style, bottle_colour(pose->contents, 0)),
                                 0.38f * near * clamp_unit(pose->amount)));
    draw_shadow(scene->canvas, rect_around(foot, width * lerp(0.5f, 0.92f, near), width * 0.09f),
                width, width * 0.045f, colour_faded(scene->colours->shade, 0.5f * near));
}
