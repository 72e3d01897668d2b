/* The keys of each page of the staff menu, and where they go. */
#pragma once

#include "records/saved.h"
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

enum dial { DIAL_YEAR, DIAL_MONTH, DIAL_DAY, DIAL_HOUR, DIAL_MINUTE, DIAL_COUNT };

/* The kinds of target, each with what its index is. */
enum {
    STAFF_DIGIT = TARGET_SHELL, /* the digit */
    STAFF_ERASE,
    STAFF_CLOSE,
    STAFF_PAGE, /* an enum staff_page */
    STAFF_LESS, /* an enum choice */
    STAFF_MORE,
    STAFF_CALIBRATE,
    STAFF_SCROLL,
    STAFF_DIAL_DOWN, /* an enum dial */
    STAFF_DIAL_UP,
    STAFF_SET_CLOCK,
    STAFF_ASK_RESET,
    STAFF_ASK_SHUT_DOWN,
    /* The answers to those two. */
    STAFF_RESET,
    STAFF_SHUT_DOWN,
    STAFF_NO,
};

enum { MOST_STAFF_KEYS = 16 };

struct staff_key {
    struct target_key target;
    struct rect rect;
    enum icon icon;
    char id[24];
    const char *word; /* a string's key, or NULL */
    bool lit;
};

struct staff_layout {
    float unit;
    struct rect heading, body;
    struct rect rows[CHOICE_COUNT]; /* between the keys of each choice */
    struct rect dials[DIAL_COUNT];
    struct staff_key keys[MOST_STAFF_KEYS];
    int key_count;
};

struct staff_layout staff_arrange(enum staff_page page, const struct ui_scale *scale);
