#include "ui/confetti.h"

#include "base/random.h"
#include "ui/icons.h"

enum { PIECES = 90, SPARKS = 9, SPARK_TIME = 650 };

/* Shot from a bottom corner against the air's drag, then sinking and fluttering. */
static void draw_piece(struct scene *scene, struct random *random, int index, float progress)
{
    const float drag = 2.6f;
    struct rect screen = scene->scale->screen;
    float side = index % 2 ? -1 : 1;
    float delay = random_between(random, 0, 0.35f);
    float reach = random_between(random, 0.04f, 0.72f) * screen.w;
    float height = random_between(random, 0.7f, 1.45f) * screen.h;
    float sinking = random_between(random, 0.3f, 0.42f) * screen.h;
    float spin = random_between(random, -5, 5);
    float flutter = random_between(random, 5, 11);
    float size = random_between(random, 6, 11) * max_float(scene->scale->unit, 0.6f);

    float seconds = progress * CONFETTI_TIME / 1000 - delay;
    if (seconds <= 0)
        return;
    float flown = 1 - expf(-drag * seconds);
    struct point at = point_at((side < 0 ? screen.w : 0) + side * reach * flown +
                                   sinf(seconds * flutter / 2 + spin) * size * 2 * flown,
                               screen.h + size - height * flown + sinking * seconds);
    float turn = cosf(seconds * flutter);
    size *= 1 - progress_within(progress, 0.82f, 1);

    canvas_push_transform(scene->canvas, transform_place(at, size, spin * seconds + flutter));
    const struct point corners[] = {
        {-1, -0.62f * turn}, {1, -0.62f * turn}, {1, 0.62f * turn}, {-1, 0.62f * turn}};
    path_polygon(canvas_path(scene->canvas), corners, COUNT(corners));
    const struct colour_list *colours = &scene->colours->confetti;
    draw_fill(scene->canvas,
              colour_mix(colours->items[index / 2 % colours->count], BLACK, turn < 0 ? 0.14f : 0));
    canvas_pop(scene->canvas);
}

void draw_confetti(struct scene *scene, msec since)
{
    if (scene->colours->confetti.count == 0)
        return;
    float progress = scene_effect(scene, since, CONFETTI_TIME);
    if (scene_drops(scene, DROPPED_PARTICLES))
        return;
    struct random random = random_stream(0, "confetti");
    for (int i = 0; i < PIECES && progress > 0 && progress < 1; i++)
        draw_piece(scene, &random, i, progress);
}

void draw_sparks(struct scene *scene, struct point centre, float radius, argb colour, msec since)
{
    float t = scene_effect(scene, since, SPARK_TIME);
    if (scene_drops(scene, DROPPED_PARTICLES))
        return;
    for (int i = 0; i < SPARKS && t > 0 && t < 1; i++) {
        float angle = 2 * PI * (float)i / SPARKS - PI / 2;
        float reach = radius * lerp(0.35f, i % 2 ? 0.78f : 1, ease_out(t));
        draw_icon(scene->canvas, ICON_SPARK,
                  point_at(centre.x + cosf(angle) * reach, centre.y + sinf(angle) * reach),
                  radius * (i % 2 ? 0.22f : 0.34f) * bump(sqrtf(t)), i % 2 ? WHITE : colour);
    }
}
