/* A short bottle has a face, and puffs its cheeks when it is full. */
#include "games/sort/view/twists/looks.h"

static void paint_smile(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)style;
    (void)colour;
    struct canvas *canvas = scene->canvas;
    for (int side = -1; side <= 1; side += 2) {
        struct point eye = {0.14f * (float)side, -0.02f};
        draw_rounded(canvas, rect_around(eye, 0.19f, 0.22f), 1, WHITE);
        draw_circle(canvas, point_at(eye.x * 0.9f, eye.y), 0.06f, scene->colours->ink);
        draw_circle(canvas, point_at(eye.x * 0.9f - 0.02f, eye.y - 0.025f), 0.02f, WHITE);
        draw_rounded(canvas, rect_around(point_at(0.29f * (float)side, 0.13f), 0.13f, 0.08f), 1,
                     colour_faded(scene->colours->ribbon, 0.85f));
    }
    path_arc(canvas_path(canvas), point_at(0, 0.08f), 0.1f, 0.2f * PI, 0.8f * PI);
    draw_stroke(canvas, 0.035f, WHITE);
}

static void paint_puff(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)style;
    (void)colour;
    struct canvas *canvas = scene->canvas;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        struct path *path = canvas_path(canvas);
        path_move(path, 0.21f * side, -0.09f);
        path_line(path, 0.08f * side, -0.02f);
        path_line(path, 0.2f * side, 0.02f);
        draw_stroke(canvas, 0.045f, WHITE);
        draw_circle(canvas, point_at(0.27f * side, 0.14f), 0.1f, scene->colours->ribbon);
        draw_circle(canvas, point_at(0.27f * side - 0.03f, 0.11f), 0.025f,
                    colour_faded(WHITE, 0.7f));
    }
    path_circle(canvas_path(canvas), point_at(0, 0.14f), 0.04f);
    draw_stroke(canvas, 0.03f, WHITE);
}

static void draw_hiccup(struct scene *scene, const struct bottle_style *style, float t)
{
    float width = style->glass->width;
    struct path *path = canvas_path(scene->canvas);
    for (int i = 0; i < 3; i++) {
        float age = progress_within(t, 0.15f * (float)i, 0.7f + 0.15f * (float)i);
        float x = 0.22f * sinf((float)i * GOLDEN_ANGLE + age * 4) * age;
        if (age > 0 && age < 1)
            path_circle(path, point_at(x * width, -age * width),
                        width * (0.16f - 0.035f * (float)i) * sqrtf(bump(age)));
    }
    draw_fill(scene->canvas, colour_faded(style->look.glass, 0.3f));
    draw_stroke(scene->canvas, max_float(width * 0.025f, 1), WHITE);
}

static void draw_face(struct scene *scene, const struct bottle_style *style,
                      const struct bottle_pose *pose)
{
    float t = pose->open;
    float swell = bump(progress_within(t, 0, 0.4f)) + bump(pose->nudge);
    draw_badge(scene, style, t > 0.1f || bump(pose->nudge) > 0 ? paint_puff : paint_smile, 0, 0.39f,
               point_at(0, SHOULDER_Y + 0.04f), 1 + 0.3f * swell, 0);
    if (t > 0 && t < 1 && !scene_drops(scene, DROPPED_PARTICLES))
        draw_hiccup(scene, style, t);
}

const struct twist_look short_look = {.draw = draw_face};
