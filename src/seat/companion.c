#include "seat/companion.h"

#include "base/hash.h"
#include "games/companion_room.h"
#include "ui/confetti.h"
#include "ui/sprites.h"

enum { DROOP_TIME = 450, BUBBLE_POP = 260 };

static const msec mood_times[] = {
    [MOOD_WATCHING] = 340, [MOOD_GIGGLING] = 1100, [MOOD_CHEERING] = 1300, [MOOD_LEAPING] = 2000};

/* Where it stands, and which way it looks. */
struct stand {
    struct point feet;
    float side;
    float facing;   /* 1 to the right, or -1 */
    float headroom; /* above it, in its room */
};

struct pose {
    float lift;   /* in pixels */
    float squash; /* positive is flatter and wider */
    float lean;   /* in radians, forwards */
    float turn;   /* about its middle */
};

bool companion_react(struct companion *companion, enum mood mood, msec at)
{
    if (mood <= companion->mood && at < companion->since + mood_times[companion->mood])
        return false;
    companion->mood = mood;
    companion->since = at;
    return true;
}

void companion_droop(struct companion *companion, bool droops, msec at)
{
    tween_to(&companion->droop, droops, at, DROOP_TIME, ease_in_out);
}

void companion_calm(struct companion *companion)
{
    *companion = (struct companion){.room = companion->room};
}

static struct stand stand_in(struct rect room, const struct ui_scale *scale)
{
    float side = companion_side(room, scale);
    float facing = rect_centre(room).x <= scale->screen.w / 2 + 1 ? 1 : -1;
    float from_edge = room.h >= side * 1.5f && room.w < side * 2.2f ? room.w / 2 : side * 0.6f;
    return (struct stand){
        point_at(roundf(facing > 0 ? room.x + from_edge : rect_right(room) - from_edge),
                 roundf(rect_bottom(room))),
        side, facing, room.h - side};
}

bool companion_is_at(const struct companion *companion, struct point point,
                     const struct ui_scale *scale)
{
    struct stand stand = stand_in(companion->room, scale);
    return point_distance(point, point_at(stand.feet.x, stand.feet.y - stand.side / 2)) <
           stand.side * 0.65f;
}

/* A crouch, a flight and a soft landing, as `t` goes from 0 to 1. */
static struct pose jump(float t, float height)
{
    float flight = progress_within(t, 0.16f, 0.8f);
    return (struct pose){4 * flight * (1 - flight) * height,
                         .squash = 0.14f * bump(progress_within(t, 0, 0.16f)) +
                                   0.12f * bump(progress_within(t, 0.8f, 1))};
}

static struct pose pose_of(const struct companion *companion, struct stand stand,
                           struct scene *scene)
{
    float t = scene_effect(scene, companion->since, mood_times[companion->mood]);
    float highest = max_float(stand.headroom, stand.side * 0.12f);
    struct pose pose = {0};
    if (companion->mood == MOOD_WATCHING) {
        /* This comes with every move, so it only shifts the sprite, which is cheap. */
        pose.lift = stand.side * 0.05f * bump(t);
    } else if (companion->mood == MOOD_GIGGLING && t < 1) {
        float strength = bump(sqrtf(t));
        pose.lift = stand.side * 0.07f * fabsf(sinf(5 * PI * t)) * strength;
        pose.squash = 0.1f * cosf(10 * PI * t) * strength;
        pose.lean = 0.17f * sinf(5 * PI * t) * strength;
    } else if (companion->mood == MOOD_CHEERING) {
        pose = jump(progress_within(t, t < 0.36f ? 0 : 0.36f, t < 0.36f ? 0.36f : 0.68f),
                    stand.side * (t < 0.36f ? 0.12f : 0.08f));
    } else if (companion->mood == MOOD_LEAPING && t < 0.45f) {
        pose = jump(t / 0.45f, min_float(stand.side * 0.7f, highest));
        pose.turn = -2 * PI * ease_in_out(progress_within(t / 0.45f, 0.2f, 0.76f));
    } else if (companion->mood == MOOD_LEAPING) {
        pose = jump(progress_within(t, 0.45f, 0.72f), stand.side * 0.12f);
    }
    float droop = scene->reduced_motion ? 0 : scene_tween(scene, &companion->droop);
    pose.squash += 0.11f * droop;
    pose.lean += 0.12f * droop;
    return pose;
}

struct body {
    const struct picture *picture;
    bool flipped;
};

static void paint_body(struct scene *scene, struct rect area, const void *context)
{
    const struct body *body = context;
    struct rect fitted = picture_fit(body->picture, area);
    canvas_push_transform(scene->canvas, body->flipped ? (struct transform){-1, 0, 0, 1, area.w, 0}
                                                       : transform_shift(0, 0));
    draw_picture(scene, body->picture, rect_moved(fitted, 0, fitted.y));
    canvas_pop(scene->canvas);
}

static void draw_body(const struct picture *picture, struct stand stand, struct pose pose,
                      struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    float side = stand.side;
    float shadow = side * 0.74f / (1 + pose.lift / side);
    draw_shadow(
        canvas,
        rect_around(point_at(stand.feet.x, stand.feet.y - side * 0.06f), shadow, side * 0.1f), side,
        side * 0.05f, scene_shadow(scene));

    struct body body = {picture,
                        (scene->world->companion_faces == FACING_RIGHT) != (stand.facing > 0)};
    const struct image *image =
        scene_sprite(scene, paint_body, hash_mix(body.picture->identity, body.flipped),
                     point_at(side, side), &body);
    struct transform place = transform_place(
        point_at(stand.feet.x, stand.feet.y - roundf(pose.lift)), 1, pose.lean * stand.facing);
    place = transform_compose(
        place, (struct transform){1 + pose.squash * 0.6f, 0, 0, 1 - pose.squash, 0, 0});
    if (pose.turn != 0)
        place = transform_compose(
            place, transform_about(point_at(0, -side / 2), 1, pose.turn * stand.facing));
    canvas_push_transform(canvas, place);
    draw_image(canvas, image, rect_at(-floorf(side / 2), -side, side, side), 1);
    canvas_pop(canvas);
}

/* Above its head or, where there is no room for that, before its face. */
static void draw_bubble(struct stand stand, const struct picture *picture, float grown,
                        struct scene *scene)
{
    if (!picture)
        return;
    struct canvas *canvas = scene->canvas;
    float side = stand.side;
    bool above = stand.headroom >= side * 0.5f;
    float rise = min_float(side * 1.36f, side * 0.77f + stand.headroom);
    struct point centre = point_at(stand.feet.x + stand.facing * side * (above ? 0.16f : 0.88f),
                                   stand.feet.y - (above ? rise : side * 0.72f));
    struct point tip = point_at(centre.x - stand.facing * side * (above ? 0.06f : 0.4f),
                                centre.y + side * (above ? 0.34f : 0.14f));
    struct rect bubble = rect_snapped(rect_around(centre, side * 0.58f, side * 0.46f));
    if (grown <= 0) {
        prepare_picture(scene, picture, rect_inset(bubble, side * 0.04f));
        return;
    }
    canvas_push_opacity(canvas, scene->reduced_motion ? grown : 1);
    canvas_push_transform(canvas, grown == 1 || scene->reduced_motion
                                      ? transform_shift(0, 0)
                                      : transform_about(tip, ease_out_back(grown), 0));
    draw_shadow(canvas, rect_moved(bubble, 0, side * 0.02f), side * 0.18f, side * 0.04f,
                scene_shadow(scene));
    const struct point tail[] = {tip,
                                 {centre.x + stand.facing * side * 0.17f, centre.y + side * 0.08f},
                                 {centre.x - stand.facing * side * 0.12f, centre.y - side * 0.1f}};
    path_polygon(canvas_path(canvas), tail, COUNT(tail));
    draw_fill(canvas, scene->colours->paper);
    draw_rounded(canvas, bubble, side * 0.18f, scene->colours->paper);
    draw_picture(scene, picture, rect_inset(bubble, side * 0.04f));
    canvas_pop(canvas);
    canvas_pop(canvas);
}

static float bubble_growth(struct scene *scene, msec from, msec to)
{
    return scene_progress(scene, from, BUBBLE_POP) -
           scene_progress(scene, to - BUBBLE_POP, BUBBLE_POP);
}

void companion_draw(const struct companion *companion, bool is_chick, struct scene *scene)
{
    struct stand stand = stand_in(companion->room, scene->scale);
    if (stand.side == 0 || !scene->world->companion.picture)
        return;
    const struct theme_pictures *pictures = scene_pictures(scene);
    const struct picture *chick = is_chick ? picture_list_at(&pictures->ages, 0) : NULL;
    draw_body(chick ? chick : scene->world->companion.picture, stand,
              pose_of(companion, stand, scene), scene);

    /* These come with no warning. */
    draw_bubble(stand, pictures->puzzled.picture, 0, scene);
    draw_bubble(stand, pictures->giggle.picture, 0, scene);
    draw_bubble(stand, pictures->cheer.picture, 0, scene);

    msec since = companion->since;
    msec time = mood_times[companion->mood];
    float droop = scene_tween(scene, &companion->droop);
    if (droop > 0) {
        draw_bubble(stand, pictures->puzzled.picture, droop, scene);
    } else if (companion->mood == MOOD_GIGGLING) {
        draw_bubble(stand, pictures->giggle.picture, bubble_growth(scene, since, since + time),
                    scene);
    } else if (companion->mood == MOOD_CHEERING) {
        draw_bubble(stand, pictures->cheer.picture, bubble_growth(scene, since, since + time),
                    scene);
    } else if (companion->mood == MOOD_LEAPING) {
        msec landed = since + time * 2 / 5;
        draw_sparks(scene, point_at(stand.feet.x, stand.feet.y - stand.side * 0.6f),
                    stand.side * 0.8f, scene->colours->gold, since + time / 8);
        draw_bubble(stand, pictures->party.picture, bubble_growth(scene, landed, since + time),
                    scene);
    }
}
