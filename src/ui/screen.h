/* A screen is one const table: the seats, the closed sign, the staff menu or calibration. */
#pragma once

#include "ui/window.h"

enum screen_name { SCREEN_ATTRACT, SCREEN_PLAY, SCREEN_CLOSED, SCREEN_STAFF, SCREEN_CALIBRATE };

/* As `state` has it. */
static inline const char *screen_word(enum screen_name name)
{
    static const char *const words[] = {[SCREEN_ATTRACT] = "attract",
                                        [SCREEN_PLAY] = "play",
                                        [SCREEN_CLOSED] = "closed",
                                        [SCREEN_STAFF] = "staff",
                                        [SCREEN_CALIBRATE] = "calibrate"};
    return words[name];
}

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_type *type;
    struct window *window; /* that commands and `state` mean */
    struct window *whole;  /* that has the whole picture; another one only with several seats */
};

struct screen_type {
    enum screen_name name;
    /* It has just taken the place of another. */
    void (*enter)(struct screen *screen);
    void (*input)(struct screen *screen, const struct event *event);
    /* Optional. Does what is due. */
    void (*tick)(struct screen *screen);
    /* Derives its layout and controls from its state and the context. Returns when to tick. */
    msec (*settle)(struct screen *screen);
    /* Into `window`. */
    void (*draw)(struct screen *screen, struct scene *scene);
    /* Optional, in place of drawing and painting `window`. Sets when the picture next changes. */
    const struct damage *(*paint)(struct screen *screen, struct frame_extras extras,
                                  msec *next_change);
};
