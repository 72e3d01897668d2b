/* Input as the kiosk sees it, whether it came from a device, a window or a command. */
#pragma once

#include "base/geometry.h"

enum event_kind {
    EVENT_DOWN,
    EVENT_MOVE,
    EVENT_UP,
    EVENT_CANCEL,
    EVENT_KEY,
    EVENT_CURSOR, /* a mouse moved: show its cursor here */
};

/* Lower-case letters and digits stand for themselves. */
enum key {
    KEY_ARROW = 256, /* plus an enum direction */
    KEY_CONFIRM = KEY_ARROW + DIRECTION_COUNT,
    KEY_NEXT_GROUP,
    KEY_DISMISS,
    KEY_ERASE,
    KEY_OTHER,
};

struct event {
    enum event_kind kind;
    int finger;
    struct point at; /* in upright screen pixels; UP and CANCEL have none */
    int key;
    struct point uncalibrated; /* `at`, as a panel with no calibration would have it */
    int seat;                  /* of a key */
    bool scripted;             /* a command named its aim, so it cannot be a stray touch */
    const char *target;        /* the id of that aim, or NULL */
};

/* Whether a finger or a key has come down. */
static inline bool event_is_press(const struct event *event)
{
    return event->kind == EVENT_DOWN || event->kind == EVENT_KEY;
}
