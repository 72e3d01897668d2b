/* Draws the staff menu, but for its status and clock pages. */
#include "kiosk/model.h"

#include <inttypes.h>

#define QUIET RGB(0xb9c2d4)
#define TRACK 0x30ffffff

enum { CHART_DAYS = 30, SHAKE_TIME = 400 };

const struct theme staff_theme = {RGB(0x1b2130), RGB(0x2b3447), WHITE,
                                  QUIET,         0x50000000,    0x60000000};

static void draw_pin(const struct kiosk *kiosk, const struct staff_layout *layout,
                     struct scene *scene)
{
    const struct staff *staff = &kiosk->staff;
    msec wait = (staff->locked_until - kiosk->host.now + SECOND - 1) / SECOND;
    draw_centred(
        scene,
        strings_fill_number(scene->strings, wait > 0 ? "staff.wait" : "staff.pin", wait).text,
        layout->heading, 32 * layout->unit, WHITE);
    int length = (int)strlen(kiosk->options->pin.text);
    float shake = scene_effect(scene, staff->wrong_at, SHAKE_TIME);
    float pitch = min_float(38 * layout->unit, layout->body.w / (float)length);
    struct point centre = rect_centre(layout->body);
    for (int i = 0; i < length; i++)
        draw_circle(scene->canvas,
                    point_at(centre.x + pitch * ((float)i - (float)(length - 1) / 2 +
                                                 sinf(shake * 6 * PI) * (1 - shake) / 2),
                             centre.y),
                    pitch * 0.28f, staff->typed[i] ? WHITE : TRACK);
}

static void draw_choices(const struct kiosk *kiosk, const struct staff_layout *layout,
                         struct scene *scene)
{
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct rect row = layout->rows[i];
        int value = records_choice(kiosk, i);
        float size = min_float(30 * layout->unit, row.h * 0.4f);
        draw_label(scene, scene_string(scene, phrase_format("staff.%s", choice_names[i]).text),
                   rect_at(row.x, row.y, row.w * 0.68f, row.h * 0.6f),
                   (struct label_style){size, WHITE, ALIGN_LEFT});
        draw_label(scene, phrase_format("%d%%", value).text,
                   rect_at(row.x + row.w * 0.7f, row.y, row.w * 0.3f, row.h * 0.6f),
                   (struct label_style){size, QUIET, ALIGN_RIGHT});
        struct rect track =
            rect_snapped(rect_at(row.x, row.y + row.h * 0.64f, row.w, row.h * 0.2f));
        draw_rounded(scene->canvas, track, track.h, TRACK);
        track.w *= (float)value / 100;
        draw_rounded(scene->canvas, track, track.h, RGB(0x5ec8ff));
    }
}

static const struct usage *usage_on(const struct saved *saved, int date)
{
    static const struct usage none;
    for (int i = saved->day_count - 1; i >= 0 && saved->days[i].date >= date; i--)
        if (saved->days[i].date == date)
            return &saved->days[i].usage;
    return &none;
}

static void draw_totals(const int64_t totals[4], struct rect row, struct scene *scene)
{
    static const char *const labels[] = {"staff.visits", "staff.games", "staff.wins",
                                         "staff.minutes"};
    for (int i = 0; i < COUNT(labels); i++) {
        struct rect cell =
            rect_at(row.x + row.w * (float)i / 4, row.y, row.w / 4 - 4, row.h * 0.6f);
        draw_centred(scene, phrase_format("%" PRId64, totals[i]).text, cell, cell.h * 0.85f, WHITE);
        draw_centred(scene, scene_string(scene, labels[i]),
                     rect_at(cell.x, rect_bottom(cell), cell.w, row.h * 0.36f), row.h * 0.27f,
                     QUIET);
    }
}

/* Visits a day, with the totals above. */
static void draw_use(const struct kiosk *kiosk, const struct staff_layout *layout,
                     struct scene *scene)
{
    int today = local_time_at(kiosk->clock, kiosk->host.now).date;
    int64_t visits[CHART_DAYS];
    int64_t totals[4] = {0};
    int64_t most = 1;
    for (int i = 0; i < CHART_DAYS; i++) {
        const struct usage *usage =
            usage_on(&kiosk->saved, date_days_before(today, CHART_DAYS - 1 - i));
        totals[0] += visits[i] = usage->visits;
        most = later(most, visits[i]);
        for (int game = 0; game < game_count; game++) {
            totals[1] += usage->games[game];
            totals[2] += usage->wins[game];
        }
        totals[3] += usage->seconds;
    }
    totals[3] = (totals[3] + 30) / 60;
    struct rect body = layout->body;
    float line = 28 * layout->unit;
    draw_totals(totals, rect_at(body.x, body.y, body.w, line * 2.8f), scene);

    struct label_style small = {line * 0.68f, QUIET, ALIGN_LEFT};
    struct rect chart =
        rect_at(body.x, body.y + line * 4, body.w, min_float(body.h - line * 5, body.w));
    draw_label(scene,
               strings_fill_number(scene->strings, "staff.busiest", totals[0] ? most : 0).text,
               rect_at(chart.x, chart.y - line, chart.w, line), small);
    for (int i = 0; i < CHART_DAYS; i++) {
        struct rect bar = rect_snapped(rect_at(chart.x + chart.w * (float)i / CHART_DAYS, chart.y,
                                               chart.w / CHART_DAYS * 0.76f, chart.h));
        draw_rounded(scene->canvas, bar, bar.w * 0.2f, 0x14ffffff);
        float height = ceilf(bar.h * (float)visits[i] / (float)most);
        draw_rounded(scene->canvas, rect_at(bar.x, rect_bottom(bar) - height, bar.w, height),
                     bar.w * 0.2f, RGB(0x5ec8ff));
    }
    struct rect dates = rect_at(chart.x, rect_bottom(chart) + 2, chart.w / 2, line);
    draw_label(scene, date_text(date_days_before(today, CHART_DAYS - 1)).text, dates, small);
    small.alignment = ALIGN_RIGHT;
    draw_label(scene, date_text(today).text, rect_moved(dates, dates.w, 0), small);
}

static void draw_touch_test(const struct kiosk *kiosk, const struct staff_layout *layout,
                            struct scene *scene)
{
    for (int i = 0; i < min_int(kiosk->staff.trail_count, TRAIL_LENGTH); i++)
        draw_circle(scene->canvas, kiosk->staff.trail[i], 7 * layout->unit, RGB(0x5ec8ff));
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (kiosk->gestures.contacts[i].state != CONTACT_FREE)
            draw_icon(scene->canvas, ICON_CROSSHAIR, kiosk->gestures.contacts[i].at,
                      130 * layout->unit, WHITE);
}

void staff_draw(struct kiosk *kiosk, struct scene *scene)
{
    static const struct {
        const char *heading;
        void (*draw)(const struct kiosk *, const struct staff_layout *, struct scene *);
    } pages[] = {
        [PAGE_PIN] = {NULL, draw_pin},
        [PAGE_SETTINGS] = {"staff.settings", draw_choices},
        [PAGE_USE] = {"staff.last_days", draw_use},
        [PAGE_TOOLS] = {"staff.tools", NULL},
        [PAGE_STATUS] = {"staff.status", staff_draw_status},
        [PAGE_CLOCK] = {"staff.set_clock", staff_draw_clock},
        [PAGE_TOUCH_TEST] = {"staff.touch_anywhere", draw_touch_test},
    };
    enum staff_page page = kiosk->staff.page;
    struct staff_layout layout = staff_present_layout(kiosk);
    scene->theme = &staff_theme;
    draw_rounded_gradient(scene->canvas, kiosk->scale.screen, 0, staff_theme.backdrop_top,
                          staff_theme.backdrop_bottom);
    if (pages[page].heading)
        draw_label(scene, scene_string(scene, pages[page].heading), layout.heading,
                   (struct label_style){38 * layout.unit, WHITE, ALIGN_LEFT});

    /* Staff can read, and these keys are large enough for their words on any screen. */
    struct ui_scale wordy = kiosk->scale;
    wordy.key_words = true;
    scene->scale = &wordy;
    for (int i = 0; i < layout.key_count; i++) {
        const struct staff_key *key = &layout.keys[i];
        struct rect square =
            draw_key(scene, key->rect, (struct target_key){TARGET_STAFF, (int)key->action},
                     (struct key_look){key->icon, key->word ? scene_string(scene, key->word) : NULL,
                                       .colour = key->lit ? scene->accent : 0});
        if (key->icon == ICON_OWN)
            draw_centred(scene, phrase_format("%d", (int)key->action - STAFF_DIGIT).text, square,
                         square.h * 0.9f, INK);
    }
    scene->scale = &kiosk->scale;
    if (pages[page].draw)
        pages[page].draw(kiosk, &layout, scene);
}
