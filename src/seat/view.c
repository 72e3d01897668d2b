#include "seat/view.h"

static void draw_game(const struct play *play, bool has_companion, bool has_notice,
                      struct scene *scene)
{
    const struct game *game = play->shown->game;
    struct canvas *canvas = scene->canvas;
    header_draw_counters(&play->header, &play->report, &play->layout, scene);
    if (has_companion)
        companion_draw(&play->companion, scene);
    game->draw(play->shown->state, scene);

    /* A message takes the title's place, where it hides nothing that a player needs. */
    canvas_push_opacity(canvas, has_notice ? 0 : 1 - toast_presence(&play->window->toast, scene));
    header_draw_title(game->name, &play->report, &play->layout, scene);
    canvas_pop(canvas);
}

void view_draw(const struct play *play, const struct attract *attract,
               const struct preferences *preferences, bool has_notice, struct scene *scene)
{
    if (!play->demo) {
        bar_draw(play, preferences, scene);
        draw_game(play, true, has_notice, scene);
        return;
    }
    struct point drift = attract_drift(attract, scene->scale, &scene->motion);
    canvas_push_transform(scene->canvas, transform_shift(drift.x, drift.y));
    /* The companion comes and goes, so that it does not burn in. */
    if (attract_shows_picture(attract, play))
        attract_draw_slide(attract, play, scene);
    else
        draw_game(play, attract->view % 2 == 0, false, scene);
    attract_draw(attract, play, scene);
    canvas_pop(scene->canvas);
}
