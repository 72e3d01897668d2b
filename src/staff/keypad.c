#include "staff/keypad.h"

#include "staff/view.h"

#include <string.h>

enum { LONGEST_LOCK = 15 * MINUTE, TRIES_FORGOTTEN_AFTER = HOUR, SHAKE_TIME = 400 };
enum { SHORTEST_PIN = 4, MOST_TYPED = 4 * LONGEST_PIN };
enum { ENTER = KEYPAD_OWN };

/* The right PIN opens the menu with no OK. So that nothing gives its length away, a wrong one is
 * not answered before OK, and every guess is counted at its fourth digit. */
struct guess {
    int start; /* in `typed` */
    int presses;
    bool is_tested;
};

struct keypad {
    struct page page;
    struct keypad_lock *lock; /* NULL for a new PIN */
    char typed[MOST_TYPED + 1];
    /* All that is typed, and what followed the last wait, for those who begin again with no OK. */
    struct guess whole, latest;
    char first[MOST_TYPED + 1]; /* a new PIN, until it has been typed again */
};

static msec wait_after(int wrong_tries)
{
    return min_int64(SECOND << min_int(wrong_tries, 20), LONGEST_LOCK);
}

struct keypad_lock keypad_stored_lock(const struct context *context)
{
    msec now = context->now;
    struct pin_tries tries = records_saved(context->records)->pin_tries;
    const struct calendar *calendar = context->calendar;
    msec left = calendar_doubt(calendar, now) ? NEVER : tries.until - calendar->clock.offset - now;
    return (struct keypad_lock){tries.count, LONG_AGO,
                                tries.count > 0 ? now + earlier(left, wait_after(tries.count))
                                                : LONG_AGO};
}

static void set_lock(struct keypad_lock *lock, int wrong_tries, struct menu *menu)
{
    lock->wrong_tries = wrong_tries;
    lock->locked_until = wrong_tries > 0 ? menu->context->now + wait_after(wrong_tries) : LONG_AGO;
    outbox_post(
        menu->context->outbox,
        (struct out_event){OUT_PIN_TRIES, .number = wrong_tries,
                           .at = lock->locked_until + menu->context->calendar->clock.offset});
}

static bool admit_if_right(struct keypad *keypad, const char *guess, struct menu *menu)
{
    if (strcmp(guess, menu->context->options->pin.text) != 0)
        return false;
    set_lock(keypad->lock, 0, menu);
    menu_finish(menu);
    return true;
}

/* Once only, or erasing the last digit would give free guesses. */
static void test_when_long_enough(struct keypad *keypad, struct guess *guess, struct menu *menu)
{
    const char *digits = keypad->typed + guess->start;
    if (guess->is_tested || strlen(digits) != strlen(menu->context->options->pin.text))
        return;
    guess->is_tested = true;
    admit_if_right(keypad, digits, menu);
}

static bool is_locked(const struct keypad *keypad, msec now)
{
    return keypad->whole.presses == 0 && now < keypad->lock->locked_until;
}

static void add_to_guess(struct keypad *keypad, char digit, struct menu *menu)
{
    struct keypad_lock *lock = keypad->lock;
    int length = (int)strlen(keypad->typed);
    if (is_locked(keypad, menu->context->now) || length == MOST_TYPED)
        return;
    if (keypad->latest.presses >= SHORTEST_PIN && menu->context->now >= lock->locked_until)
        keypad->latest = (struct guess){.start = length};
    keypad->latest.start = min_int(keypad->latest.start, length);
    keypad->typed[length] = digit;
    keypad->whole.presses++;
    if (++keypad->latest.presses == SHORTEST_PIN) {
        bool are_forgotten = menu->context->now > lock->locked_until + TRIES_FORGOTTEN_AFTER;
        set_lock(lock, are_forgotten ? 1 : min_int(lock->wrong_tries, 1000) + 1, menu);
    }
    test_when_long_enough(keypad, &keypad->whole, menu);
    test_when_long_enough(keypad, &keypad->latest, menu);
}

static void enter_guess(struct keypad *keypad, struct menu *menu)
{
    if (keypad->whole.presses == 0 || admit_if_right(keypad, keypad->typed, menu))
        return;
    if (keypad->whole.presses >= SHORTEST_PIN)
        set_lock(keypad->lock, keypad->lock->wrong_tries, menu);
    keypad->lock->wrong_at = menu->context->now;
    *keypad = (struct keypad){keypad->page, .lock = keypad->lock};
}

static void enter_new_pin(struct keypad *keypad, struct menu *menu)
{
    if (strlen(keypad->typed) < SHORTEST_PIN) {
        menu_tell(menu, "staff.pin_short");
        return;
    }
    if (!*keypad->first) {
        memcpy(keypad->first, keypad->typed, sizeof(keypad->first));
    } else {
        if (strcmp(keypad->first, keypad->typed) == 0)
            menu_set(menu, settings_id(menu->context->settings, &kiosk_section, "pin"),
                     keypad->typed);
        else
            menu_tell(menu, "staff.pin_differs");
        memset(keypad->first, 0, sizeof(keypad->first));
    }
    memset(keypad->typed, 0, sizeof(keypad->typed));
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    struct keypad *keypad = (struct keypad *)page;
    int length = (int)strlen(keypad->typed);
    if (key.kind == KEYPAD_ERASE)
        keypad->typed[max_int(length - 1, 0)] = '\0';
    else if (key.kind == ENTER)
        (keypad->lock ? enter_guess : enter_new_pin)(keypad, menu);
    else if (keypad->lock)
        add_to_guess(keypad, (char)('0' + key.index), menu);
    else if (length < LONGEST_PIN)
        keypad->typed[length] = (char)('0' + key.index);
}

void keypad_watch(struct page *page, struct menu *menu, const struct event *event)
{
    if (event->kind == EVENT_KEY && event->key >= '0' && event->key <= '9')
        page->type->activate(page, menu, (struct control_key){KEYPAD_DIGIT, event->key - '0'});
    else if (event->kind == EVENT_KEY && event->key == KEY_ERASE)
        page->type->activate(page, menu, (struct control_key){KEYPAD_ERASE, 0});
}

void keypad_add_key(struct staff_layout *layout, struct rect rect, int cell, const char *prefix,
                    const char *erase_id)
{
    int digit = cell < KEYPAD_FREE_CELL ? cell + 1 : 0;
    struct phrase id = phrase_format("%s.%d", prefix, digit);
    if (cell == KEYPAD_CELLS - 1)
        layout_add_key(layout, rect,
                       (struct control){{KEYPAD_ERASE, 0},
                                        erase_id,
                                        ICON_CHEVRON + LEFT,
                                        "staff.erase",
                                        .hides_label = true});
    else if (cell != KEYPAD_FREE_CELL)
        layout_add_key(
            layout, rect,
            (struct control){{KEYPAD_DIGIT, digit}, id.text, .label = strchr(id.text, '.') + 1});
}

/* `close` is empty for no such key. */
static void add_keys(struct staff_layout *layout, struct rect room, struct rect close)
{
    struct point largest = point_at(layout->key * 1.6f, layout->key * 1.2f);
    for (int cell = 0; cell < KEYPAD_CELLS; cell++) {
        struct rect rect = centred_cell(room, 3, 4, cell, largest, layout->gap);
        keypad_add_key(layout, rect, cell, "pin", "pin.erase");
        if (cell == KEYPAD_FREE_CELL && close.w > 0)
            layout_add_key(
                layout, close,
                (struct control){
                    {STAFF_CLOSE, 0}, "close", ICON_NO, "staff.close", .hides_label = true});
        if (cell == KEYPAD_FREE_CELL)
            layout_add_key(
                layout, rect,
                (struct control){
                    {ENTER, 0}, "ok", ICON_YES, "staff.ok", .lit = true, .hides_label = true});
    }
}

static void arrange_asking(const struct page *page, const struct menu *menu,
                           struct staff_layout *layout)
{
    struct rect inside = layout->inside;
    float heading = 120 * layout->unit;
    float height = min_float(inside.h - heading, 4 * (layout->key * 1.2f + layout->gap));
    const struct keypad *keypad = (const struct keypad *)page;
    float side = layout->small_key;
    struct rect line = rect_at(inside.x + side, inside.y + (inside.h - heading - height) / 2,
                               inside.w - 2 * side, heading / 2);
    int wait = is_locked(keypad, menu->context->now)
                   ? countdown_seconds(keypad->lock->locked_until, menu->context->now)
                   : 0;
    if (wait > 0)
        layout->changes_at = countdown_next(keypad->lock->locked_until, menu->context->now);
    layout_add_label(
        layout, (struct staff_label){
                    strings_fill_number(menu->strings, wait > 0 ? "staff.wait" : "staff.pin", wait),
                    line, 32 * layout->unit, .alignment = ALIGN_CENTRE});
    layout->body = rect_moved(line, 0, heading * 0.45f);
    add_keys(layout, rect_at(inside.x, line.y + heading, inside.w, height),
             rect_at(rect_right(inside) - side, inside.y, side, side));
}

static void arrange_new(const struct page *page, const struct menu *menu,
                        struct staff_layout *layout)
{
    (void)menu;
    layout_set_title(layout,
                     *((const struct keypad *)page)->first ? "staff.pin_again" : "staff.pin_new");
    struct rect dots = layout_take(layout, 30 * layout->unit);
    struct rect room = layout->body;
    room.h = min_float(room.h, 4 * (layout->key * 1.2f + layout->gap));
    layout->body = rect_at(room.x, dots.y, room.w, dots.h);
    add_keys(layout, room, (struct rect){0});
    layout_add_back(layout, "back");
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    const struct keypad *keypad = (const struct keypad *)page;
    (void)menu;
    int length = clamp_int((int)strlen(keypad->typed), SHORTEST_PIN, LONGEST_PIN);
    float shake = keypad->lock ? scene_effect(scene, keypad->lock->wrong_at, SHAKE_TIME) : 1;
    float pitch = min_float(38 * layout->unit, layout->body.w / (float)length);
    struct point centre = rect_centre(layout->body);
    for (int i = 0; i < length; i++)
        draw_circle(scene->canvas,
                    point_at(centre.x + pitch * ((float)i - (float)(length - 1) / 2 +
                                                 sinf(shake * 6 * PI) * (1 - shake) / 2),
                             centre.y),
                    pitch * 0.28f,
                    keypad->typed[i] ? staff_colours(scene)->text : staff_faint(scene, 0.19f));
}

struct page *keypad_page(struct keypad_lock *lock)
{
    static const struct page_type type = {"pin", arrange_asking, activate,
                                          draw,  keypad_watch,   .is_secret = true};
    struct keypad *keypad = page_create(&type, sizeof(*keypad));
    keypad->lock = lock;
    return &keypad->page;
}

struct page *new_pin_page(void)
{
    static const struct page_type type = {"new_pin", arrange_new,  activate,
                                          draw,      keypad_watch, .is_secret = true};
    return page_create(&type, sizeof(struct keypad));
}
