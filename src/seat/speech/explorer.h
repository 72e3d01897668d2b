/* Fingers, for a player who listens: one that lands or slides names what it is on, and a second
 * tap there chooses it. */
#pragma once

#include "ui/gestures.h"

struct seat;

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
    msec down_at, up_at;
    struct spot named, under;
    bool chooses;       /* it came down on what was named last, and has stayed there */
    int window_changes; /* when that was named */

    /* A finger alone on the Access corner, whether or not speech is on. */
    bool is_holding;
    int holder;
    msec held_from;
};

/* Sees every event first. */
void explorer_watch_corner(struct seat *seat, const struct event *event);
msec explorer_deadline(const struct explorer *explorer);
void explorer_tick(struct seat *seat);

/* Whether the event is for explorer_input, and not for the window. */
bool explorer_takes(const struct seat *seat, const struct event *event);
struct gesture explorer_input(struct seat *seat, const struct event *event);
