#include "staff/staff.h"

#include "base/alloc.h"
#include "staff/clock_page.h"
#include "staff/keypad.h"
#include "staff/status_page.h"
#include "staff/touch_test.h"
#include "staff/usage_page.h"

#include <stdlib.h>

enum { KEYPAD_TIMEOUT = 20 * SECOND, MENU_TIMEOUT = 60 * SECOND, CHOICE_STEP = 10, DIMMEST = 10 };

struct staff {
    const struct staff_environment *environment;
    struct window *window;
    const struct strings *strings;
    enum staff_page page;
    msec used_at;
    struct keypad keypad;
    struct clock_page clock;
    struct status_page status;
    struct touch_test touch_test;
    struct system_request system_request;
    struct cues cues;
};

struct staff *staff_create(const struct staff_environment *environment, struct window *window)
{
    struct staff *staff = NEW(struct staff);
    staff->environment = environment;
    staff->window = window;
    keypad_init(&staff->keypad);
    return staff;
}

void staff_destroy(struct staff *staff)
{
    buffer_free(&staff->status.warnings);
    free(staff);
}

void staff_set_warnings(struct staff *staff, const char *lines)
{
    status_page_set_warnings(&staff->status, lines);
}

void staff_show_outcome(struct staff *staff, enum system_request_kind kind, bool done, msec now)
{
    const char *success = kind == SYSTEM_SET_CLOCK ? "staff.clock_done" : "staff.shutting_down";
    toast_show(&staff->window->toast, done ? success : "staff.refused", now, 4 * SECOND);
}

static void ask_system(struct staff *staff, struct system_request request, msec now)
{
    if (staff->environment->devices->takes_requests)
        staff->system_request = request;
    else if (request.kind != SYSTEM_READ_WARNINGS)
        staff_show_outcome(staff, request.kind, false, now);
}

static void turn_to(struct staff *staff, enum staff_page page, msec now)
{
    window_clear(staff->window, now);
    staff->page = page;
    staff->used_at = now;
    if (page == PAGE_PIN) {
        keypad_clear(&staff->keypad);
    } else if (page == PAGE_CLOCK) {
        staff->clock = clock_page_begin(calendar_read(staff->environment->calendar, now));
    } else if (page == PAGE_TOUCH_TEST) {
        staff->touch_test = (struct touch_test){0};
    } else if (page == PAGE_STATUS) {
        staff->status.first_line = 0;
        ask_system(staff, (struct system_request){.kind = SYSTEM_READ_WARNINGS}, now);
    }
}

void staff_open(struct staff *staff, const struct strings *strings, msec now)
{
    staff->strings = strings;
    turn_to(staff, PAGE_PIN, now);
}

bool staff_asks_pin(const struct staff *staff)
{
    return staff->page == PAGE_PIN;
}

static int next_status_line(const struct staff *staff, msec now)
{
    const struct status_source source = {staff->environment, staff->strings, now};
    return status_page_next_line(&staff->status, &source, &staff->window->scale);
}

static struct staff_layout present_layout(const struct staff *staff, msec now)
{
    struct staff_layout layout = staff_arrange(staff->page, &staff->window->scale);
    /* The last key of the status page scrolls it, and goes if there is nothing to scroll. */
    if (staff->page == PAGE_STATUS && next_status_line(staff, now) == staff->status.first_line) {
        layout.key_count--;
        layout.body.w = layout.heading.w;
    }
    return layout;
}

void staff_list_targets(const struct staff *staff, struct targets *targets, msec now)
{
    struct staff_layout layout = present_layout(staff, now);
    /* A PIN may have the same digit twice, and a dial is turned by many taps. */
    for (int i = 0; i < layout.key_count; i++)
        targets_add(targets, layout.keys[i].target, layout.keys[i].rect, "%s", layout.keys[i].id)
            ->repeats = true;
}

static void type_digit(struct staff *staff, int digit, msec now)
{
    if (staff->page == PAGE_PIN &&
        keypad_type(&staff->keypad, digit, staff->environment->options->pin.text, now))
        turn_to(staff, PAGE_SETTINGS, now);
}

static struct staff_request adjust(const struct staff *staff, enum choice choice, int steps)
{
    int value = records_choice(staff->environment->records, choice) + steps * CHOICE_STEP;
    return (struct staff_request){REQUEST_CHOICE, choice,
                                  clamp_int(value, choice == CHOICE_BRIGHTNESS ? DIMMEST : 0, 100)};
}

static void set_clock(struct staff *staff, msec now)
{
    struct system_request request = {.kind = SYSTEM_SET_CLOCK};
    if (clock_page_read(&staff->clock, staff->environment->options->time_zone.text,
                        &request.wall_time))
        ask_system(staff, request, now);
    else
        staff_show_outcome(staff, SYSTEM_SET_CLOCK, false, now);
}

static void ask(struct staff *staff, const char *title, enum icon emblem, int yes, msec now)
{
    window_open_dialog(staff->window,
                       dialog_question(title, emblem, (struct target_key){STAFF_NO, 0},
                                       (struct target_key){yes, 0}),
                       now);
}

static struct staff_request activate(struct staff *staff, struct target_key key, msec now)
{
    cues_add(&staff->cues, (struct cue){.sound = SOUND_TAP});
    window_close_dialog(staff->window, now);
    switch (key.kind) {
    case STAFF_CLOSE:
        return (struct staff_request){.kind = REQUEST_CLOSE};
    case STAFF_CALIBRATE:
        return (struct staff_request){.kind = REQUEST_CALIBRATE};
    case STAFF_LESS:
    case STAFF_MORE:
        return adjust(staff, (enum choice)key.index, key.kind == STAFF_LESS ? -1 : 1);
    case STAFF_RESET:
        toast_show(&staff->window->toast, "staff.reset_done", now, 3 * SECOND);
        return (struct staff_request){.kind = REQUEST_RESET_SCORES};
    case STAFF_DIGIT:
        type_digit(staff, key.index, now);
        break;
    case STAFF_ERASE:
        keypad_erase(&staff->keypad);
        break;
    case STAFF_PAGE:
        turn_to(staff, (enum staff_page)key.index, now);
        break;
    case STAFF_SCROLL:
        staff->status.first_line = next_status_line(staff, now);
        break;
    case STAFF_DIAL_DOWN:
    case STAFF_DIAL_UP:
        clock_page_turn(&staff->clock, (enum dial)key.index, key.kind == STAFF_DIAL_DOWN ? -1 : 1);
        break;
    case STAFF_SET_CLOCK:
        set_clock(staff, now);
        break;
    case STAFF_ASK_RESET:
        ask(staff, "staff.reset_question", ICON_TROPHY, STAFF_RESET, now);
        break;
    case STAFF_ASK_SHUT_DOWN:
        ask(staff, "staff.shut_down_question", ICON_POWER, STAFF_SHUT_DOWN, now);
        break;
    case STAFF_SHUT_DOWN:
        ask_system(staff, (struct system_request){.kind = SYSTEM_SHUT_DOWN}, now);
        break;
    default:
        break;
    }
    return (struct staff_request){0};
}

struct staff_request staff_input(struct staff *staff, const struct event *event, msec now)
{
    /* A stuck, trembling contact must not keep the menu open. */
    if (event->kind != EVENT_MOVE)
        staff->used_at = now;
    if (staff->page == PAGE_TOUCH_TEST && (event->kind == EVENT_DOWN || event->kind == EVENT_MOVE))
        touch_test_add(&staff->touch_test, event->at);

    struct target_groups groups = {0};
    staff_list_targets(staff, &groups.buttons, now);
    struct activation activation = window_input(staff->window, &groups, event, now);
    if (activation.kind == ACTIVATED_TARGET)
        return activate(staff, activation.target, now);
    if (activation.kind == ACTIVATED_KEY && activation.key >= '0' && activation.key <= '9')
        type_digit(staff, activation.key - '0', now);
    else if (activation.kind == ACTIVATED_KEY && activation.key == KEY_ERASE)
        keypad_erase(&staff->keypad);
    return (struct staff_request){.kind = activation.kind == ACTIVATED_DISMISS ? REQUEST_CLOSE
                                                                               : REQUEST_NOTHING};
}

static msec closing_time(const struct staff *staff)
{
    return staff->used_at + (staff->page == PAGE_PIN ? KEYPAD_TIMEOUT : MENU_TIMEOUT);
}

struct staff_request staff_tick(const struct staff *staff, msec now)
{
    return (struct staff_request){.kind =
                                      now >= closing_time(staff) ? REQUEST_CLOSE : REQUEST_NOTHING};
}

msec staff_deadline(const struct staff *staff, msec now)
{
    return earlier(closing_time(staff), keypad_deadline(&staff->keypad, now));
}

void staff_draw(const struct staff *staff, struct scene *scene)
{
    static const char *const headings[] = {
        [PAGE_SETTINGS] = "staff.settings", [PAGE_USE] = "staff.last_days",
        [PAGE_TOOLS] = "staff.tools",       [PAGE_STATUS] = "staff.status",
        [PAGE_CLOCK] = "staff.set_clock",   [PAGE_TOUCH_TEST] = "staff.touch_anywhere"};
    const struct staff_environment *environment = staff->environment;
    msec now = scene->motion.now;
    struct staff_layout layout = present_layout(staff, now);
    staff_draw_frame(&layout, headings[staff->page], scene);
    switch (staff->page) {
    case PAGE_PIN:
        keypad_draw(&staff->keypad, environment->options->pin.text, &layout, scene);
        break;
    case PAGE_SETTINGS:
        staff_draw_choices(environment->records, &layout, scene);
        break;
    case PAGE_USE:
        usage_page_draw(records_saved(environment->records),
                        calendar_read(environment->calendar, now).date, &layout, scene);
        break;
    case PAGE_TOOLS:
        break;
    case PAGE_STATUS:
        status_page_draw(&staff->status, &(struct status_source){environment, staff->strings, now},
                         &layout, scene);
        break;
    case PAGE_CLOCK:
        clock_page_draw(&staff->clock, &layout, scene);
        break;
    case PAGE_TOUCH_TEST:
        touch_test_draw(&staff->touch_test, scene);
        break;
    }
}

struct cues staff_take_cues(struct staff *staff)
{
    struct cues cues = staff->cues;
    staff->cues.count = 0;
    return cues;
}

struct system_request staff_take_system_request(struct staff *staff)
{
    struct system_request request = staff->system_request;
    staff->system_request.kind = SYSTEM_NONE;
    return request;
}
