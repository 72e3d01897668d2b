/* Draws a game with its header and bar, whether a player or the attract loop has it. */
#include "kiosk/model.h"

void stage_draw(struct kiosk *kiosk, struct scene *scene)
{
    const struct slot *slot = shown_slot(kiosk);
    struct canvas *canvas = scene->canvas;
    struct point drift = {0, 0};
    if (kiosk->screen == SCREEN_ATTRACT)
        drift = point_at(
            roundf(scene_tween(scene, &kiosk->attract.drift_x) * kiosk->scale.margin * 0.7f),
            roundf(scene_tween(scene, &kiosk->attract.drift_y) * kiosk->scale.margin * 0.4f));
    brand_draw_backdrop(&kiosk->brand, &slot->game->theme,
                        rect_moved(kiosk->layout.board, drift.x, drift.y), scene);

    canvas_push_transform(canvas, transform_shift(drift.x, drift.y));
    header_draw(kiosk, scene);
    if (kiosk->screen == SCREEN_PLAY)
        bar_draw(kiosk, scene);
    canvas_push_transform(
        canvas,
        transform_shift(roundf(scene_tween(scene, &kiosk->slide) * kiosk->scale.screen.w), 0));
    slot->game->draw(slot->state, scene);
    canvas_pop(canvas);
    if (kiosk->screen == SCREEN_ATTRACT)
        attract_draw(kiosk, scene);
    canvas_pop(canvas);
}
