/* What a screen offers to its player. One list of controls serves drawing, hit tests, the
 * keyboard's focus, the coach and `state`. */
#pragma once

#include "text/strings.h"
#include "ui/icons.h"

/* A board's pieces and a seat's keys stay in the list while a dialog covers them. */
enum { MOST_PIECES = 48, MOST_KEYS = 48, MOST_DIALOG_KEYS = 32 };
enum { MOST_CONTROLS = MOST_PIECES + MOST_KEYS + MOST_DIALOG_KEYS };
enum { LONGEST_CONTROL_ID = 27, LONGEST_LABEL = 127 };

/* Seats and the staff menu each number their own kinds from CONTROL_OWN on. */
enum { CONTROL_NONE, CONTROL_PIECE, CONTROL_ARROW, CONTROL_NOTICE, CONTROL_OWN };

/* What a control does. */
struct control_key {
    int kind, index;
};

enum control_group {
    GROUP_KEYS,
    GROUP_TABS,
    GROUP_BOARD,
    GROUP_FOLDED, /* it does not show, but answers its letter and its id */
    GROUP_DIALOG,
    GROUP_ABOVE,      /* a dialog does not cover it */
    GROUP_TOUCH_ONLY, /* the same, and it never has the focus */
};

struct scene;
struct control;

typedef void control_painter(const struct control *control, struct scene *scene, struct rect room);

struct control {
    struct control_key key;
    const char *id; /* in commands and in `state` */
    enum icon icon;
    const char *label; /* a string's key or the text itself; in a list, always the text */
    const char *value; /* optional, under the label */
    bool lit;          /* it is the chosen one, or the way on */
    argb colour;       /* 0 for the usual one */
    struct rect rect;
    char letter; /* that presses it on a keyboard, or 0 */

    bool hides_label;
    bool is_round;
    bool dimmed;  /* it has nothing to do just now */
    bool repeats; /* two quick taps count as two */
    bool drags;
    bool costs;          /* or wipes something, so it waits after appearing under a finger */
    bool is_art;         /* in a dialog, after its keys: the middle of its art, which draws it */
    bool is_shelf;       /* with is_art: its shelf instead */
    bool starts_focused; /* in a dialog; if none does, the lit one has the focus */

    /* Optional. The first draws in place of a key, and the second ICON_OWN or ICON_PICTURE. */
    control_painter *draw, *draw_icon;
    const void *subject;            /* for those two */
    const struct strings *language; /* optional: the key shows its name, in its own letters */

    /* The list and the window set these. */
    enum control_group group;
    bool covered; /* it cannot be used just now */
};

/* It holds the text of its controls, so it cannot be copied by assignment. */
struct controls {
    const struct strings *strings; /* for labels */
    enum control_group group;      /* of those that are added next */
    bool has_dialog;
    bool is_scattered;      /* its keys lie in no rows, so Left and Right follow the list */
    bool has_board;         /* that can be played, even if no piece is left on it */
    struct control swiping; /* the whole board if it takes swipes and arrow keys; else {0} */
    int count;
    struct control items[MOST_CONTROLS];
    int text_used;
    char text[MOST_CONTROLS * (LONGEST_CONTROL_ID + 2 * LONGEST_LABEL + 3)];
};

#define FOR_EACH_CONTROL(name, list)                                                               \
    for (const struct control *(name) = (list)->items; (name) < (list)->items + (list)->count;     \
         (name)++)

static inline bool key_equals(struct control_key a, struct control_key b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* Whether it shows, and can be touched now. */
static inline bool control_is_target(const struct control *control)
{
    return !control->covered && control->group != GROUP_FOLDED;
}

void controls_clear(struct controls *controls, const struct strings *strings);
/* Copies its text, and puts it on whole pixels. */
struct control *controls_add(struct controls *controls, struct control control);
/* Piece `index` of a board: `name` is "bottle" for "bottle.0", and "{}" in `label` counts from 1.
 */
struct control *controls_add_piece(struct controls *controls, int index, const char *name,
                                   const char *label, struct rect rect);

/* These pass over what is covered, and may return NULL. */
const struct control *controls_at(const struct controls *controls, struct point point);
const struct control *controls_named(const struct controls *controls, const char *id);
/* The one with that id, or else the one at that point. `id` may be NULL. */
const struct control *controls_under(const struct controls *controls, struct point point,
                                     const char *id);
const struct control *controls_find(const struct controls *controls, struct control_key key);
