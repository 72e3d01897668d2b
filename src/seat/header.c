#include "seat/header.h"

#include <inttypes.h>

enum { FLOAT_TIME = 750 };

void header_follow(struct header *header, const struct game_report *report, msec now, bool roll)
{
    if (!roll)
        header->gained_at = LONG_AGO;
    for (int i = 0; i < MOST_COUNTERS; i++) {
        const struct counter *counter = &report->counters[i];
        roller_set(&header->rollers[i], counter_text(counter).text, now, roll);
        if (!counter->floats_gain)
            continue;
        if (roll && counter->value > header->score) {
            header->gain = counter->value - header->score;
            header->gained_at = now;
        }
        header->score = counter->value;
    }
}

/* It rises from below the counter, because above it is the edge of the screen. */
static void draw_gain(const struct header *header, struct rect counter, struct scene *scene)
{
    float t = scene_effect(scene, header->gained_at, FLOAT_TIME);
    if (t >= 1)
        return;
    struct phrase text = phrase_format("+%" PRId64, header->gain);
    float size = counter.h * 0.4f;
    struct point centre = point_at(
        rect_centre(counter).x,
        roundf(counter.y + counter.h * lerp(1.45f, 0.45f, t * (2 - t) * 0.5f + t * t * 0.5f)));
    struct rect pill = rect_around(centre, label_width(scene, text.text, size) + size, size * 1.3f);
    canvas_push_opacity(scene->canvas,
                        progress_within(t, 0, 0.1f) * (1 - progress_within(t, 0.55f, 1)));
    draw_rounded(scene->canvas, pill, size, scene->accent);
    draw_centred(scene, text.text, pill, size, ink_on(scene->accent));
    canvas_pop(scene->canvas);
}

static void draw_counter(const struct counter *counter, const struct roller *roller,
                         struct rect panel, struct scene *scene)
{
    argb ink = counter->lit ? ink_on(scene->accent) : WHITE;
    draw_rounded(scene->canvas, panel, panel.h * 0.24f,
                 counter->lit ? scene->accent : scene->theme->panel);
    struct rect room = rect_inset(panel, panel.h * 0.09f);
    draw_centred(scene, scene_string(scene, counter->label),
                 rect_at(room.x, room.y + room.h * 0.03f, room.w, room.h * 0.35f), panel.h * 0.235f,
                 ink);
    struct rect value =
        rect_snapped(rect_at(room.x, room.y + room.h * 0.4f, room.w, room.h * 0.6f));
    if (counter->icon != ICON_NONE) {
        draw_icon(scene->canvas, counter->icon,
                  point_at(value.x + value.w * 0.29f, rect_centre(value).y), value.h * 0.76f, ink);
        value = rect_at(value.x + value.w * 0.45f, value.y, value.w * 0.48f, value.h);
    }
    draw_roller(scene, roller, value, panel.h * 0.46f, ink);
}

void header_draw(const struct header *header, const char *game, const struct game_report *report,
                 const struct seat_layout *layout, struct scene *scene)
{
    draw_label(
        scene, scene_string(scene, phrase_format("%s.title", game).text), layout->title,
        (struct label_style){min_float(layout->title.h * 0.86f, 50 * scene->scale->text_unit),
                             scene->theme->title, ALIGN_START});
    draw_label(scene,
               strings_fill_number(scene->strings, phrase_format("%s.goal", game).text,
                                   report->goal_number)
                   .text,
               layout->goal,
               (struct label_style){layout->goal.h * 0.76f, scene->theme->goal, ALIGN_START});

    int count = (report->counters[0].label != NULL) + (report->counters[1].label != NULL);
    for (int i = 0; i < count; i++) {
        struct rect panel = layout->counters[MOST_COUNTERS - count + i];
        draw_counter(&report->counters[i], &header->rollers[i], panel, scene);
        if (report->counters[i].floats_gain)
            draw_gain(header, panel, scene);
    }
}
