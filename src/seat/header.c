#include "seat/header.h"

#include "seat/journey/stars.h"
#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { FALL_TIME = 600, POP_TIME = 450 };

void header_update(struct header *header, const struct game_report *report,
                   const struct journey *journey, msec now, bool roll)
{
    /* The third stays lit while the board that earned it shows. */
    int wins = report->status == STATUS_WON ? (journey->wins - 1) % WINS_PER_GIFT + 1
                                            : journey->wins % WINS_PER_GIFT;
    int steps = report->goal_milestone > 0 ? report->stars_earned : wins;
    if (!roll || steps != header->steps)
        header->step_at = roll && steps > header->steps ? later(now, report->at_rest) : LONG_AGO;
    header->steps = steps;
    for (int i = 0; i < MOST_COUNTERS; i++)
        roller_set(&header->rollers[i], counter_text(&report->counters[i]).text, now, roll);
    if (!roll || report_stars(report) != header->stars)
        header->star_lost_at = roll && report_stars(report) < header->stars ? now : LONG_AGO;
    if (!roll || report->milestone != header->milestone)
        header->milestone_at = roll ? report->at_rest : LONG_AGO;
    header->stars = report_stars(report);
    header->milestone = report->milestone;
}

static void draw_counter(const struct counter *counter, const struct roller *roller,
                         struct rect place, struct scene *scene)
{
    struct rect room = rect_inset(place, place.h * 0.09f);
    argb ink = scene->colours->text;
    draw_centred(scene, scene_string(scene, counter->label),
                 rect_at(room.x, room.y + room.h * 0.03f, room.w, room.h * 0.35f), place.h * 0.235f,
                 ink);
    draw_roller(scene, roller,
                rect_snapped(rect_at(room.x, room.y + room.h * 0.4f, room.w, room.h * 0.6f)),
                place.h * 0.48f, ink);
}

static void draw_player_counter(const struct counter *counter, const struct roller *roller,
                                struct rect place, struct scene *scene)
{
    argb colour = scene_player_colour(scene, counter->player - 1);
    if (counter->lit)
        draw_rounded(scene->canvas, place, place.h * 0.36f, colour);
    struct rect room = rect_inset(place, place.h * 0.12f);
    draw_player(scene, counter->player - 1, counter->is_robot,
                rect_at(room.x, room.y, room.w * 0.54f, room.h));
    draw_roller(scene, roller,
                rect_snapped(rect_at(room.x + room.w * 0.54f, room.y, room.w * 0.46f, room.h)),
                place.h * 0.52f, counter->lit ? ink_on(scene, colour) : scene->colours->text);
}

/* One that has just been lost tumbles out. */
static void draw_stars_left(const struct header *header, struct rect place, struct scene *scene)
{
    struct rect room = scene_mirror(
        scene, rect_at(place.x - place.w * 0.04f, place.y, place.w * 0.94f, place.h), place);
    draw_three_stars(scene, header->stars, room);
    float t = scene_effect(scene, header->star_lost_at, FALL_TIME);
    if (t >= 1)
        return;
    struct rect lost = scene_mirror(scene,
                                    rect_at(room.x + room.w * (float)header->stars / 3,
                                            room.y + room.h * t * t, room.w / 3, room.h),
                                    room);
    canvas_push_opacity(scene->canvas, 1 - t * t);
    canvas_push_transform(scene->canvas, transform_place(rect_centre(lost), 1, t * 2));
    draw_gold_star(scene, point_at(0, 0), lost.w / 2, true);
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
}

void header_draw_counters(const struct header *header, const struct game_report *report,
                          const struct seat_layout *layout, struct scene *scene)
{
    const struct rect *places = layout->counters;
    draw_panel(scene,
               rect_at(min_float(places[0].x, places[1].x), places->y, places->w * MOST_COUNTERS,
                       places->h),
               places->h * 0.36f);
    for (int i = 0; i < MOST_COUNTERS; i++) {
        const struct counter *counter = &report->counters[i];
        /* Players keep to the order of their sides of the board, which is never mirrored. */
        if (counter->player > 0)
            draw_player_counter(counter, &header->rollers[i], places[scene->mirrored ? 1 - i : i],
                                scene);
        else if (i == 0 || report->is_tally)
            draw_counter(counter, &header->rollers[i], places[i], scene);
        else
            draw_stars_left(header, places[i], scene);
    }
}

void header_draw_little(const struct header *header, const struct game_session *session,
                        const struct game_report *report, const struct seat_layout *layout,
                        struct scene *scene)
{
    const struct rect *places = layout->counters;
    struct rect row = rect_at(min_float(places[0].x, places[1].x), places->y,
                              places->w * MOST_COUNTERS, places->h);
    float side = min_float(row.h, row.w / 3.6f);
    float pitch = (row.w - side * 1.1f) / 3;
    for (int i = 0; i < 3; i++) {
        struct point centre = rect_centre(
            scene_mirror(scene, rect_at(row.x + pitch * (float)i, row.y, pitch, row.h), row));
        msec lit_at = i + 1 == header->steps ? header->step_at : LONG_AGO;
        float grown = i < header->steps ? scene_effect(scene, lit_at, POP_TIME) : 0;
        if (grown < 1)
            draw_gold_star(scene, centre, pitch * 0.46f, false);
        if (grown > 0)
            draw_gold_star(scene, centre, pitch * 0.48f * (ease_out(grown) + 0.5f * bump(grown)),
                           true);
        draw_sparks(scene, centre, pitch, scene->colours->gold, lit_at);
    }
    struct rect prize = rect_snapped(scene_mirror(
        scene, rect_at(rect_right(row) - side, rect_centre(row).y - side / 2, side, side), row));
    if (report->goal_milestone > 0)
        session->game->draw_milestone(session->state, report->goal_milestone, 1, scene, prize);
    else
        draw_picture(scene, scene_pictures(scene)->gift.picture, prize);
}

struct phrase header_goal(const char *game, const struct game_report *report,
                          const struct strings *strings)
{
    struct phrase usual = phrase_format("%s.goal", game);
    return strings_fill_number(strings, report->goal ? report->goal : usual.text,
                               report->goal_number);
}

void header_draw_title(const char *game, const struct game_report *report,
                       const struct seat_layout *layout, bool has_trail, struct scene *scene)
{
    argb ink = scene->colours->text;
    struct label_style style = {min_float(layout->title.h * 0.86f, 50 * scene->scale->text_unit),
                                ink, ALIGN_START, colour_set_off(scene->world->panel, ink)};
    if (scene_is_pale(scene))
        style = (struct label_style){style.size, scene->colours->ink, .alignment = ALIGN_START};
    if (!has_trail || !layout->trail_hides_title)
        draw_label(scene, scene_string(scene, phrase_format("%s.title", game).text), layout->title,
                   style);
    if (has_trail && layout->trail_hides_goal)
        return;
    style.size = layout->goal.h * 0.76f;
    struct phrase goal = header_goal(game, report, scene->strings);
    /* The smallest seats have no room for a long one. */
    if (!ui_scale_is_shared(scene->scale) || label_fits(scene, goal.text, layout->goal))
        draw_label(scene, goal.text, layout->goal, style);
}
