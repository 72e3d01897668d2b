/* The staff menu's state, and the calls between its files. */
#pragma once

#include "ui/widgets.h"

enum staff_page {
    PAGE_PIN,
    PAGE_SETTINGS,
    PAGE_USE,
    PAGE_TOOLS,
    PAGE_STATUS,
    PAGE_CLOCK,
    PAGE_TOUCH_TEST
};

enum { DIAL_YEAR, DIAL_MONTH, DIAL_DAY, DIAL_HOUR, DIAL_MINUTE, DIAL_COUNT };

enum staff_action {
    STAFF_DIGIT, /* plus the digit */
    STAFF_ERASE = STAFF_DIGIT + 10,
    STAFF_CLOSE,
    STAFF_PAGE,                                    /* plus an enum staff_page */
    STAFF_LESS = STAFF_PAGE + PAGE_TOUCH_TEST + 1, /* plus a choice */
    STAFF_MORE = STAFF_LESS + 2,
    STAFF_RESET_SCORES = STAFF_MORE + 2,
    STAFF_CALIBRATE,
    STAFF_SCROLL,
    STAFF_SHUT_DOWN,
    STAFF_SET_CLOCK,
    STAFF_DIAL_DOWN, /* plus a dial */
    STAFF_DIAL_UP = STAFF_DIAL_DOWN + DIAL_COUNT,
};

enum { LONGEST_PIN = 12, TRAIL_LENGTH = 256, MOST_STAFF_KEYS = 16 };

struct staff {
    enum staff_page page;
    msec used_at;
    int first_line; /* of the status page */
    int dials[DIAL_COUNT];

    int holder;   /* the finger in the corner */
    msec held_at; /* NEVER if there is none */
    bool began_visit;
    int escapes; /* presses in a row */

    char typed[LONGEST_PIN + 1];
    int wrong_tries;
    msec wrong_at, locked_until;

    struct point trail[TRAIL_LENGTH]; /* a ring, for the touch test */
    int trail_count;
};

struct staff_key {
    enum staff_action action;
    struct rect rect;
    enum icon icon;
    char id[24];
    const char *word; /* a string's key, or NULL */
    bool lit;
};

struct staff_layout {
    float unit;
    struct rect heading, body;
    struct rect rows[2]; /* between the keys of each choice */
    struct rect dials[DIAL_COUNT];
    struct staff_key keys[MOST_STAFF_KEYS];
    int key_count;
};

struct staff_layout staff_arrange(enum staff_page page, const struct ui_scale *scale);
