#include "seat/race/track.h"

#include "ui/sprites.h"
#include "ui/widgets.h"

static void draw_medal(struct scene *scene, int place, struct point centre, float radius)
{
    argb colour = place == 1 ? scene->colours->gold : scene->colours->paper;
    draw_circle(scene->canvas, centre, radius * 1.14f, colour_deepened(colour, 0.7f));
    draw_circle(scene->canvas, centre, radius, colour);
    draw_centred(scene, phrase_format("%d", place).text,
                 rect_around(centre, radius * 1.8f, radius * 1.9f), radius * 1.5f,
                 ink_on(scene, colour));
}

void draw_racer(struct scene *scene, int seat, int avatar, int place, struct rect square)
{
    struct point centre = rect_centre(square);
    float radius = square.w / 2;
    draw_circle(scene->canvas, centre, radius, scene->colours->paper);
    draw_circle(scene->canvas, centre, radius * 0.92f, scene_player_colour(scene, seat));
    draw_avatar(scene, avatar, rect_inset(square, radius * 0.26f));
    if (place > 0)
        draw_medal(scene, place, point_at(centre.x + radius * 0.66f, centre.y + radius * 0.6f),
                   radius * 0.42f);
}

void draw_match_wins(struct scene *scene, int wins, struct rect room)
{
    float side = floorf(min_float(room.h, room.w / WINS_A_MATCH));
    struct rect row = rect_around(rect_centre(room), side * WINS_A_MATCH, side);
    draw_panel(scene, row, side / 2);
    for (int i = 0; i < WINS_A_MATCH; i++) {
        struct rect square =
            scene_mirror(scene, rect_at(row.x + side * (float)i, row.y, side, side), row);
        if (i < wins)
            draw_picture(scene, scene_pictures(scene)->trophy.picture,
                         rect_inset(square, side * 0.12f));
        else
            draw_icon(scene->canvas, ICON_TROPHY, rect_centre(square), side * 0.58f,
                      colour_faded(scene->colours->text, 0.3f));
    }
}

void track_draw(const struct racing *racing, struct rect room, struct scene *scene)
{
    const struct racer *racers = racing->news.racers;
    float side = floorf(room.h * 0.9f);
    float middle = rect_centre(room).y;
    float start = room.x + room.h * 0.14f;
    float end = rect_right(room) - room.h * 0.9f - side;
    int count = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        count += racers[seat].is_on_track;
    float step = min_float(side * 0.8f, (end - start) / 5);

    draw_panel(scene, room, room.h * 0.36f);
    struct rect line = rect_at(start + side / 2, middle - room.h * 0.05f,
                               end - start + side * 0.55f, room.h * 0.1f);
    draw_rounded(scene->canvas, scene_mirror(scene, line, room), line.h / 2,
                 colour_faded(scene->colours->text, 0.35f));
    struct rect flag = rect_at(rect_right(room) - room.h * 0.92f, room.y, room.h * 0.8f, room.h);
    draw_icon(scene->canvas, ICON_RACE, rect_centre(scene_mirror(scene, flag, room)),
              room.h * 0.62f, scene->colours->text);
    /* The seat's own animal comes last, and so lies on top. */
    for (int i = 1; i <= MOST_SEATS; i++) {
        int seat = (racing->seat + i) % MOST_SEATS;
        if (!racers[seat].is_on_track)
            continue;
        /* A step for each that it leads keeps one animal from hiding another. */
        float x = lerp(start, end - (float)(count - 1) * step,
                       scene_tween(scene, &racing->progress[seat])) +
                  scene_tween(scene, &racing->lead[seat]) * step;
        struct rect square = rect_at(roundf(x), roundf(middle - side / 2), side, side);
        draw_racer(scene, seat, racers[seat].avatar, racers[seat].place,
                   scene_mirror(scene, square, room));
    }
}
