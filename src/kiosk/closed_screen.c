#include "kiosk/closed_screen.h"

#include "options/options.h"
#include "text/date_format.h"
#include "ui/outbox.h"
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

static void enter(struct screen *screen)
{
    ((struct closed_screen *)screen)->sign_until = LONG_AGO;
}

static void input(struct screen *screen, const struct event *event)
{
    struct closed_screen *closed = (struct closed_screen *)screen;
    const struct context *context = screen->window->context;
    if (window_touches_notice(screen->window, event))
        outbox_post(context->outbox, (struct out_event){.kind = OUT_SHOW_FAULTS});
    if (!event_is_press(event))
        return;
    if (closed->sign_until <= context->now)
        closed->sign_from = context->now;
    closed->sign_until = context->now + SIGN_TIME;
}

static msec settle(struct screen *screen)
{
    msec until = ((struct closed_screen *)screen)->sign_until;
    return until > screen->window->context->now ? until : NEVER;
}

static void draw(struct screen *screen, struct scene *scene)
{
    const struct closed_screen *closed = (struct closed_screen *)screen;
    const struct context *context = screen->window->context;
    const struct hours *hours = &context->options->hours;
    const struct ui_scale *scale = scene->scale;
    draw_rounded(scene->canvas, scale->screen, 0, BLACK);
    if (closed->sign_until <= context->now)
        return;
    struct local_time time = calendar_read(context->calendar, context->now);
    float unit = scale->text_unit;
    struct point centre = rect_centre(scale->screen);
    struct rect line = rect_around(centre, scale->visible.w - 2 * scale->margin, 60 * unit);
    canvas_push_opacity(scene->canvas, scene_progress(scene, closed->sign_from, SIGN_FADE));
    draw_icon(scene->canvas, ICON_CLOCK, point_at(centre.x, centre.y - 95 * unit), 96 * unit,
              scene->colours->gold);
    struct phrase next = next_opening_text(hours, time, scene->strings, true);
    if (*next.text)
        draw_centred(scene, scene_string(scene, "closed.opens"), line, 32 * unit,
                     colour_faded(WHITE, 0.75f));
    draw_centred(scene, next.text, rect_moved(line, 0, 64 * unit), 56 * unit, WHITE);
    canvas_pop(scene->canvas);
}

const struct screen_type closed_screen_type = {SCREEN_CLOSED, enter, input, .settle = settle,
                                               .draw = draw};
