#include "seat/header.h"

void header_follow(struct header *header, const struct game_report *report, msec now, bool roll)
{
    for (int i = 0; i < MOST_COUNTERS; i++)
        roller_set(&header->rollers[i], counter_text(&report->counters[i]).text, now, roll);
}

static void draw_counter(const struct counter *counter, const struct roller *roller,
                         struct rect place, struct scene *scene)
{
    argb ink = counter->lit ? ink_on(scene, scene->colours->accent) : scene->colours->text;
    if (counter->lit)
        draw_rounded(scene->canvas, place, place.h * 0.36f, scene->colours->accent);
    struct rect room = rect_inset(place, place.h * 0.09f);
    draw_centred(scene, scene_string(scene, counter->label),
                 rect_at(room.x, room.y + room.h * 0.03f, room.w, room.h * 0.35f), place.h * 0.235f,
                 ink);
    struct rect value =
        rect_snapped(rect_at(room.x, room.y + room.h * 0.4f, room.w, room.h * 0.6f));
    if (counter->icon != ICON_NONE) {
        draw_icon(scene->canvas, counter->icon,
                  point_at(value.x + value.w * 0.29f, rect_centre(value).y), value.h * 0.76f, ink);
        value = rect_at(value.x + value.w * 0.45f, value.y, value.w * 0.48f, value.h);
    }
    draw_roller(scene, roller, value, place.h * 0.48f, ink);
}

void header_draw_counters(const struct header *header, const struct game_report *report,
                          const struct seat_layout *layout, struct scene *scene)
{
    int count = (report->counters[0].label != NULL) + (report->counters[1].label != NULL);
    const struct rect *places = layout->counters + MOST_COUNTERS - count;
    if (count == 0)
        return;
    struct rect last = places[count - 1];
    draw_panel(
        scene,
        rect_at(min_float(places->x, last.x), last.y, fabsf(last.x - places->x) + last.w, last.h),
        last.h * 0.36f);
    /* Players' counters keep to the order of their sides of the board, which is never mirrored. */
    bool swapped = scene->mirrored && report->counters[0].icon != ICON_NONE;
    for (int i = 0; i < count; i++)
        draw_counter(&report->counters[i], &header->rollers[i], places[swapped ? count - 1 - i : i],
                     scene);
}

void header_draw_title(const char *game, const struct game_report *report,
                       const struct seat_layout *layout, struct scene *scene)
{
    argb ink = scene->colours->text;
    struct label_style style = {min_float(layout->title.h * 0.86f, 50 * scene->scale->text_unit),
                                ink, ALIGN_START, colour_set_off(scene->world->panel, ink)};
    if (scene_is_pale(scene))
        style = (struct label_style){style.size, scene->colours->ink, .alignment = ALIGN_START};
    draw_label(scene, scene_string(scene, phrase_format("%s.title", game).text), layout->title,
               style);
    style.size = layout->goal.h * 0.76f;
    draw_label(scene,
               strings_fill_number(scene->strings, phrase_format("%s.goal", game).text,
                                   report->goal_number)
                   .text,
               layout->goal, style);
}
