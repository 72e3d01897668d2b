/* The staff menu. It reads the context, and posts an event for every change. */
#pragma once

#include "staff/keypad.h"
#include "ui/screen.h"

/* The PIN leads to the rest of the menu, and so does the first set-up once it has set one. */
enum staff_door { DOOR_NONE, DOOR_PIN, DOOR_SETUP, DOOR_FAULTS };

/* Other files read it. Only staff.c changes it, but for `door`. */
struct staff {
    struct screen screen;
    enum staff_door door; /* by which it is entered */
    bool admitted;
    int tab, setup_step;
    msec used_at;
    struct keypad_lock lock;
    struct menu menu;
    struct staff_layout layout; /* of the top page, derived when it settles */
};

extern const struct screen_type staff_screen_type;

/* On zeroed memory, once `screen` is set. */
void staff_init(struct staff *staff);
void staff_free(struct staff *staff);
/* The first set-up speaks the language that has just been chosen in it. */
const struct strings *staff_strings(const struct staff *staff);
/* What the hold in the corner opens. */
enum staff_door staff_usual_door(const struct context *context);

/* The answers to its events. With `is_overtaken`, a later request is waiting. */
void staff_show_reply(struct staff *staff, const struct system_reply *reply, bool is_overtaken);
/* `faults` are NULL unless they refused the change. */
void staff_show_change(struct staff *staff, const struct faults *faults, bool on_trial);

/* Whether it is asking to keep a change that is on trial. */
static inline bool staff_is_confirming(const struct staff *staff)
{
    return dialog_is_open(&staff->screen.window->dialog) && staff->menu.question.until > 0;
}
