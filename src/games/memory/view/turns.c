#include "games/memory/view/turns.h"

#include "ui/widgets.h"

void draw_trays(struct scene *scene, const struct card_grid *grid, struct turns turns)
{
    float width = max_float(5 * scene->scale->unit, 2);
    for (int i = 0; i < 2; i++) {
        struct rect tray = rect_inset(grid->trays[i], width / 2);
        float side = min_float(tray.w, tray.h);
        if (side < 4 * width)
            continue;
        float radius = min_float(24 * scene->scale->unit, side / 2);
        argb colour = scene_player_colour(scene, i);
        bool lit = i == turns.player;
        draw_rounded(scene->canvas, tray, radius,
                     colour_faded(lit ? colour : scene->world->panel, 0.3f));
        path_rounded(canvas_path(scene->canvas), tray, radius);
        draw_stroke(scene->canvas, lit ? width : width / 3, colour);
        canvas_push_opacity(scene->canvas, lit ? 1 : 0.4f);
        draw_player(scene, i, turns.has_robot && i,
                    rect_around(rect_centre(tray), side * 0.6f, side * 0.6f));
        canvas_pop(scene->canvas);
    }
}

void draw_players_frame(struct scene *scene, const struct card_grid *grid, struct turns turns)
{
    if (turns.player >= 0)
        draw_rounded(scene->canvas,
                     rect_inset(grid->block, -min_float(grid->gap / 2, scene->scale->gap / 2)),
                     grid->gap * 2, scene_player_colour(scene, turns.player));
}

void draw_passing(struct scene *scene, struct rect block, struct turns turns, msec since)
{
    float t = scene_progress(scene, since, PASSING_TIME);
    float presence = progress_within(t, 0.14f, 0.34f) - progress_within(t, 0.86f, 1);
    if (presence <= 0)
        return;
    struct canvas *canvas = scene->canvas;
    float side =
        2 * roundf(min_float(min_float(block.w, block.h) * 0.24f, 110 * scene->scale->text_unit));
    struct point centre = point_at(roundf(rect_centre(block).x), roundf(rect_centre(block).y));
    canvas_push_opacity(canvas, presence * 2);
    canvas_push_transform(
        canvas, transform_place(centre, scene->reduced_motion ? 1 : ease_out_back(presence), 0));
    struct rect disc = rect_around(point_at(0, 0), side, side);
    draw_shadow(canvas, rect_moved(disc, 0, side * 0.04f), side / 2, side * 0.08f,
                scene_shadow(scene));
    draw_rounded(canvas, disc, side / 2, scene->colours->paper);
    draw_rounded(canvas, rect_inset(disc, side * 0.04f), side / 2,
                 scene_player_colour(scene, turns.player));
    draw_player(scene, turns.player, turns.has_robot && turns.player,
                rect_inset(disc, side * 0.16f));
    canvas_pop(canvas);
    canvas_pop(canvas);
}
