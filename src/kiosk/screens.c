#include "kiosk/screens.h"

#include "base/alloc.h"
#include "base/log.h"
#include "kiosk/closed_screen.h"
#include "staff/calibration.h"
#include "staff/entry.h"

#include <stdlib.h>

enum { NOTICE_TIME = 10 * SECOND, MESSAGE_TIME = 3 * SECOND };

struct screens {
    const struct seat_environment *environment;
    const struct calendar *calendar;
    struct records *records;
    struct screen_size size;
    msec now;

    enum screen current;
    struct window *window;    /* the one that is showing */
    struct window own_window; /* for every screen but the seat's */
    struct seat *seat;
    struct closed_screen closed;
    struct staff_entry entry;
    struct staff *staff;
    struct calibration calibration;
};

static bool is_seat(enum screen screen)
{
    return screen == SCREEN_ATTRACT || screen == SCREEN_PLAY;
}

static bool can_open_staff(const struct screens *screens)
{
    return *screens->environment->options->pin.text && screens->current != SCREEN_STAFF &&
           screens->current != SCREEN_CALIBRATE;
}

/* Every change of screen is made here. */
static void show(struct screens *screens, enum screen screen)
{
    struct window *next = is_seat(screen) ? seat_window(screens->seat) : &screens->own_window;
    if (next != screens->window)
        window_hand_over(screens->window, next, screens->now);
    else if (!is_seat(screen))
        window_clear(next, screens->now);
    screens->window = next;
    screens->current = screen;

    if (!is_seat(screen))
        seat_pause(screens->seat);
    if (!can_open_staff(screens))
        screens->entry = (struct staff_entry){0};
    if (screen == SCREEN_CLOSED)
        screens->closed = (struct closed_screen){0};
    else if (screen == SCREEN_STAFF)
        staff_open(screens->staff, seat_scene(screens->seat).strings, screens->now);
    else if (screen == SCREEN_CALIBRATE)
        screens->calibration =
            calibration_begin(screens->size, next->scale.visible,
                              records_need_calibration(screens->records), screens->now);
}

static void record_event(struct screens *screens, struct seat_event event)
{
    int date = calendar_read(screens->calendar, screens->now).date;
    struct usage usage = {0};
    switch (event.kind) {
    case SEAT_VISIT_ENDED:
        return;
    case SEAT_STARRED:
        records_offer_visit(screens->records, date, event.visit);
        return;
    case SEAT_REWARDED:
        usage.rewards = 1;
        break;
    case SEAT_SCORED:
        records_offer_best(screens->records, &event.score);
        return;
    case SEAT_VISIT_BEGAN:
        usage.visits = 1;
        break;
    case SEAT_VISIT_CANCELLED:
        usage.visits = -1;
        break;
    case SEAT_PLAYED:
        usage.seconds = event.seconds;
        break;
    case SEAT_GAME_STARTED:
        usage.games[event.game] = 1;
        break;
    case SEAT_GAME_WON:
        usage.wins[event.game] = 1;
        break;
    }
    records_count(screens->records, date, calendar_doubt(screens->calendar, screens->now) != NULL,
                  &usage);
}

/* After the seat has run: records its events, and shows it unless it has paused for closing. */
static void follow_seat(struct screens *screens)
{
    static const enum screen by_mode[] = {
        [SEAT_ATTRACT] = SCREEN_ATTRACT, [SEAT_PLAY] = SCREEN_PLAY, [SEAT_PAUSED] = SCREEN_CLOSED};
    struct seat_events events = seat_take_events(screens->seat);
    for (int i = 0; i < events.count; i++)
        record_event(screens, events.items[i]);
    show(screens, by_mode[seat_mode(screens->seat)]);
}

/* Back to whatever shows when the staff are not there. */
static void resume(struct screens *screens)
{
    if (records_need_calibration(screens->records)) {
        show(screens, SCREEN_CALIBRATE);
    } else {
        seat_resume(screens->seat);
        follow_seat(screens);
    }
}

struct screens *screens_create(const struct screens_setup *setup)
{
    struct screens *screens = NEW(struct screens);
    *screens = (struct screens){setup->seat_environment,
                                setup->staff_environment->calendar,
                                setup->records,
                                setup->size,
                                setup->now,
                                .current = SCREEN_ATTRACT};
    screens->seat = seat_create(setup->seat_environment, &setup->scale, setup->seed, setup->now);
    screens->window = seat_window(screens->seat);
    window_init(&screens->own_window, &setup->scale);
    screens->staff = staff_create(setup->staff_environment, &screens->own_window);
    if (records_need_calibration(screens->records))
        show(screens, SCREEN_CALIBRATE);
    screens_follow_hours(screens);
    return screens;
}

void screens_destroy(struct screens *screens)
{
    staff_destroy(screens->staff);
    seat_destroy(screens->seat);
    window_free(&screens->own_window);
    free(screens);
}

void screens_configure(struct screens *screens, const struct ui_scale *scale)
{
    window_fade(screens->window, screens->now);
    window_set_scale(&screens->own_window, scale);
    seat_configure(screens->seat, scale);
    if (screens->current != SCREEN_PLAY || records_need_calibration(screens->records))
        resume(screens);
    screens_follow_hours(screens);
}

void screens_take_deck(struct screens *screens)
{
    seat_take_deck(screens->seat);
}

void screens_fade(struct screens *screens)
{
    window_fade(screens->window, screens->now);
}

void screens_show_fault(struct screens *screens)
{
    toast_show(&screens->window->toast, "notice.settings", screens->now, NOTICE_TIME);
}

void screens_resize(struct screens *screens, struct screen_size size, const struct ui_scale *scale)
{
    screens->size = size;
    window_resize(&screens->own_window, scale);
    seat_resize(screens->seat, scale);
    if (screens->current == SCREEN_CALIBRATE)
        show(screens, SCREEN_CALIBRATE);
}

void screens_follow_hours(struct screens *screens)
{
    if (is_seat(screens->current)) {
        seat_follow_hours(screens->seat);
        follow_seat(screens);
    } else if (screens->current == SCREEN_CLOSED && screens->environment->open) {
        seat_resume(screens->seat);
        follow_seat(screens);
    }
}

static msec staff_due(const struct screens *screens)
{
    return can_open_staff(screens) ? staff_entry_due(&screens->entry) : NEVER;
}

static void open_staff_if_due(struct screens *screens)
{
    if (screens->now < staff_due(screens))
        return;
    if (screens->entry.began_visit && is_seat(screens->current)) {
        seat_cancel_visit(screens->seat);
        follow_seat(screens);
    }
    show(screens, SCREEN_STAFF);
}

static void follow_staff(struct screens *screens, struct staff_request request)
{
    switch (request.kind) {
    case REQUEST_NOTHING:
        break;
    case REQUEST_CLOSE:
        resume(screens);
        break;
    case REQUEST_CALIBRATE:
        show(screens, SCREEN_CALIBRATE);
        break;
    case REQUEST_CHOICE:
        records_choose(screens->records, request.choice, request.value);
        break;
    case REQUEST_RESET_SCORES:
        records_reset_scores(screens->records);
        /* A game under way would put its score straight back. */
        seat_disqualify(screens->seat);
        break;
    }
}

static void follow_calibration(struct screens *screens, enum calibration_result result)
{
    if (result == CALIBRATION_CANCELLED) {
        resume(screens);
    } else if (result == CALIBRATION_FAILED) {
        show(screens, SCREEN_CALIBRATE);
        toast_show(&screens->window->toast, "calibrate.again", screens->now, MESSAGE_TIME);
    } else if (result == CALIBRATION_PASSED) {
        struct transform m = calibration_matrix(&screens->calibration);
        records_calibrate(screens->records, m);
        log_info("input: calibrated; for other kiosks like this one, set calibration = %.4f %.4f "
                 "%.4f %.4f %.4f %.4f",
                 (double)m.xx, (double)m.xy, (double)m.x, (double)m.yx, (double)m.yy, (double)m.y);
        resume(screens);
        toast_show(&screens->window->toast, "calibrate.done", screens->now, MESSAGE_TIME);
    }
}

void screens_set_time(struct screens *screens, msec now)
{
    screens->now = now;
    seat_set_time(screens->seat, now);
}

void screens_tick(struct screens *screens)
{
    open_staff_if_due(screens);
    if (is_seat(screens->current)) {
        seat_tick(screens->seat);
        follow_seat(screens);
    } else if (screens->current == SCREEN_STAFF) {
        follow_staff(screens, staff_tick(screens->staff, screens->now));
    } else if (screens->current == SCREEN_CALIBRATE &&
               screens->now >= calibration_deadline(&screens->calibration)) {
        resume(screens);
    }
}

static msec screen_deadline(const struct screens *screens)
{
    if (screens->current == SCREEN_STAFF)
        return staff_deadline(screens->staff, screens->now);
    if (screens->current == SCREEN_CALIBRATE)
        return calibration_deadline(&screens->calibration);
    return earlier(staff_due(screens), screens->current == SCREEN_CLOSED
                                           ? closed_screen_deadline(&screens->closed, screens->now)
                                           : seat_deadline(screens->seat));
}

msec screens_deadline(const struct screens *screens)
{
    return earlier(screen_deadline(screens),
                   gestures_deadline(&screens->window->gestures, screens->now));
}

void screens_input(struct screens *screens, const struct event *event)
{
    /* The seat may have lowered its own, but the staff's corner stays. */
    const struct ui_scale *scale = &screens->own_window.scale;
    msec now = screens->now;
    if (can_open_staff(screens))
        staff_entry_watch(&screens->entry, event, scale, seat_has_visit(screens->seat), now);
    switch (screens->current) {
    case SCREEN_ATTRACT:
    case SCREEN_PLAY:
        seat_input(screens->seat, event);
        follow_seat(screens);
        break;
    case SCREEN_CLOSED:
        closed_screen_input(&screens->closed, event, now);
        break;
    case SCREEN_STAFF:
        follow_staff(screens, staff_input(screens->staff, event, now));
        break;
    case SCREEN_CALIBRATE:
        follow_calibration(screens, calibration_input(&screens->calibration, scale, event, now));
        break;
    }
    open_staff_if_due(screens);
    if (event->kind == EVENT_DOWN || event->kind == EVENT_KEY)
        screens->window->focus.visible = event->kind == EVENT_KEY;
}

void screens_open_game(struct screens *screens, int game)
{
    seat_open_game(screens->seat, game);
    follow_seat(screens);
}

bool screens_load_board(struct screens *screens, const char *board, struct buffer *error)
{
    bool loaded = seat_load_board(screens->seat, board, error);
    if (loaded)
        follow_seat(screens);
    return loaded;
}

void screens_calibrate(struct screens *screens)
{
    show(screens, SCREEN_CALIBRATE);
}

void screens_pause_demo(struct screens *screens, bool paused)
{
    seat_pause_demo(screens->seat, paused);
}

static void list_groups(const struct screens *screens, struct target_groups *groups)
{
    *groups = (struct target_groups){0};
    if (is_seat(screens->current))
        seat_list_targets(screens->seat, groups);
    else if (screens->current == SCREEN_STAFF)
        staff_list_targets(screens->staff, &groups->buttons, screens->now);
}

void screens_list_targets(const struct screens *screens, struct targets *targets)
{
    struct target_groups groups;
    list_groups(screens, &groups);
    window_list_targets(screens->window, &groups, targets);
    /* The mark is in no group, because it cannot take the focus. */
    if (screens->current == SCREEN_CALIBRATE)
        calibration_list_targets(&screens->calibration, &screens->window->scale, targets);
}

bool screens_find_focus(const struct screens *screens, struct target *focused)
{
    struct target_groups groups;
    list_groups(screens, &groups);
    return focus_find(&screens->window->focus, &screens->window->dialog, &groups, focused);
}

void screens_draw(struct screens *screens, struct scene *scene)
{
    if (is_seat(screens->current)) {
        seat_draw(screens->seat, scene);
        return;
    }
    struct target_groups groups;
    list_groups(screens, &groups);
    window_begin_frame(screens->window, scene);
    if (screens->current == SCREEN_STAFF)
        staff_draw(screens->staff, scene);
    else if (screens->current == SCREEN_CALIBRATE)
        calibration_draw(&screens->calibration, scene);
    else
        closed_screen_draw(&screens->closed, &screens->environment->options->hours,
                           calendar_read(screens->calendar, screens->now), scene);
    window_draw_dialogs(screens->window, &groups, scene);
    struct rect bar = seat_play(screens->seat)->layout.bar;
    float height = 64 * scene->scale->text_unit;
    window_end_frame(screens->window,
                     rect_at(bar.x, bar.y - scene->scale->gap - height, bar.w, height), scene);
}

const struct damage *screens_paint(struct screens *screens)
{
    if (is_seat(screens->current))
        return seat_paint(screens->seat);
    return surface_paint(&screens->window->surface, screens->now);
}

struct cues screens_take_cues(struct screens *screens)
{
    struct cues cues = seat_take_cues(screens->seat);
    struct cues taps = staff_take_cues(screens->staff);
    for (int i = 0; i < taps.count; i++)
        cues_add(&cues, taps.items[i]);
    return cues;
}

struct system_request screens_take_request(struct screens *screens)
{
    return staff_take_system_request(screens->staff);
}

void screens_finish_request(struct screens *screens, enum system_request_kind kind, bool done,
                            const char *lines)
{
    if (kind == SYSTEM_READ_WARNINGS)
        staff_set_warnings(screens->staff, done ? lines : NULL);
    else if (screens->current == SCREEN_STAFF)
        staff_show_outcome(screens->staff, kind, done, screens->now);
}

enum screen screens_current(const struct screens *screens)
{
    return screens->current;
}

bool screens_are_black(const struct screens *screens)
{
    return screens->current == SCREEN_CLOSED &&
           !closed_screen_is_lit(&screens->closed, screens->now);
}

bool screens_ask_pin(const struct screens *screens)
{
    return screens->current == SCREEN_STAFF && staff_asks_pin(screens->staff);
}

const struct seat *screens_seat(const struct screens *screens)
{
    return screens->seat;
}

const struct window *screens_window(const struct screens *screens)
{
    return screens->window;
}
