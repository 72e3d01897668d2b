#include "kiosk/screens.h"

#include "base/alloc.h"
#include "base/log.h"
#include "kiosk/closed_screen.h"
#include "kiosk/notice.h"
#include "options/device_settings.h"
#include "staff/calibration.h"
#include "staff/entry.h"

#include <stdlib.h>

enum { NOTICE_TIME = 10 * SECOND, MESSAGE_TIME = 3 * SECOND };
/* Whoever is there so soon after the start has switched the kiosk on. */
enum { SETUP_TIME = 5 * MINUTE };

struct screens {
    const struct seat_environment *environment;
    const struct staff_environment *staff_environment;
    struct records *records;
    struct configuration *configuration;
    struct screen_size size;
    msec now;

    enum screen current;
    struct window window; /* for every screen but the table */
    struct table *table;
    struct closed_screen closed;
    struct staff_entry entry;
    int entry_seat; /* where that attempt began */
    struct staff *staff;
    struct calibration calibration;
    struct notice notice;
    bool owes_setup; /* unasked, once touch is calibrated */
    msec setup_until;
    struct receipt *receipt; /* of the change that the staff wait for */
};

static bool is_table(enum screen screen)
{
    return screen == SCREEN_ATTRACT || screen == SCREEN_PLAY;
}

static struct seat *chosen_seat(const struct screens *screens)
{
    return table_seat(screens->table, table_chosen(screens->table));
}

/* The other screens borrow the first seat's language and world. */
static struct scene own_scene(const struct screens *screens)
{
    struct scene scene = seat_scene(table_seat(screens->table, 0));
    if (screens->current == SCREEN_STAFF)
        scene.strings = staff_strings(screens->staff);
    return scene;
}

static enum screen screen_for(enum seat_mode mode)
{
    return mode == SEAT_PLAY ? SCREEN_PLAY : mode == SEAT_ATTRACT ? SCREEN_ATTRACT : SCREEN_CLOSED;
}

static enum staff_door door_for(const struct screens *screens)
{
    enum staff_door door = staff_usual_door(screens->staff_environment);
    if (door == DOOR_SETUP && screens->now >= screens->setup_until)
        door = DOOR_NONE;
    return door == DOOR_NONE && notice_is_open(&screens->notice, screens->now) ? DOOR_FAULTS : door;
}

static bool can_open_staff(const struct screens *screens)
{
    return door_for(screens) != DOOR_NONE && screens->current != SCREEN_STAFF &&
           screens->current != SCREEN_CALIBRATE;
}

static bool needs_calibration(const struct screens *screens)
{
    const struct input_settings *input =
        settings_values(screens->environment->settings, &input_section);
    return input->calibration.kind == CALIBRATION_ASK;
}

static void keep_notice(struct screens *screens)
{
    if (screens->current == SCREEN_CLOSED)
        notice_keep(&screens->notice, &screens->window.toast, screens->now);
    for (int i = 0; is_table(screens->current) && i < table_seating(screens->table)->count; i++) {
        struct seat *seat = table_seat(screens->table, i);
        if (notice_keep(seat_mode(seat) == SEAT_ATTRACT ? &screens->notice : &(struct notice){0},
                        &seat_window(seat)->toast, screens->now))
            table_redraw_seat(screens->table, i);
    }
}

/* Every change of screen is made here. */
static void show(struct screens *screens, enum screen screen)
{
    struct window *own = &screens->window;
    if (!is_table(screen) && is_table(screens->current)) {
        window_hand_over(table_window(screens->table), own, screens->now);
    } else if (!is_table(screen)) {
        window_clear(own, screens->now);
    } else if (!is_table(screens->current)) {
        window_hand_over(own, table_window(screens->table), screens->now);
        table_fade_in(screens->table);
    }
    screens->current = screen;

    if (!is_table(screen))
        table_pause(screens->table);
    if (!can_open_staff(screens))
        screens->entry = (struct staff_entry){0};
    if (screen == SCREEN_CLOSED)
        screens->closed = (struct closed_screen){0};
    else if (screen == SCREEN_CALIBRATE)
        screens->calibration = calibration_begin(screens->size, own->scale.visible,
                                                 needs_calibration(screens), screens->now);
    keep_notice(screens);
}

static void show_staff(struct screens *screens, enum staff_door door)
{
    show(screens, SCREEN_STAFF);
    staff_open(screens->staff, door, seat_preferences(table_seat(screens->table, 0))->language);
}

/* After the table has run: shows it, unless all its seats have paused for closing. */
static void follow_table(struct screens *screens)
{
    show(screens, screen_for(table_mode(screens->table)));
}

static void show_table(struct screens *screens)
{
    table_resume(screens->table);
    follow_table(screens);
}

/* Back to whatever shows when the staff are not there. */
static void resume(struct screens *screens)
{
    if (needs_calibration(screens)) {
        show(screens, SCREEN_CALIBRATE);
    } else if (screens->owes_setup && door_for(screens) == DOOR_SETUP) {
        screens->owes_setup = false;
        records_note_setup_offered(screens->records);
        show_staff(screens, DOOR_SETUP);
    } else {
        show_table(screens);
    }
}

static void show_toast(struct screens *screens, const char *message, msec duration)
{
    if (is_table(screens->current))
        table_show_toast(screens->table, message, duration);
    else
        toast_show(&screens->window.toast, message, screens->now, duration);
}

struct screens *screens_create(const struct screens_setup *setup)
{
    struct screens *screens = NEW(struct screens);
    *screens = (struct screens){setup->seat_environment,
                                setup->staff_environment,
                                setup->records,
                                setup->configuration,
                                setup->size,
                                setup->now,
                                .current = SCREEN_ATTRACT};
    screens->table = table_create(setup->seat_environment, setup->records, &setup->scale,
                                  setup->seed, setup->now);
    window_init(&screens->window, &setup->scale);
    screens->staff = staff_create(setup->staff_environment, &screens->window, setup->now);
    resume(screens);
    return screens;
}

void screens_destroy(struct screens *screens)
{
    receipt_release(screens->receipt);
    staff_destroy(screens->staff);
    table_destroy(screens->table);
    window_free(&screens->window);
    free(screens);
}

void screens_begin(struct screens *screens)
{
    notice_begin(&screens->notice, screens->now);
    screens->setup_until = screens->now + SETUP_TIME;
    screens->owes_setup =
        door_for(screens) == DOOR_SETUP && !records_saved(screens->records)->offered_setup;
    if (screens->owes_setup)
        resume(screens);
    keep_notice(screens);
}

void screens_configure(struct screens *screens, const struct ui_scale *scale, bool was_reload)
{
    screens->notice.has_fault &= screens->staff_environment->faults->count > 0;
    screens_fade(screens);
    window_set_scale(&screens->window, scale);
    table_configure(screens->table, scale);
    if (screens->current == SCREEN_STAFF && !was_reload)
        staff_configure(screens->staff);
    else
        resume(screens);
    screens_follow_hours(screens);
}

void screens_take_deck(struct screens *screens)
{
    table_take_deck(screens->table);
}

void screens_fade(struct screens *screens)
{
    if (is_table(screens->current))
        table_fade(screens->table);
    else
        window_fade(&screens->window, screens->now);
}

void screens_show_fault(struct screens *screens)
{
    screens->notice.has_fault = true;
    keep_notice(screens);
    if (screens->notice.open_until > 0 && !notice_is_open(&screens->notice, screens->now))
        show_toast(screens, "notice.later", NOTICE_TIME);
}

void screens_resize(struct screens *screens, struct screen_size size, const struct ui_scale *scale)
{
    screens->size = size;
    window_resize(&screens->window, scale);
    table_resize(screens->table, scale);
    if (screens->current == SCREEN_CALIBRATE)
        show(screens, SCREEN_CALIBRATE);
    else if (is_table(screens->current))
        follow_table(screens);
}

void screens_follow_hours(struct screens *screens)
{
    if (is_table(screens->current)) {
        table_follow_hours(screens->table);
        follow_table(screens);
    } else if (screens->current == SCREEN_CLOSED && screens->environment->open) {
        show_table(screens);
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
    if (screens->entry.began_visit && is_table(screens->current)) {
        table_cancel_visit(screens->table, screens->entry_seat);
        follow_table(screens);
    }
    show_staff(screens, door_for(screens));
}

static void await_change(struct screens *screens, struct receipt *receipt)
{
    receipt_release(screens->receipt);
    screens->receipt = receipt;
}

void screens_report_change(struct screens *screens)
{
    struct staff *staff = screens_staff(screens);
    const struct receipt *receipt = screens->receipt;
    if (receipt && receipt->verdict != VERDICT_PENDING) {
        if (staff)
            staff_show_change(staff, receipt->verdict == VERDICT_REFUSED ? &receipt->faults : NULL,
                              receipt->verdict == VERDICT_ON_TRIAL);
        await_change(screens, NULL);
    }
    configuration_limit_unsaved(screens->configuration, staff && staff_is_confirming(staff),
                                staff && staff_is_setting_up(staff));
}

static void follow_staff(struct screens *screens, struct staff_request request)
{
    struct configuration *configuration = screens->configuration;
    enum changed_by by = staff_is_setting_up(screens->staff) ? BY_SETUP : BY_STAFF;
    switch (request.kind) {
    case REQUEST_NOTHING:
        break;
    case REQUEST_CLOSE:
        resume(screens);
        break;
    case REQUEST_CALIBRATE:
        show(screens, SCREEN_CALIBRATE);
        break;
    case REQUEST_COUNT_TRIES:
        records_keep_pin_tries(screens->records, request.tries);
        break;
    case REQUEST_RESET_SCORES:
        records_reset_scores(screens->records);
        /* A game under way would put its score straight back. */
        table_disqualify(screens->table);
        break;
    case REQUEST_KEEP:
        configuration_confirm(screens->configuration);
        break;
    case REQUEST_SET:
        await_change(screens, configuration_set(configuration, request.assignment, by));
        break;
    case REQUEST_UNSET:
        await_change(screens, configuration_unset(configuration, request.setting));
        break;
    case REQUEST_USE_FILE:
        await_change(screens, configuration_use_file(configuration));
        break;
    case REQUEST_LOAD:
        await_change(screens, configuration_load(configuration, request.load, by));
        break;
    }
}

static void follow_calibration(struct screens *screens, enum calibration_result result)
{
    if (result == CALIBRATION_CANCELLED) {
        resume(screens);
    } else if (result == CALIBRATION_FAILED) {
        show(screens, SCREEN_CALIBRATE);
        show_toast(screens, "calibrate.again", MESSAGE_TIME);
    } else if (result == CALIBRATION_PASSED) {
        struct transform m = calibration_matrix(&screens->calibration);
        receipt_release(configuration_set(
            screens->configuration,
            phrase_format("input.calibration = %s", calibration_text(m).text).text, BY_COMMAND));
        log_info("input: calibrated; for other kiosks like this one, set calibration = %.4f %.4f "
                 "%.4f %.4f %.4f %.4f",
                 (double)m.xx, (double)m.xy, (double)m.x, (double)m.yx, (double)m.yy, (double)m.y);
        resume(screens);
        show_toast(screens, "calibrate.done", MESSAGE_TIME);
    }
}

void screens_set_time(struct screens *screens, msec now)
{
    screens->now = now;
    table_set_time(screens->table, now);
    staff_set_time(screens->staff, now);
}

void screens_tick(struct screens *screens)
{
    open_staff_if_due(screens);
    if (is_table(screens->current)) {
        table_tick(screens->table);
        follow_table(screens);
    } else if (screens->current == SCREEN_STAFF) {
        follow_staff(screens, staff_tick(screens->staff));
    } else if (screens->current == SCREEN_CALIBRATE &&
               screens->now >= calibration_deadline(&screens->calibration)) {
        resume(screens);
    }
}

static msec screen_deadline(const struct screens *screens)
{
    if (screens->current == SCREEN_STAFF)
        return staff_deadline(screens->staff);
    if (screens->current == SCREEN_CALIBRATE)
        return calibration_deadline(&screens->calibration);
    if (screens->current != SCREEN_CLOSED)
        return earlier(staff_due(screens), table_deadline(screens->table));
    return earlier(earlier(staff_due(screens), notice_deadline(&screens->notice, screens->now)),
                   closed_screen_deadline(&screens->closed, screens->now));
}

msec screens_deadline(const struct screens *screens)
{
    return earlier(screen_deadline(screens),
                   gestures_deadline(&screens->window.gestures, screens->now));
}

/* The corner is the screen's, however the seats lie. */
static void watch_for_staff(struct screens *screens, const struct event *event)
{
    int seat = max_int(table_seat_for(screens->table, event), 0);
    if (staff_entry_watch(&screens->entry, event, &screens->window.scale,
                          seat_has_visit(table_seat(screens->table, seat)), screens->now))
        screens->entry_seat = seat;
}

static void show_focus_for_keys(struct screens *screens, const struct event *event)
{
    int seat = max_int(table_seat_for(screens->table, event), 0);
    struct window *window = is_table(screens->current)
                                ? seat_window(table_seat(screens->table, seat))
                                : &screens->window;
    window->focus.visible = event->kind == EVENT_KEY;
}

/* Above the keys at the foot of a page. */
static struct rect toast_room(const struct screens *screens)
{
    const struct ui_scale *scale = &screens->window.scale;
    struct rect bar = layout_arrange(scale, (struct layout_needs){.extras = 1}).bar;
    float height = 64 * scale->text_unit;
    return rect_at(bar.x, bar.y - scale->gap - height, bar.w, height);
}

/* Empty unless it is showing at this seat. */
static struct rect notice_rect(const struct screens *screens, int index)
{
    if (!is_table(screens->current))
        return notice_is_in(&screens->window.toast, screens->now) ? toast_room(screens)
                                                                  : (struct rect){0};
    struct seat *seat = table_seat(screens->table, index);
    return notice_is_in(&seat_window(seat)->toast, screens->now)
               ? viewport_rect_on_screen(&table_seating(screens->table)->viewports[index],
                                         seat_play(seat)->layout.message)
               : (struct rect){0};
}

void screens_input(struct screens *screens, const struct event *event)
{
    const struct ui_scale *scale = &screens->window.scale;
    msec now = screens->now;
    if (event->kind == EVENT_DOWN &&
        rect_contains(notice_rect(screens, max_int(table_seat_for(screens->table, event), 0)),
                      event->at)) {
        show_staff(screens, DOOR_FAULTS);
        return;
    }
    if (can_open_staff(screens))
        watch_for_staff(screens, event);
    switch (screens->current) {
    case SCREEN_ATTRACT:
    case SCREEN_PLAY:
        table_input(screens->table, event);
        follow_table(screens);
        break;
    case SCREEN_CLOSED:
        closed_screen_input(&screens->closed, event, now);
        break;
    case SCREEN_STAFF:
        follow_staff(screens, staff_input(screens->staff, event));
        break;
    case SCREEN_CALIBRATE:
        follow_calibration(screens, calibration_input(&screens->calibration, scale, event, now));
        break;
    }
    open_staff_if_due(screens);
    if (event->kind == EVENT_DOWN || event->kind == EVENT_KEY)
        show_focus_for_keys(screens, event);
}

void screens_choose_seat(struct screens *screens, int seat)
{
    table_choose(screens->table, seat);
}

void screens_open_game(struct screens *screens, int game)
{
    table_open_game(screens->table, game);
    show_table(screens);
}

bool screens_load_board(struct screens *screens, const char *board, struct buffer *error)
{
    bool loaded = table_load_board(screens->table, board, error);
    if (loaded)
        show_table(screens);
    return loaded;
}

void screens_calibrate(struct screens *screens)
{
    show(screens, SCREEN_CALIBRATE);
}

void screens_pause_demo(struct screens *screens, bool paused)
{
    table_pause_demo(screens->table, paused);
}

static void list_groups(const struct screens *screens, struct target_groups *groups)
{
    *groups = (struct target_groups){0};
    if (is_table(screens->current))
        seat_list_targets(chosen_seat(screens), groups);
    else if (screens->current == SCREEN_STAFF)
        staff_list_targets(screens->staff, &groups->buttons);
}

void screens_list_targets(const struct screens *screens, struct targets *targets)
{
    struct target_groups groups;
    list_groups(screens, &groups);
    window_list_targets(screens_window(screens), &groups, targets);
    /* The mark is in no group, because it cannot take the focus. */
    if (screens->current == SCREEN_CALIBRATE)
        calibration_list_targets(&screens->calibration, &screens->window.scale, targets);
    const struct viewport *viewport = table_chosen_viewport(screens->table);
    for (int i = 0; i < targets->count && is_table(screens->current); i++)
        targets->items[i].rect = viewport_rect_on_screen(viewport, targets->items[i].rect);
    struct rect notice = notice_rect(screens, table_chosen(screens->table));
    if (notice.w > 0)
        targets_add(targets, (struct target_key){TARGET_NONE, 0}, notice, "faults");
}

bool screens_find_focus(const struct screens *screens, struct target *focused)
{
    const struct window *window = screens_window(screens);
    struct target_groups groups;
    list_groups(screens, &groups);
    return focus_find(&window->focus, &window->dialog, &groups, focused);
}

msec screens_record_frame(struct screens *screens, struct frame_extras extras)
{
    if (is_table(screens->current))
        return table_record_frame(screens->table, extras);
    struct scene scene = own_scene(screens);
    struct target_groups groups;
    scene.extras = extras;
    list_groups(screens, &groups);
    window_begin_frame(&screens->window, &scene);
    if (screens->current == SCREEN_STAFF)
        staff_draw(screens->staff, &scene);
    else if (screens->current == SCREEN_CALIBRATE)
        calibration_draw(&screens->calibration, &scene);
    else
        closed_screen_draw(&screens->closed, &screens->environment->options->hours,
                           calendar_read(screens->environment->calendar, screens->now), &scene);
    window_draw_dialogs(&screens->window, &groups, &scene);
    window_end_frame(&screens->window, toast_room(screens), &scene);
    return scene.motion.next_change;
}

const struct damage *screens_draw(struct screens *screens, struct frame_extras extras,
                                  msec *next_change)
{
    if (!is_table(screens->current)) {
        *next_change = screens_record_frame(screens, extras);
        return surface_paint(&screens->window.surface);
    }
    const struct damage *damage = table_draw(screens->table, extras);
    *next_change = table_next_change(screens->table);
    return damage;
}

const struct image *screens_picture(const struct screens *screens)
{
    return surface_picture(is_table(screens->current) ? &table_window(screens->table)->surface
                                                      : &screens->window.surface);
}

struct cues screens_take_cues(struct screens *screens)
{
    struct cues cues = table_take_cues(screens->table);
    struct cues taps = staff_take_cues(screens->staff);
    for (int i = 0; i < taps.count; i++)
        cues_add(&cues, taps.items[i]);
    return cues;
}

struct staff *screens_staff(const struct screens *screens)
{
    return screens->current == SCREEN_STAFF ? screens->staff : NULL;
}

enum screen screens_current(const struct screens *screens)
{
    return screens->current;
}

enum screen screens_at_seat(const struct screens *screens, int seat)
{
    return is_table(screens->current) ? screen_for(seat_mode(table_seat(screens->table, seat)))
                                      : screens->current;
}

bool screens_table_is_showing(const struct screens *screens)
{
    return is_table(screens->current);
}

bool screens_are_black(const struct screens *screens)
{
    return screens->current == SCREEN_CLOSED &&
           !closed_screen_is_lit(&screens->closed, screens->now) &&
           !notice_is_open(&screens->notice, screens->now);
}

const struct table *screens_table(const struct screens *screens)
{
    return screens->table;
}

const struct seat *screens_seat(const struct screens *screens)
{
    return chosen_seat(screens);
}

const struct window *screens_window(const struct screens *screens)
{
    return is_table(screens->current) ? seat_window(chosen_seat(screens)) : &screens->window;
}
