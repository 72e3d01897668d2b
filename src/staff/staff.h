/* The staff menu. It reads its environment, and asks its owner for every change. */
#pragma once

#include "staff/environment.h"
#include "ui/window.h"

/* The PIN leads to the rest of the menu, and so does the first set-up once it has set one. */
enum staff_door { DOOR_NONE, DOOR_PIN, DOOR_SETUP, DOOR_FAULTS };

/* What the hold in the corner opens. */
enum staff_door staff_usual_door(const struct staff_environment *environment);

struct staff;

/* `environment` and `window` must outlive it. */
struct staff *staff_create(const struct staff_environment *environment, struct window *window,
                           msec now);
void staff_destroy(struct staff *staff);
/* Call it before anything else. */
void staff_set_time(struct staff *staff, msec now);
void staff_open(struct staff *staff, enum staff_door door, const char *language);
/* After the settings have changed under it. */
void staff_configure(struct staff *staff);

struct staff_request staff_input(struct staff *staff, const struct event *event);
/* Asks to close once it has been left alone. */
struct staff_request staff_tick(struct staff *staff);
msec staff_deadline(const struct staff *staff);
void staff_list_targets(const struct staff *staff, struct targets *targets);
void staff_draw(const struct staff *staff, struct scene *scene);

/* How long the last frame took, in microseconds. */
void staff_note_frame(struct staff *staff, int64_t duration);

const struct strings *staff_strings(const struct staff *staff);
const char *staff_page_name(const struct staff *staff);
/* Whether the keyboard's focus would tell a PIN. */
bool staff_is_secret(const struct staff *staff);
bool staff_is_setting_up(const struct staff *staff);
/* Whether it is asking to keep a change that is on trial. */
bool staff_is_confirming(const struct staff *staff);

/* Each of these two is handed over once. */
struct cues staff_take_cues(struct staff *staff);
struct system_request staff_take_system_request(struct staff *staff);
void staff_take_reply(struct staff *staff, const struct system_reply *reply);
/* How the change went that it asked for: `faults` are NULL unless they refused it. */
void staff_show_change(struct staff *staff, const struct faults *faults, bool on_trial);
