/* The keyboard's focus, which moves among the controls of the board, the keys or the dialog. */
#pragma once

#include "ui/gestures.h"

enum focus_area { FOCUS_BOARD, FOCUS_KEYS, FOCUS_DIALOG, FOCUS_AREAS };

struct focus_place {
    struct control_key key;
    struct point at; /* to find a neighbour when its control goes */
};

/* Starts as {0}. */
struct focus {
    bool visible; /* once a key has been used */
    bool always_shows;
    bool on_keys;
    bool is_scanned;               /* the scan moves it, and not the keys */
    const struct control *scanned; /* its stop, or NULL */
    struct focus_place places[FOCUS_AREAS];
};

/* A key shows the ring, and a finger hides it. */
void focus_note_input(struct focus *focus, const struct event *event);
void focus_hide(struct focus *focus);
/* NULL while there is no ring to show. */
const struct control *focus_find(const struct focus *focus, const struct controls *controls);
/* Unless it is a control that never has the focus. */
void focus_move_to(struct focus *focus, const struct controls *controls,
                   const struct control *control);
struct gesture focus_press(struct focus *focus, const struct controls *controls, int key);
