/* All cards show at the start, until a face that looks at them falls asleep. */
#include "games/memory/twists/glimpse.h"

enum {
    DELAY = 950,
    SPREAD = 420,
    LEAST = 500,
    BASE_TIME = 1700,
    TIME_A_CARD = 250,
    LONGEST = 7000
};

static void begin(struct round *round)
{
    msec duration = earlier(BASE_TIME + (msec)round->table.count * TIME_A_CARD, LONGEST);
    glimpse_ask(round, (struct glimpse_plan){TWIST_PEEK, memory_free_cards(&round->table), 0, DELAY,
                                             SPREAD, duration, LEAST, SOUND_PEEK});
}

static void draw_emblem(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    for (int side = -1; side <= 1; side += 2) {
        struct point eye = point_at(centre.x + (float)side * radius * 0.5f, centre.y);
        path_rounded(canvas_path(canvas), rect_around(eye, radius * 0.84f, radius * 1.3f),
                     radius * 0.42f);
        draw_stroke(canvas, radius * 0.16f, colour);
        draw_circle(canvas, point_at(eye.x + radius * 0.13f, eye.y + radius * 0.12f),
                    radius * 0.26f, colour);
    }
}

/* `open` runs up to 1, and `gaze` from -1 to 1. */
static void draw_eye(struct scene *scene, struct point centre, float radius, float open, float gaze)
{
    struct canvas *canvas = scene->canvas;
    argb ink = scene->colours->ink;
    if (open < 0.2f) {
        path_arc(canvas_path(canvas), centre, radius * 0.8f, 0.12f * PI, 0.88f * PI);
        draw_stroke(canvas, radius * 0.26f, ink);
        return;
    }
    struct rect ball = rect_around(centre, 2 * radius, 2.4f * radius);
    struct rect rim = rect_inset(ball, -radius * 0.12f);
    struct point pupil = point_at(centre.x + gaze * radius * 0.36f, centre.y + radius * 0.2f);
    canvas_push_clip(canvas, rect_moved(rim, 0, rim.h * (1 - open) * 0.75f));
    draw_rounded(canvas, rim, rim.w / 2, ink);
    draw_rounded(canvas, ball, radius, WHITE);
    draw_circle(canvas, pupil, radius * 0.6f, ink);
    draw_circle(canvas, point_at(pupil.x - radius * 0.2f, pupil.y - radius * 0.24f), radius * 0.2f,
                WHITE);
    canvas_pop(canvas);
}

/* Around the origin. */
static void draw_face(struct scene *scene, float radius, float open, float gaze)
{
    struct canvas *canvas = scene->canvas;
    float turn = gaze * radius * 0.05f;
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i * radius;
        draw_circle(canvas, point_at(side * 0.46f + turn, radius * 0.25f), radius * 0.12f,
                    colour_faded(scene->colours->ribbon, 0.5f));
        draw_eye(scene, point_at(side * 0.26f + turn, radius * -0.13f), radius * 0.2f, open, gaze);
    }
    path_arc(canvas_path(canvas), point_at(turn, radius * 0.2f), radius * 0.24f, 0.18f * PI,
             0.82f * PI);
    draw_stroke(canvas, radius * 0.06f, scene->colours->ink);
}

/* It lies where the bubbles will come, so it hides no card. */
static void draw_medallion(const struct round *round, struct scene *scene)
{
    const struct glimpse *glimpse = &round->glimpse;
    struct canvas *canvas = scene->canvas;
    float presence = scene_tween(scene, &glimpse->presence);
    struct rect tray = round->view.grid.trays[0];
    float radius = min_float(min_float(tray.w, tray.h) * 0.46f, 84 * scene->scale->text_unit);
    if (glimpse->plan.twist != TWIST_PEEK || presence <= 0 || radius < 8)
        return;
    float spent = !glimpse->shown ? 1
                  : glimpse_is_held(round)
                      ? 0
                      : scene_progress(scene, glimpse->starts_at, glimpse->plan.duration);
    bool is_still = scene->reduced_motion;
    canvas_push_opacity(canvas, presence);
    canvas_push_transform(
        canvas, transform_place(rect_centre(tray), is_still ? 1 : ease_out_back(presence), 0));
    struct rect disc = rect_around(point_at(0, 0), 2 * radius, 2 * radius);
    argb colour = scene->high_contrast ? WHITE : scene->colours->gold;
    draw_shadow(canvas, rect_moved(disc, 0, radius * 0.08f), radius, radius * 0.12f,
                scene_shadow(scene));
    draw_rounded(canvas, disc, radius, scene->colours->paper);
    draw_rounded(canvas, rect_inset(disc, radius * 0.05f), radius, scene->colours->ink);
    draw_rounded_gradient(canvas, rect_inset(disc, radius * 0.24f), radius,
                          colour_mix(colour, WHITE, 0.45f), colour);
    if (spent < 1) {
        path_arc(canvas_path(canvas), point_at(0, 0), radius * 0.855f, 2 * PI * spent - PI / 2,
                 1.5f * PI);
        draw_stroke(canvas, radius * 0.13f, scene->high_contrast ? WHITE : scene->colours->go);
    }
    draw_face(scene, radius, is_still ? 1 : presence * (1 - progress_within(spent, 0.7f, 0.95f)),
              is_still ? 0 : clamp_float(1.6f * sinf(spent * 4 * PI), -1, 1));
    canvas_pop(canvas);
    canvas_pop(canvas);
}

const struct memory_twist peek_twist = {
    {"peek", true},
    "memory.goal.peek",
    .lesson_sets = 3,
    .emblem = draw_emblem,
    .draw_over = draw_medallion,
    .begin = begin,
    .more_misses = {-25, -15},
};
