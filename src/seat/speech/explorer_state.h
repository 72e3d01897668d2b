/* What explorer.c keeps in a seat. */
#pragma once

#include "ui/gestures.h"

/* What a finger can be on. */
struct spot {
    enum { SPOT_NONE, SPOT_CONTROL, SPOT_CELL, SPOT_BESIDE } kind;
    struct control_key key;
};

/* Starts as {0}. It follows the finger that came down last. */
struct explorer {
    bool is_down;
    int finger;
    struct point start, at;
    bool has_moved; /* further than a finger rolls */
    msec down_at, up_at;
    struct spot named, under;
    bool chooses;       /* it came down on what was named last, and has stayed there */
    int window_changes; /* when that was named */

    /* A finger alone on the Access corner, whether or not speech is on. */
    bool is_holding;
    int holder;
    msec held_from;
};
