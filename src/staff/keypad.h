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
