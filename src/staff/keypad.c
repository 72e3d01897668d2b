#include "staff/keypad.h"

#include "staff/view.h"

#include <string.h>

enum { LONGEST_LOCK = 15 * MINUTE, TRIES_FORGOTTEN_AFTER = HOUR, SHAKE_TIME = 400 };
enum { SHORTEST_PIN = 4 };
enum { DIGIT = STAFF_OWN, ERASE, ENTER };

struct keypad {
    struct page page;
    struct keypad_lock *lock; /* NULL for a new PIN */
    char typed[LONGEST_PIN + 1];
    char first[LONGEST_PIN + 1]; /* a new PIN, until it has been typed again */
};

msec keypad_deadline(const struct keypad_lock *lock, msec now)
{
    return lock->locked_until > now ? countdown_next(lock->locked_until, now) : NEVER;
}

static void check_pin(struct keypad *keypad, struct menu *menu)
{
    struct keypad_lock *lock = keypad->lock;
    bool right = strcmp(keypad->typed, menu->environment->options->pin.text) == 0;
    memset(keypad->typed, 0, sizeof(keypad->typed));
    if (right || menu->now > lock->locked_until + TRIES_FORGOTTEN_AFTER)
        lock->wrong_tries = 0;
    if (right) {
        menu_finish(menu);
        return;
    }
    lock->locked_until =
        menu->now + min_int64(2 * SECOND << min_int(lock->wrong_tries++, 20), LONGEST_LOCK);
    lock->wrong_at = menu->now;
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
            menu_set(menu, settings_id(menu->environment->settings, &kiosk_section, "pin"),
                     keypad->typed);
        else
            menu_tell(menu, "staff.pin_differs");
        memset(keypad->first, 0, sizeof(keypad->first));
    }
    memset(keypad->typed, 0, sizeof(keypad->typed));
}

static void activate(struct page *page, struct menu *menu, struct target_key key)
{
    struct keypad *keypad = (struct keypad *)page;
    int length = (int)strlen(keypad->typed);
    bool locked = keypad->lock && menu->now < keypad->lock->locked_until;
    if (key.kind == ERASE)
        keypad->typed[max_int(length - 1, 0)] = '\0';
    else if (key.kind == ENTER)
        enter_new_pin(keypad, menu);
    else if (!locked && length < LONGEST_PIN)
        keypad->typed[length++] = (char)('0' + key.index);
    if (keypad->lock && key.kind == DIGIT &&
        length >= (int)strlen(menu->environment->options->pin.text))
        check_pin(keypad, menu);
}

static void watch(struct page *page, struct menu *menu, const struct event *event)
{
    if (event->kind == EVENT_KEY && event->key >= '0' && event->key <= '9')
        activate(page, menu, (struct target_key){DIGIT, event->key - '0'});
    else if (event->kind == EVENT_KEY && event->key == KEY_ERASE)
        activate(page, menu, (struct target_key){ERASE, 0});
}

static void add_keys(struct staff_layout *layout, struct rect room, struct key_spec corner)
{
    struct point largest = point_at(layout->key * 1.6f, layout->key * 1.2f);
    for (int i = 0; i < 12; i++) {
        struct phrase id = phrase_format("pin.%d", i == 10 ? 0 : i + 1);
        struct key_spec key = {
            {DIGIT, i == 10 ? 0 : i + 1}, id.text, .word = strchr(id.text, '.') + 1};
        layout_add_key(layout, centred_cell(room, 3, 4, i, largest, layout->gap),
                       i == 9 ? corner
                       : i == 11
                           ? (struct key_spec){{ERASE, 0}, "pin.erase", .icon = ICON_CHEVRON + LEFT}
                           : key);
    }
}

static void arrange_asking(const struct page *page, const struct menu *menu,
                           struct staff_layout *layout)
{
    struct rect inside = layout->inside;
    float heading = 120 * layout->unit;
    float height = min_float(inside.h - heading, 4 * (layout->key * 1.2f + layout->gap));
    struct rect line =
        rect_at(inside.x, inside.y + (inside.h - heading - height) / 2, inside.w, heading / 2);
    int wait = countdown_seconds(((const struct keypad *)page)->lock->locked_until, menu->now);
    layout_add_label(
        layout, (struct staff_label){
                    strings_fill_number(menu->strings, wait > 0 ? "staff.wait" : "staff.pin", wait),
                    line, 32 * layout->unit, .alignment = ALIGN_CENTRE});
    layout->body = rect_moved(line, 0, heading * 0.45f);
    add_keys(layout, rect_at(inside.x, line.y + heading, inside.w, height),
             (struct key_spec){{STAFF_CLOSE, 0}, "close", .icon = ICON_NO});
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
    add_keys(layout, room, (struct key_spec){{ENTER, 0}, "ok", ICON_YES, .lit = true});
    layout_add_back(layout, "back");
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    const struct keypad *keypad = (const struct keypad *)page;
    int length = keypad->lock ? (int)strlen(menu->environment->options->pin.text)
                              : max_int((int)strlen(keypad->typed), SHORTEST_PIN);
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
                                          draw,  watch,          .is_secret = true};
    struct keypad *keypad = page_create(&type, sizeof(*keypad));
    keypad->lock = lock;
    return &keypad->page;
}

struct page *new_pin_page(void)
{
    static const struct page_type type = {"new_pin", arrange_new, activate,
                                          draw,      watch,       .is_secret = true};
    return page_create(&type, sizeof(struct keypad));
}
