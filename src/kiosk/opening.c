/* Closing and opening by the clock, and the closed screen. */
#include "kiosk/model.h"

enum { SIGN_TIME = 8 * SECOND, SIGN_FADE = 300 };

static int minute_of_week(const struct kiosk *kiosk)
{
    struct local_time time = local_time_at(kiosk->clock, kiosk->host.now);
    return time.weekday * MINUTES_A_DAY + time.minute;
}

bool opening_is_open(struct kiosk *kiosk)
{
    if (kiosk->options->hours.count == 0)
        return true;
    const char *doubt = wall_clock_doubt(kiosk->clock, kiosk->host.now);
    if (doubt)
        log_once(&kiosk->clock_trouble, "hours: staying open, because %s; set the clock", doubt);
    else if (log_once_reset(&kiosk->clock_trouble))
        log_info("hours: the clock is set, and the opening hours apply");
    return doubt || hours_are_open(&kiosk->options->hours, minute_of_week(kiosk));
}

void opening_rest(struct kiosk *kiosk)
{
    if (opening_is_open(kiosk)) {
        attract_begin(kiosk, play_place_of(kiosk, kiosk->shown) < 0 ? play_next_game(kiosk)
                                                                    : kiosk->shown);
        return;
    }
    kiosk_change_screen(kiosk, SCREEN_CLOSED);
    kiosk->sign_until = LONG_AGO;
}

void opening_follow_clock(struct kiosk *kiosk)
{
    bool open = opening_is_open(kiosk);
    if (kiosk->screen == SCREEN_PLAY)
        visit_follow_hours(kiosk, open);
    else if (kiosk->screen == (open ? SCREEN_CLOSED : SCREEN_ATTRACT))
        opening_rest(kiosk);

    /* Hours change on the minute, and so does daylight saving. */
    msec now = kiosk->host.now;
    bool watching = kiosk->options->hours.count > 0 || kiosk->screen == SCREEN_STAFF;
    kiosk->next_minute =
        watching ? now + MINUTE - (later(now + kiosk->clock.offset, 0)) % MINUTE : NEVER;
}

void closed_input(struct kiosk *kiosk, const struct event *event)
{
    if (event->kind != EVENT_DOWN && event->kind != EVENT_KEY)
        return;
    if (kiosk->sign_until <= kiosk->host.now)
        kiosk->sign_from = kiosk->host.now;
    kiosk->sign_until = kiosk->host.now + SIGN_TIME;
}

msec closed_deadline(const struct kiosk *kiosk)
{
    return kiosk->sign_until > kiosk->host.now ? kiosk->sign_until : NEVER;
}

struct phrase opening_next(const struct kiosk *kiosk, const struct strings *strings)
{
    int minute = hours_next_opening(&kiosk->options->hours, minute_of_week(kiosk));
    return phrase_format(
        "%s %02d:%02d",
        strings_get(strings, phrase_format("day.%s", day_keys[minute / MINUTES_A_DAY]).text),
        minute / 60 % 24, minute % 60);
}

void closed_draw(struct kiosk *kiosk, struct scene *scene)
{
    struct rect screen = kiosk->scale.screen;
    draw_rounded(scene->canvas, screen, 0, BLACK);
    if (kiosk->sign_until <= kiosk->host.now)
        return;
    float unit = kiosk->layout.header_unit;
    struct point centre = rect_centre(screen);
    struct rect line = rect_around(centre, screen.w - 2 * kiosk->scale.margin, 60 * unit);
    canvas_push_opacity(scene->canvas, scene_progress(scene, kiosk->sign_from, SIGN_FADE));
    draw_icon(scene->canvas, ICON_CLOCK, point_at(centre.x, centre.y - 95 * unit), 96 * unit,
              RGB(0xffd98a));
    draw_centred(scene, scene_string(scene, "closed.opens"), line, 32 * unit, RGB(0xb8b4cc));
    draw_centred(scene, opening_next(kiosk, scene->strings).text, rect_moved(line, 0, 64 * unit),
                 56 * unit, WHITE);
    canvas_pop(scene->canvas);
}
