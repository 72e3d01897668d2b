#include "seat/journey/daily.h"
#include "seat/journey/stars.h"
#include "seat/journey/today_view.h"
#include "seat/journey/voucher_view.h"
#include "seat/parts.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { MOST_STOPS = 5, LIGHT_TIME = 300 };

struct stops {
    struct rect room;
    int count;
    int first, here; /* stages or milestones */
};

static struct point stop_centre(const struct stops *stops, int stop, const struct scene *scene)
{
    struct rect room = stops->room;
    float pitch = room.w / (float)stops->count;
    return rect_centre(scene_mirror(
        scene, rect_at(room.x + pitch * (float)(stop - stops->first), room.y, pitch, room.h),
        room));
}

static void draw_way(const struct stops *stops, struct scene *scene)
{
    int last = stops->first + stops->count - 1;
    const int ends[] = {last, clamp_int(stops->here, stops->first, last)};
    const argb colours[] = {colour_faded(scene->colours->text, 0.22f), scene->colours->gold};
    struct point from = stop_centre(stops, stops->first, scene);
    float thickness = roundf(stops->room.h * 0.09f);
    for (int i = 0; i < 2; i++) {
        float to = stop_centre(stops, ends[i], scene).x;
        draw_rounded(scene->canvas,
                     rect_snapped(rect_at(min_float(from.x, to), from.y - thickness / 2,
                                          fabsf(to - from.x), thickness)),
                     0, colours[i]);
    }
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

static void draw_stages(const struct play *play, struct stops stops, struct scene *scene)
{
    const struct game_session *session = play->shown;
    const struct picture *gift = scene_pictures(scene)->gift.picture;
    float side = stops.room.h;
    stops.here = session_rung(session) + 1;
    stops.first = max_int(stops.here - (stops.count - 1) / 2, 1);
    int gift_stage = stops.here + journey_wins_to_gift(&play->journey) - !session->goal.cleared;
    draw_way(&stops, scene);
    for (int stage = stops.first; stage < stops.first + stops.count; stage++) {
        struct point centre = stop_centre(&stops, stage, scene);
        if (stage < stops.here) {
            draw_disc(stage, point_at(centre.x, centre.y - side * 0.06f), side * 0.27f,
                      scene->colours->gold, scene);
            draw_three_stars(scene, play_map(play)->stars[(stage - 1) % RUNGS],
                             rect_around(point_at(centre.x, centre.y + side * 0.3f), side * 0.72f,
                                         side * 0.26f));
        } else if (stage == stops.here) {
            draw_glow(scene->canvas, centre, side * 0.66f,
                      colour_faded(scene->colours->paper, 0.5f));
            draw_disc(stage, centre, side * 0.4f, scene->colours->paper, scene);
            if (stage == gift_stage)
                draw_picture(scene, gift,
                             rect_around(point_at(centre.x + side * 0.38f, centre.y + side * 0.26f),
                                         side * 0.42f, side * 0.42f));
        } else if (stage == gift_stage) {
            draw_glow(scene->canvas, centre, side * 0.6f,
                      colour_faded(scene->colours->gold, 0.45f));
            draw_picture(scene, gift, rect_around(centre, side * 0.76f, side * 0.76f));
        } else {
            draw_disc(stage, centre, side * 0.26f,
                      colour_mix(scene->world->panel, scene->world->keys, 0.6f), scene);
        }
    }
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
    draw_way(&stops, scene);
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
    struct stops stops = {
        room, .count = clamp_int((int)(room.w / (side * 0.92f)), 2, MOST_STOPS + has_milestones)};
    if (play->shown->present.is_daily) {
        daily_draw(daily_solvers(play->shown, play->context), room, scene);
        return;
    }
    if (!has_milestones) {
        draw_stages(play, stops, scene);
        return;
    }
    struct point from = draw_milestones(play, stops, scene);
    if (play->last_earned.stars.visit > 0)
        draw_flying_star(scene, from, total, side * 0.26f, play->last_earned.at);
}
