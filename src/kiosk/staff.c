/* The staff menu: getting into it, and what its keys do. */
#include "kiosk/model.h"

enum {
    HOLD_TIME = 3 * SECOND,
    ESCAPES_TO_OPEN = 5,
    LONGEST_PAUSE_IN_ESCAPES = 2 * SECOND,
    KEYPAD_PATIENCE = 20 * SECOND,
    MENU_PATIENCE = 60 * SECOND,
    LONGEST_DELAY = 15 * MINUTE,
    TRIES_FORGOTTEN_AFTER = HOUR,
    CHOICE_STEP = 10,
    DIMMEST = 10,
};

static void turn_to(struct kiosk *kiosk, enum staff_page page)
{
    struct staff *staff = &kiosk->staff;
    kiosk_change_screen(kiosk, SCREEN_STAFF);
    staff->page = page;
    staff->used_at = kiosk->host.now;
    staff->first_line = staff->trail_count = 0;
    memset(staff->typed, 0, sizeof(staff->typed));
    opening_follow_clock(kiosk);
    if (page == PAGE_CLOCK)
        staff_clock_begin(kiosk);
    else if (page == PAGE_STATUS)
        kiosk_send_on_errand(kiosk, (struct errand){.kind = ERRAND_READ_WARNINGS});
}

static bool can_open(const struct kiosk *kiosk)
{
    return *kiosk->options->pin.text && kiosk->screen != SCREEN_STAFF &&
           kiosk->screen != SCREEN_CALIBRATE;
}

static void open_keypad(struct kiosk *kiosk)
{
    /* The first touch or key of this request also began a visit, which was nobody's. */
    if (kiosk->visit.going && kiosk->staff.began_visit) {
        records_count_visit(kiosk, -1);
        visit_end(kiosk);
    }
    kiosk->staff.held_at = NEVER;
    turn_to(kiosk, PAGE_PIN);
}

void staff_watch(struct kiosk *kiosk, const struct event *event)
{
    struct staff *staff = &kiosk->staff;
    float side = max_float(kiosk->scale.key * 1.2f, 56);
    bool in_corner = rect_contains(rect_at(0, 0, side, side), event->at);
    if (event->kind == EVENT_DOWN ||
        kiosk->host.now > kiosk->last_input_at + LONGEST_PAUSE_IN_ESCAPES)
        staff->escapes = 0;
    if (event->kind == EVENT_KEY) {
        staff->escapes = event->key == KEY_DISMISS && can_open(kiosk) ? staff->escapes + 1 : 0;
        if (staff->escapes == 1)
            staff->began_visit = !kiosk->visit.going;
    } else if (event->kind == EVENT_DOWN && in_corner && can_open(kiosk)) {
        staff->holder = event->finger;
        staff->held_at = kiosk->host.now;
        staff->began_visit = !kiosk->visit.going;
    } else if (event->finger == staff->holder && !(event->kind == EVENT_MOVE && in_corner)) {
        staff->held_at = NEVER;
    }
}

msec staff_opens_at(const struct kiosk *kiosk)
{
    if (!can_open(kiosk))
        return NEVER;
    return kiosk->staff.escapes >= ESCAPES_TO_OPEN
               ? LONG_AGO
               : earlier(kiosk->staff.held_at + HOLD_TIME, NEVER);
}

void staff_open_if_due(struct kiosk *kiosk)
{
    if (kiosk->host.now >= staff_opens_at(kiosk)) {
        kiosk->staff.escapes = 0;
        open_keypad(kiosk);
    }
}

static void type_digit(struct kiosk *kiosk, int digit)
{
    struct staff *staff = &kiosk->staff;
    msec now = kiosk->host.now;
    const char *pin = kiosk->options->pin.text;
    size_t length = strlen(staff->typed);
    if (staff->page != PAGE_PIN || now < staff->locked_until)
        return;
    staff->typed[length++] = (char)('0' + digit);
    if (length < strlen(pin))
        return;
    if (strcmp(staff->typed, pin) == 0) {
        staff->wrong_tries = 0;
        turn_to(kiosk, PAGE_SETTINGS);
        return;
    }
    if (now > staff->locked_until + TRIES_FORGOTTEN_AFTER)
        staff->wrong_tries = 0;
    staff->locked_until =
        now + earlier(2 * SECOND << min_int(staff->wrong_tries++, 20), LONGEST_DELAY);
    staff->wrong_at = now;
    memset(staff->typed, 0, sizeof(staff->typed));
}

static void adjust(struct kiosk *kiosk, int choice, int steps)
{
    int value = records_choice(kiosk, choice) + steps * CHOICE_STEP;
    records_choose(kiosk, choice, clamp_int(value, choice == CHOICE_BRIGHTNESS ? DIMMEST : 0, 100));
}

void staff_activate(struct kiosk *kiosk, int action)
{
    struct staff *staff = &kiosk->staff;
    if (action < STAFF_ERASE)
        type_digit(kiosk, action - STAFF_DIGIT);
    else if (action == STAFF_ERASE)
        staff->typed[max_int((int)strlen(staff->typed) - 1, 0)] = '\0';
    else if (action == STAFF_CLOSE)
        kiosk_resume(kiosk);
    else if (action < STAFF_LESS)
        turn_to(kiosk, (enum staff_page)(action - STAFF_PAGE));
    else if (action < STAFF_RESET_SCORES)
        adjust(kiosk, (action - STAFF_LESS) % CHOICE_COUNT, action < STAFF_MORE ? -1 : 1);
    else if (action == STAFF_RESET_SCORES)
        dialog_open(kiosk, DIALOG_RESET_SCORES);
    else if (action == STAFF_CALIBRATE)
        wizard_begin(kiosk);
    else if (action == STAFF_SCROLL)
        staff->first_line = staff_next_status_line(kiosk);
    else if (action == STAFF_SHUT_DOWN)
        dialog_open(kiosk, DIALOG_SHUT_DOWN);
    else if (action == STAFF_SET_CLOCK)
        staff_clock_set(kiosk);
    else
        staff_clock_turn(kiosk, (action - STAFF_DIAL_DOWN) % DIAL_COUNT,
                         action < STAFF_DIAL_UP ? -1 : 1);
}

struct staff_layout staff_present_layout(const struct kiosk *kiosk)
{
    struct staff_layout layout = staff_arrange(kiosk->staff.page, &kiosk->scale);
    /* The last key of the status page scrolls it. */
    if (kiosk->staff.page == PAGE_STATUS &&
        staff_next_status_line(kiosk) == kiosk->staff.first_line) {
        layout.key_count--;
        layout.body.w = layout.heading.w;
    }
    return layout;
}

void staff_list_targets(const struct kiosk *kiosk, struct targets *targets)
{
    struct staff_layout layout = staff_present_layout(kiosk);
    for (int i = 0; i < layout.key_count; i++)
        targets_add(targets, (struct target_key){TARGET_STAFF, (int)layout.keys[i].action},
                    layout.keys[i].rect, "%s", layout.keys[i].id);
}

void staff_input(struct kiosk *kiosk, const struct event *event)
{
    struct staff *staff = &kiosk->staff;
    bool touching = event->kind == EVENT_DOWN || event->kind == EVENT_MOVE;
    /* A stuck, trembling contact must not keep the menu open. */
    if (event->kind != EVENT_MOVE)
        staff->used_at = kiosk->host.now;
    if (staff->page == PAGE_TOUCH_TEST && touching) {
        staff->trail[staff->trail_count % TRAIL_LENGTH] = event->at;
        staff->trail_count =
            staff->trail_count + 1 < 2 * TRAIL_LENGTH ? staff->trail_count + 1 : TRAIL_LENGTH;
    }
    if (event->kind != EVENT_KEY)
        controls_touch(kiosk, event);
    else if (event->key >= '0' && event->key <= '9')
        type_digit(kiosk, event->key - '0');
    else if (event->key == KEY_ERASE)
        staff_activate(kiosk, STAFF_ERASE);
    else if (event->key == KEY_DISMISS && kiosk->dialog.kind == DIALOG_NONE)
        kiosk_resume(kiosk);
    else
        keyboard_press(kiosk, event->key);
}

static msec closing_time(const struct staff *staff)
{
    return staff->used_at + (staff->page == PAGE_PIN ? KEYPAD_PATIENCE : MENU_PATIENCE);
}

void staff_tick(struct kiosk *kiosk)
{
    if (kiosk->host.now >= closing_time(&kiosk->staff))
        kiosk_resume(kiosk);
}

msec staff_deadline(const struct kiosk *kiosk)
{
    const struct staff *staff = &kiosk->staff;
    msec locked_for = staff->locked_until - kiosk->host.now;
    return earlier(closing_time(staff),
                   locked_for > 0 ? kiosk->host.now + (locked_for - 1) % SECOND + 1 : NEVER);
}
