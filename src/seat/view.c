#include "seat/view.h"

void view_draw(const struct play *play, const struct attract *attract,
               const struct preferences *preferences, bool has_notice, struct scene *scene)
{
    const struct game *game = play->shown->game;
    struct canvas *canvas = scene->canvas;
    struct point drift =
        play->demo ? attract_drift(attract, scene->scale, &scene->motion) : point_at(0, 0);
    canvas_push_transform(canvas, transform_shift(drift.x, drift.y));
    header_draw_counters(&play->header, &play->report, &play->layout, scene);
    if (!play->demo)
        bar_draw(play, preferences, scene);
    canvas_push_transform(
        canvas,
        transform_shift(roundf(scene_tween(scene, &play->slide) * scene->scale->screen.w), 0));
    /* While nobody plays it comes and goes, so that it does not burn in. */
    if (!play->demo || attract->view % 2 == 0)
        companion_draw(&play->companion, scene);
    game->draw(play->shown->state, scene);
    canvas_pop(canvas);

    /* A message takes the title's place, where it hides nothing that a player needs. */
    canvas_push_opacity(canvas, has_notice ? 0 : 1 - toast_presence(&play->window->toast, scene));
    header_draw_title(game->name, &play->report, &play->layout, scene);
    canvas_pop(canvas);
    if (play->demo)
        attract_draw(attract, play, scene);
    canvas_pop(canvas);
}
