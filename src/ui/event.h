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
    EVENT_BUTTON, /* of a mouse, and no click: it counts only as a switch */
    EVENT_HEADPHONES,
};

/* Lower-case letters and digits stand for themselves. */
enum key {
    KEY_ARROW = 256, /* plus an enum direction */
    KEY_CONFIRM = KEY_ARROW + DIRECTION_COUNT,
    KEY_NEXT_GROUP,
    KEY_DISMISS,
    KEY_ERASE,
    KEY_SWITCH_1,
    KEY_SWITCH_2,
    KEY_OTHER,
};

/* Two of Linux's numbers for keys and buttons. */
enum { CODE_ENTER = 28, CODE_SPACE = 57 };

struct event {
    enum event_kind kind;
    int finger;
    struct point at; /* in upright screen pixels; UP and CANCEL have none */
    int key;
    struct point uncalibrated; /* `at`, as a panel with no calibration would have it */
    int seat;                  /* of a key */
    bool scripted;             /* a command named its aim, so it cannot be a stray touch */
    const char *target;        /* the id of that aim, or NULL */
    int code;        /* Linux's number for the key or the mouse's button that came down, or 0 */
    int gamepad;     /* that a key is of, from 1; else 0 */
    bool is_plugged; /* of headphones */
};

static inline bool key_is_arrow(int key)
{
    return key >= KEY_ARROW && key < KEY_ARROW + DIRECTION_COUNT;
}

static inline bool key_is_switch(int key)
{
    return key == KEY_SWITCH_1 || key == KEY_SWITCH_2;
}

/* Whether a finger or a key has come down. */
static inline bool event_is_press(const struct event *event)
{
    return event->kind == EVENT_DOWN || event->kind == EVENT_KEY;
}
