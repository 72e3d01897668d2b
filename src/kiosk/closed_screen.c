#include "kiosk/closed_screen.h"

#include "text/date_format.h"
#include "ui/widgets.h"

enum { SIGN_TIME = 8 * SECOND, SIGN_FADE = 300 };

struct phrase next_opening_text(const struct hours *hours, struct local_time time,
                                const struct strings *strings, bool for_players)
{
    struct local_time next = time;
    if (!hours_next_opening(hours, &next))
        return phrase_format("%s", "");
    struct phrase day = phrase_format(
        "%s", strings_get(strings, phrase_format("day.%s", day_keys[next.weekday]).text));
    /* From more than a week away, a weekday alone would be taken for the wrong one. */
    if (next.date > date_days_before(time.date, -7))
        day = for_players ? date_in_words(strings, day.text, next.date)
                          : phrase_format("%s %s", day.text, date_text(next.date).text);
    return phrase_format("%s %02d:%02d", day.text, next.minute / 60, next.minute % 60);
}

bool closed_screen_is_lit(const struct closed_screen *screen, msec now)
{
    return screen->sign_until > now;
}

void closed_screen_input(struct closed_screen *screen, const struct event *event, msec now)
{
    if (event->kind != EVENT_DOWN && event->kind != EVENT_KEY)
        return;
    if (!closed_screen_is_lit(screen, now))
        screen->sign_from = now;
    screen->sign_until = now + SIGN_TIME;
}

msec closed_screen_deadline(const struct closed_screen *screen, msec now)
{
    return closed_screen_is_lit(screen, now) ? screen->sign_until : NEVER;
}

void closed_screen_draw(const struct closed_screen *screen, const struct hours *hours,
                        struct local_time time, struct scene *scene)
{
    const struct ui_scale *scale = scene->scale;
    draw_rounded(scene->canvas, scale->screen, 0, BLACK);
    if (!closed_screen_is_lit(screen, scene->motion.now))
        return;
    float unit = scale->text_unit;
    struct point centre = rect_centre(scale->screen);
    struct rect line = rect_around(centre, scale->visible.w - 2 * scale->margin, 60 * unit);
    canvas_push_opacity(scene->canvas, scene_progress(scene, screen->sign_from, SIGN_FADE));
    draw_icon(scene->canvas, ICON_CLOCK, point_at(centre.x, centre.y - 95 * unit), 96 * unit,
              scene->colours->gold);
    struct phrase next = next_opening_text(hours, time, scene->strings, true);
    if (*next.text)
        draw_centred(scene, scene_string(scene, "closed.opens"), line, 32 * unit,
                     colour_faded(WHITE, 0.75f));
    draw_centred(scene, next.text, rect_moved(line, 0, 64 * unit), 56 * unit, WHITE);
    canvas_pop(scene->canvas);
}
