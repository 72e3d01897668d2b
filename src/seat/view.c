#include "seat/view.h"

void view_draw(const struct play *play, const struct attract *attract,
               const struct preferences *preferences, struct scene *scene)
{
    const struct game *game = play->shown->game;
    const struct brand *brand = play->environment->brand;
    struct canvas *canvas = scene->canvas;
    struct point drift =
        play->demo ? attract_drift(attract, scene->scale, &scene->motion) : point_at(0, 0);
    brand_draw_backdrop(brand, &game->theme, rect_moved(play->layout.board, drift.x, drift.y),
                        scene);

    canvas_push_transform(canvas, transform_shift(drift.x, drift.y));
    header_draw(&play->header, game->name, &play->report, &play->layout, scene);
    if (!play->demo)
        bar_draw(play, preferences, scene);
    canvas_push_transform(
        canvas,
        transform_shift(roundf(scene_tween(scene, &play->slide) * scene->scale->screen.w), 0));
    game->draw(play->shown->state, scene);
    canvas_pop(canvas);
    if (play->demo)
        attract_draw(attract, play, scene);
    canvas_pop(canvas);
}
