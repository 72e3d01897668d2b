/* Typing the PIN, and choosing a new one. */
#pragma once

#include "staff/menu.h"

/* It outlasts the page, and the records keep it over a restart. Each wrong PIN locks the keypad
 * twice as long as the last. */
struct keypad_lock {
    int wrong_tries;
    msec wrong_at, locked_until;
};

/* With what is left of the wait from before the start. */
struct keypad_lock keypad_stored_lock(const struct context *context);
/* It finishes once the right PIN is typed. */
struct page *keypad_page(struct keypad_lock *lock);
/* It has the new one typed twice. */
struct page *new_pin_page(void);

/* The keys of any page that takes digits. It numbers its own from KEYPAD_OWN on. */
enum { KEYPAD_DIGIT = STAFF_OWN, KEYPAD_ERASE, KEYPAD_OWN };
/* In a grid of three by four, as a phone has them. The cell before 0 is the page's own. */
enum { KEYPAD_CELLS = 12, KEYPAD_FREE_CELL = 9 };

/* `prefix` is "pin" for "pin.1". */
void keypad_add_key(struct staff_layout *layout, struct rect rect, int cell, const char *prefix,
                    const char *erase_id);
/* A page's `watch`, which passes a keyboard's digits to its `activate`. */
void keypad_watch(struct page *page, struct menu *menu, const struct event *event);
