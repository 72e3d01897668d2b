#include "seat/parts.h"
#include "seat/race/track.h"
#include "ui/widgets.h"

enum { POP_TIME = 380, HOP_TIME = 1400 };

/* Three rows in the middle of the seat: a heading, animals, and a key or the countdown. */
struct start_room {
    struct rect heading, animals, foot;
};

static struct start_room start_room_for(const struct ui_scale *scale)
{
    struct rect inside = rect_inset(scale->visible, scale->margin);
    float height = min_float(inside.h, inside.w * 1.25f);
    struct rect all = rect_around(rect_centre(inside), min_float(inside.w, height * 1.5f), height);
    return (struct start_room){rect_at(all.x, all.y + height * 0.04f, all.w, height * 0.16f),
                               rect_at(all.x, all.y + height * 0.25f, all.w, height * 0.32f),
                               rect_at(all.x, all.y + height * 0.6f, all.w, height * 0.38f)};
}

/* Of one of `count` in a row. */
static struct rect square_in(struct rect row, int index, int count, const struct scene *scene)
{
    float side = floorf(min_float(row.h, row.w / ((float)count * 1.16f)));
    float x = rect_centre(row).x + ((float)index - (float)count / 2 + 0.07f) * side * 1.16f;
    return scene_mirror(scene,
                        rect_at(roundf(x), roundf(rect_centre(row).y - side / 2), side, side), row);
}

/* It hops, ever lower, and then is still. */
static struct rect hopping(struct rect square, msec since, struct scene *scene)
{
    float t = scene_effect(scene, since, HOP_TIME);
    return rect_moved(square, 0, -roundf(fabsf(sinf(3 * PI * t)) * (1 - t) * square.h * 0.2f));
}

static void draw_heading(const char *key, struct rect room, struct scene *scene)
{
    argb colour = colour_set_off(scene->world->panel, scene->colours->text);
    draw_outlined(scene, scene_string(scene, key), room, room.h * 0.56f, colour);
}

/* Who calls, and to which game. */
static void draw_caller(const struct racing *racing, struct rect row, struct scene *scene)
{
    draw_racer(scene, racing->news.invitation.seat, racing->news.invitation.avatar, 0,
               hopping(square_in(row, 0, 2, scene), racing->invited_at, scene));
    all_games[racing->news.invitation.game]->draw_icon(scene, square_in(row, 1, 2, scene));
}

static void draw_invitation(const struct control *key, struct scene *scene, struct rect rect)
{
    const struct play *play = key->subject;
    const struct racing *racing = &play->racing;
    argb colour = scene->colours->accent;
    struct rect face =
        draw_slab(scene, rect, rect.h * 0.4f, colour, scene_pressing(scene, key->key));
    draw_pulse(scene, rect, rect.h * 0.4f, racing->invited_at);
    struct rect room = rect_at(face.x + face.h * 0.2f, face.y + face.h * 0.12f,
                               face.w - face.h * 0.4f, face.h * 0.76f);
    float taken = 0;
    if (play->host.is_demo) {
        struct start_room start = start_room_for(scene->scale);
        draw_heading("race.who", start.heading, scene);
        draw_caller(racing, start.animals, scene);
    } else if (room.w > room.h * 3.32f + max_float(room.h * 1.18f,
                                                   label_width(scene, key->label, SMALLEST_TEXT))) {
        taken = room.h * 2.32f;
        draw_caller(racing, scene_mirror(scene, rect_at(room.x, room.y, taken, room.h), face),
                    scene);
    }
    struct rect flag = rect_at(room.x + taken, room.y, room.h, room.h);
    draw_icon(scene->canvas, key->icon, rect_centre(scene_mirror(scene, flag, face)),
              room.h * 0.72f, ink_on(scene, colour));
    struct rect word =
        rect_at(rect_right(flag), room.y, rect_right(room) - rect_right(flag), room.h);
    draw_centred(scene, key->label, scene_mirror(scene, word, face),
                 room.h * (play->host.is_demo ? 0.55f : 0.7f), ink_on(scene, colour));
    if (play->host.is_demo)
        draw_hand(scene->canvas,
                  point_at(rect_right(face) - face.h * 0.45f, face.y + face.h * 0.72f),
                  face.h * 0.6f, scene->colours->paper, scene->colours->ink);
}

/* It is large at an empty seat, and in the trail's place at any other. */
void invitation_list_controls(const struct seat *seat, struct controls *controls)
{
    const struct play *play = &seat->play;
    struct rect foot = start_room_for(window_scale(&seat->window)).foot;
    float beside_access = play->layout.keys[SLOT_RIGHT_CORNER].x -
                          window_scale(&seat->window)->gap - rect_centre(foot).x;
    struct rect large =
        rect_around(rect_centre(foot), min_float(2 * beside_access, foot.h * 2.6f), foot.h * 0.74f);
    struct control key = seat_key(seat, DO_JOIN_RACE);
    key.rect = play->host.is_demo ? large : play->layout.trail;
    key.costs = !play->host.is_demo;
    key.draw = draw_invitation;
    key.subject = play;
    controls->group = GROUP_ABOVE;
    controls_add(controls, key);
}

void start_list_controls(const struct seat *seat, struct controls *controls)
{
    const struct ui_scale *scale = window_scale(&seat->window);
    struct rect foot = start_room_for(scale).foot;
    float height = min_float(scale->key * 1.3f, foot.h);
    struct control key = seat_key(seat, DO_LEAVE_RACE);
    key.rect = rect_around(rect_centre(foot), height * 1.8f, height);
    if (seat->play.racing.news.phase == RACE_WAITING)
        controls_add(controls, key);
}

static void draw_empty_place(struct rect square, struct scene *scene)
{
    draw_panel(scene, square, square.w / 2);
    draw_centred(scene, "?", square, square.h * 0.6f, scene->colours->text);
}

static void draw_racers(const struct racing *racing, struct rect row, struct scene *scene)
{
    const struct racer *racers = racing->news.racers;
    bool is_waiting = racing->news.phase == RACE_WAITING;
    int count = is_waiting;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        count += racers[seat].is_on_track;
    for (int seat = 0, index = 0; seat < MOST_SEATS; seat++) {
        if (!racers[seat].is_on_track)
            continue;
        struct rect square = square_in(row, index++, count, scene);
        struct rect wins =
            rect_at(square.x, rect_bottom(square) - square.h * 0.18f, square.w, square.h * 0.28f);
        if (seat == racing->seat)
            draw_glow(scene->canvas, rect_centre(square), square.w * 0.9f, scene->colours->paper);
        else
            square = rect_snapped(rect_inset(square, square.w * 0.12f));
        draw_racer(scene, seat, racers[seat].avatar, 0,
                   hopping(square, racing->joined_at[seat], scene));
        draw_match_wins(scene, racers[seat].wins, wins);
    }
    if (is_waiting)
        draw_empty_place(square_in(row, count - 1, count, scene), scene);
}

static void draw_count(const struct racing *racing, struct rect room, struct scene *scene)
{
    argb colour = racing->count == 1 ? scene->colours->go : scene->colours->ribbon;
    float t = scene_effect(scene, racing->news.starts_at - racing->count * SECOND, POP_TIME);
    float radius = room.h * 0.46f;
    canvas_push_transform(scene->canvas,
                          transform_about(rect_centre(room), lerp(0.4f, 1, ease_out_back(t)), 0));
    draw_circle(scene->canvas, rect_centre(room), radius, scene->colours->paper);
    draw_circle(scene->canvas, rect_centre(room), radius * 0.92f, colour);
    draw_outlined(scene, phrase_format("%d", racing->count).text,
                  rect_around(rect_centre(room), radius * 1.8f, radius * 1.9f), radius * 1.35f,
                  colour_deepened(colour, 0.7f));
    canvas_pop(scene->canvas);
}

void start_draw(const struct seat *seat, struct scene *scene)
{
    const struct racing *racing = &seat->play.racing;
    struct start_room room = start_room_for(scene->scale);
    draw_heading(racing->count > 0 ? "race.ready" : "race.who", room.heading, scene);
    draw_racers(racing, room.animals, scene);
    if (racing->count > 0)
        draw_count(racing, room.foot, scene);
    draw_controls(scene, &seat->window.controls, GROUP_KEYS);
}
