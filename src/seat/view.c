#include "seat/view.h"

#include "seat/journey/trail.h"

/* A message takes the title's place, where it hides nothing that a player needs. */
static void draw_heading(const struct play *play, const struct attract *attract, bool has_notice,
                         struct scene *scene)
{
    const struct seat_layout *layout = &play->layout;
    float opacity = has_notice ? 0 : 1 - toast_presence(&play->window->toast, scene);
    bool has_trail = !play->demo || attract->today.count > 0;
    canvas_push_opacity(scene->canvas, opacity);
    if (!has_trail || !layout->trail_hides_title)
        header_draw_title(play->shown->game->name, &play->report, layout, scene);
    canvas_pop(scene->canvas);
    canvas_push_opacity(scene->canvas,
                        layout->trail.y < rect_bottom(layout->message) ? opacity : 1);
    if (play->demo)
        attract_draw_today(attract, play, scene);
    else
        trail_draw(play, scene);
    canvas_pop(scene->canvas);
}

static void draw_game(const struct play *play, const struct attract *attract, bool has_notice,
                      struct scene *scene)
{
    header_draw_counters(&play->header, &play->report, &play->layout, scene);
    draw_heading(play, attract, has_notice, scene);
    /* While nobody plays the companion comes and goes, so that it does not burn in. */
    if (!play->demo || attract->view % 2 == 0)
        companion_draw(&play->companion, scene);
    play->shown->game->draw(play->shown->state, scene);
}

void view_draw(const struct play *play, const struct attract *attract,
               const struct preferences *preferences, bool has_notice, struct scene *scene)
{
    if (!play->demo) {
        bar_draw(play, preferences, scene);
        draw_game(play, attract, has_notice, scene);
        return;
    }
    struct point drift = attract_drift(attract, scene->scale, &scene->motion);
    canvas_push_transform(scene->canvas, transform_shift(drift.x, drift.y));
    if (attract_shows_picture(attract, play))
        attract_draw_slide(attract, play, scene);
    else
        draw_game(play, attract, false, scene);
    attract_draw(attract, play, scene);
    canvas_pop(scene->canvas);
}
