/* The staff menu. It reads its environment, and asks its owner for every change. */
#pragma once

#include "staff/environment.h"
#include "ui/window.h"

enum staff_request_kind {
    REQUEST_NOTHING,
    REQUEST_CLOSE,
    REQUEST_CALIBRATE,
    REQUEST_CHOICE,
    REQUEST_RESET_SCORES,
};

struct staff_request {
    enum staff_request_kind kind;
    enum choice choice;
    int value;
};

struct staff;

/* `environment` and `window` must outlive it. */
struct staff *staff_create(const struct staff_environment *environment, struct window *window);
void staff_destroy(struct staff *staff);
/* At the keypad. `strings` must last until the menu closes. */
void staff_open(struct staff *staff, const struct strings *strings, msec now);
bool staff_asks_pin(const struct staff *staff);

struct staff_request staff_input(struct staff *staff, const struct event *event, msec now);
/* Asks to close once it has been left alone. */
struct staff_request staff_tick(const struct staff *staff, msec now);
msec staff_deadline(const struct staff *staff, msec now);
void staff_list_targets(const struct staff *staff, struct targets *targets, msec now);
void staff_draw(const struct staff *staff, struct scene *scene);

/* Each of these two is handed over once. */
struct cues staff_take_cues(struct staff *staff);
struct system_request staff_take_system_request(struct staff *staff);
/* `lines` each end in a newline, and are NULL if the journal could not be read. */
void staff_set_warnings(struct staff *staff, const char *lines);
/* Shows how setting the clock or shutting down went. */
void staff_show_outcome(struct staff *staff, enum system_request_kind kind, bool done, msec now);
