#include "seat/journey/daily.h"

#include "ui/sprites.h"
#include "ui/widgets.h"

uint64_t daily_seed(int date, const struct game *game)
{
    struct random random = random_stream((uint64_t)date, game->name);
    return random_next(&random);
}

struct solvers daily_solvers(const struct game_session *session, const struct context *context)
{
    return records_today(context->records, session->daily_date).solvers[session->index];
}

struct phrase daily_summary(int game, const struct context *context, const struct strings *strings)
{
    int count = today_now(context).solvers[game].count;
    return count > 0 ? strings_fill_number(strings, "daily.solved", count) : (struct phrase){0};
}

/* Returns the square that it leaves for a picture. */
static struct rect draw_figure(int number, struct rect room, struct scene *scene)
{
    float side = min_float(room.h * 0.6f, room.w * 0.45f);
    draw_centred(scene, phrase_format("%d", number).text,
                 scene_mirror(scene, rect_at(room.x + side, room.y, room.w - side, room.h), room),
                 room.h * 0.4f, scene->colours->text);
    return rect_snapped(
        scene_mirror(scene, rect_at(room.x, rect_centre(room).y - side / 2, side, side), room));
}

void daily_draw(struct solvers solvers, struct rect room, struct scene *scene)
{
    float width = min_float(room.w * 0.39f, room.h * 1.4f);
    float side = min_float(room.h * 0.76f, room.w - 2 * width);
    float left = rect_centre(room).x - width - side / 2;
    struct rect sun = rect_at(left, rect_centre(room).y - side / 2, side, side);
    struct rect first = rect_at(left + side * 1.1f, room.y, width - side * 0.1f, room.h);
    draw_picture(scene, scene_pictures(scene)->daily.picture, scene_mirror(scene, sun, room));
    struct rect square = draw_figure(solvers.count, scene_mirror(scene, first, room), scene);
    draw_icon(scene->canvas, ICON_TWO_PLAYERS, rect_centre(square), square.w, scene->colours->text);
    if (solvers.fewest_moves == 0)
        return;
    square = draw_figure(solvers.fewest_moves,
                         scene_mirror(scene, rect_moved(first, first.w, 0), room), scene);
    draw_picture(scene, scene_pictures(scene)->trophy.picture, square);
}
