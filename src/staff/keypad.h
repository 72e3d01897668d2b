/* Typing the PIN. Each wrong one locks the keypad twice as long as the last. */
#pragma once

#include "options/options.h"
#include "staff/view.h"

struct keypad {
    char typed[LONGEST_PIN + 1];
    int wrong_tries;
    msec wrong_at, locked_until;
};

void keypad_init(struct keypad *keypad);
/* Forgets the digits, but not the lock. */
void keypad_clear(struct keypad *keypad);
/* Returns true when the digit completes `pin`. */
bool keypad_type(struct keypad *keypad, int digit, const char *pin, msec now);
void keypad_erase(struct keypad *keypad);
/* When the lock's countdown next changes, or NEVER. */
msec keypad_deadline(const struct keypad *keypad, msec now);
void keypad_draw(const struct keypad *keypad, const char *pin, const struct staff_layout *layout,
                 struct scene *scene);
