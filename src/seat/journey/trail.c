#include "seat/journey/daily.h"
#include "seat/journey/stars.h"
#include "seat/journey/today_view.h"
#include "seat/journey/voucher_view.h"
#include "seat/parts.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { MOST_STOPS = 6, LIGHT_TIME = 300 };

struct stops {
    struct rect room;
    int count;
    int first, here; /* milestones */
};

static struct point stop_centre(const struct stops *stops, int stop, const struct scene *scene)
{
    struct rect room = stops->room;
    float pitch = room.w / (float)stops->count;
    return rect_centre(scene_mirror(
        scene, rect_at(room.x + pitch * (float)(stop - stops->first), room.y, pitch, room.h),
        room));
}

static void draw_link(struct point from, struct point to, bool is_passed, float side,
                      struct scene *scene)
{
    float thickness = roundf(side * 0.09f);
    draw_rounded(scene->canvas,
                 rect_snapped(rect_at(min_float(from.x, to.x), from.y - thickness / 2,
                                      fabsf(to.x - from.x), thickness)),
                 0, is_passed ? scene->colours->gold : colour_faded(scene->colours->text, 0.22f));
}

static void draw_disc(int number, struct point centre, float radius, argb colour,
                      struct scene *scene)
{
    draw_circle(scene->canvas, point_at(centre.x, centre.y + radius * 0.1f), radius,
                colour_deepened(colour, 0.5f));
    draw_circle(scene->canvas, centre, radius, colour);
    draw_centred(scene, phrase_format("%d", number).text,
                 rect_around(centre, radius * 1.9f, radius * 1.7f), radius * 1.1f,
                 ink_on(scene, colour));
}

/* A stretch of the journey. Its stages count from 1. */
struct course {
    int first, count, here, gift;
    const struct picture *emblem, *prize;
    const uint8_t *stars; /* from the first on; or NULL */
};

/* Without a map, it is the way to the next gift. */
static struct course course_of(const struct play *play, const struct scene *scene)
{
    const struct game_session *session = play->shown;
    int to_gift = journey_wins_to_gift(&play->journey) - !session->goal.cleared;
    int rung = session_rung(session);
    int first = rung - rung % RUNGS_A_LAND;
    if (!play_has_map(play))
        return (struct course){session->stage + to_gift + 1 - WINS_PER_GIFT, WINS_PER_GIFT,
                               session->stage, .prize = scene_pictures(scene)->gift.picture};
    struct course course = {first + 1, RUNGS_A_LAND, rung + 1, rung + 1 + to_gift,
                            .emblem = scene->world->emblem.picture};
    if (rung < RUNGS) {
        course.prize = theme_prize(scene->theme, session->index, land_of(rung));
        course.stars = &play_map(play)->stars[first];
    }
    return course;
}

static void draw_stop(const struct course *course, int stage, struct point centre, float side,
                      struct scene *scene)
{
    const struct picture *gift = scene_pictures(scene)->gift.picture;
    if (stage == course->here) {
        draw_glow(scene->canvas, centre, side * 0.66f, colour_faded(scene->colours->paper, 0.5f));
        draw_disc(stage, centre, side * 0.38f, scene->colours->paper, scene);
        if (stage == course->gift)
            draw_picture(scene, gift,
                         rect_around(point_at(centre.x + side * 0.34f, centre.y + side * 0.26f),
                                     side * 0.4f, side * 0.4f));
    } else if (stage == course->gift) {
        draw_picture(scene, gift, rect_around(centre, side * 0.52f, side * 0.52f));
    } else if (course->stars && course->stars[stage - course->first] > 0) {
        draw_gold_star(scene, centre, side * 0.23f, true);
    } else {
        draw_circle(scene->canvas, centre, side * 0.13f,
                    stage < course->here
                        ? scene->colours->gold
                        : colour_mix(scene->world->panel, scene->colours->text, 0.5f));
    }
}

/* A short trail drops the emblem, and then all the stops but the present one. */
static void draw_stages(const struct play *play, struct rect room, struct scene *scene)
{
    struct course course = course_of(play, scene);
    float side = min_float(room.h, room.w / 1.7f);
    float picture = side * 0.84f;
    float extra = side * 0.4f; /* for the present stop */
    float least = side * 0.36f * (float)course.count + extra;
    struct rect way = room;
    if (course.prize) {
        way.w -= picture;
        struct rect end =
            scene_mirror(scene, rect_at(rect_right(way), room.y, picture, room.h), room);
        draw_glow(scene->canvas, rect_centre(end), side * 0.6f,
                  colour_faded(scene->colours->gold, 0.45f));
        draw_picture(scene, course.prize,
                     rect_around(rect_centre(end), side * 0.76f, side * 0.76f));
    }
    if (course.emblem && way.w - picture >= least) {
        struct rect start = scene_mirror(scene, rect_at(room.x, room.y, picture, room.h), room);
        draw_picture(scene, course.emblem,
                     rect_around(rect_centre(start), side * 0.72f, side * 0.72f));
        way = rect_at(way.x + picture, way.y, way.w - picture, way.h);
    }
    int first = way.w >= least ? course.first : course.here;
    int count = way.w >= least ? course.count : 1;
    float pitch = (way.w - extra) / (float)count;
    struct point centres[RUNGS_A_LAND];
    for (int i = 0; i < count; i++) {
        float x = way.x + pitch * (float)i +
                  extra * (float)clamp_int(first + i - course.here + 1, 0, 2) / 2;
        centres[i] = rect_centre(scene_mirror(scene, rect_at(x, way.y, pitch, way.h), room));
        if (i > 0)
            draw_link(centres[i - 1], centres[i], first + i <= course.here, side, scene);
    }
    for (int i = 0; i < count; i++)
        draw_stop(&course, first + i, centres[i], side, scene);
}

/* The goal comes last but for the trophy. Returns where the newest star was earned. */
static struct point draw_milestones(const struct play *play, struct stops stops,
                                    struct scene *scene)
{
    const struct game_report *report = &play->report;
    float side = stops.room.h;
    stops.here = report->milestone;
    stops.first = max_int(report->goal_milestone + 2 - stops.count, 1);
    stops.count = report->goal_milestone + 2 - stops.first;
    for (int stop = stops.first; stop <= report->goal_milestone; stop++)
        draw_link(stop_centre(&stops, stop, scene), stop_centre(&stops, stop + 1, scene),
                  stop < stops.here, side, scene);
    for (int milestone = stops.first; milestone <= report->goal_milestone; milestone++) {
        struct point centre = stop_centre(&stops, milestone, scene);
        float lit = milestone < stops.here ? 1.0f : 0.0f;
        if (milestone == stops.here)
            lit = scene_effect(scene, play->header.milestone_at, LIGHT_TIME);
        play->shown->game->draw_milestone(
            play->shown->state, milestone, lit, scene,
            rect_snapped(rect_around(centre, side * 0.72f, side * 0.72f)));
        /* Hints take the stars from the far end. */
        int star = milestone - report->goal_milestone + 3;
        if (star > 0)
            draw_gold_star(scene, point_at(centre.x + side * 0.33f, centre.y + side * 0.31f),
                           side * 0.15f, star <= report_stars(report));
    }
    draw_picture(scene, scene_pictures(scene)->trophy.picture,
                 rect_around(stop_centre(&stops, report->goal_milestone + 1, scene), side * 0.74f,
                             side * 0.74f));
    return stop_centre(&stops, clamp_int(stops.here, stops.first, report->goal_milestone), scene);
}

/* Takes the prize's room from one end of `trail`. */
static struct rect take_prize_room(struct rect *trail, bool at_left)
{
    float height = floorf(min_float(trail->h, trail->w * 0.3f / OFFER_SHAPE));
    float width = roundf(height * OFFER_SHAPE);
    float taken = width + roundf(height * 0.14f);
    struct rect room = rect_at(at_left ? trail->x : rect_right(*trail) - width,
                               trail->y + floorf((trail->h - height) / 2), width, height);
    trail->x += at_left ? taken : 0;
    trail->w -= taken;
    return room;
}

void trail_list_controls(const struct seat *seat, struct controls *controls)
{
    const struct play *play = &seat->play;
    struct rect trail = play->layout.trail;
    if (!play->journey.voucher.code || racing_is_on(&play->racing) || seat_is_invited(seat))
        return;
    struct control key = seat_key(seat, DO_SHOW_VOUCHER);
    struct rect room = take_prize_room(&trail, seat->window.setup.mirrored);
    key.rect = rect_around(rect_centre(room), room.w, max_float(trail.h, SMALLEST_TARGET));
    controls_add(controls, key);
}

void trail_draw_attract(const struct seat *seat, struct scene *scene)
{
    const struct attract *attract = &seat->attract;
    struct rect trail = seat->play.layout.trail;
    /* It changes ends at each drift, so that it does not burn in. */
    if (seat->play.offer.picture)
        offer_draw(&seat->play.offer, -1,
                   take_prize_room(&trail, (attract->view % 2 == 1) != scene->mirrored), scene);
    if (attract->today.count > 0)
        today_draw_strip(&attract->today, trail, scene_tween(scene, &attract->drift_x), scene);
}

void trail_draw(const struct play *play, struct scene *scene)
{
    struct rect trail = play->layout.trail;
    if (play->offer.picture || play->journey.voucher.code) {
        struct rect prize = take_prize_room(&trail, scene->mirrored);
        if (play->offer.picture)
            offer_draw(&play->offer, play->journey.stars.reward, prize, scene);
    }
    float side = trail.h;
    bool has_milestones = play->report.goal_milestone > 0;
    /* Stars that wait for their result card are not in the total yet. */
    bool is_coming = play->last_earned.stars.visit > 0 &&
                     !(has_milestones && star_has_arrived(scene, play->last_earned.at));
    draw_panel(scene, trail, side * 0.36f);
    draw_avatar(scene, play->journey.avatar,
                scene_mirror(scene,
                             rect_at(trail.x + side * 0.14f, trail.y + side * 0.16f, side * 0.68f,
                                     side * 0.68f),
                             trail));
    struct point total = draw_star_count(
        scene, play->journey.stars.visit - (is_coming ? play->last_earned.stars.visit : 0),
        scene_mirror(
            scene,
            rect_at(trail.x + side * 0.86f, trail.y + side * 0.23f, side * 1.14f, side * 0.54f),
            trail),
        scene->colours->text);

    struct rect room = scene_mirror(
        scene, rect_at(trail.x + side * 2.1f, trail.y, trail.w - side * 2.2f, side), trail);
    struct stops stops = {room, .count = clamp_int((int)(room.w / (side * 0.92f)), 2, MOST_STOPS)};
    if (play->shown->present.is_daily) {
        daily_draw(daily_solvers(play->shown, play->context), room, scene);
        return;
    }
    if (!has_milestones) {
        draw_stages(play, room, scene);
        return;
    }
    struct point from = draw_milestones(play, stops, scene);
    if (play->last_earned.stars.visit > 0)
        draw_flying_star(scene, from, total, side * 0.26f, play->last_earned.at);
}
