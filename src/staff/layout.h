/* Where a page's keys and words go: a heading, a body, and a row of keys at the foot. What does not
 * fit the body goes on further sheets. */
#pragma once

#include "ui/widgets.h"

/* The kinds of control that every page may have. A page numbers its own from STAFF_OWN on. */
enum {
    STAFF_CLOSE = CONTROL_OWN,
    STAFF_BACK,
    STAFF_NEXT,
    STAFF_TAB,
    STAFF_TURN, /* its index is how many sheets on */
    STAFF_NO,
    STAFF_KEEP,
    STAFF_OWN,
};

/* The order of the keys at the foot. */
enum foot { IN_BODY, FOOT_FIRST, FOOT_MIDDLE, FOOT_SHEETS, FOOT_LAST };

struct staff_label {
    struct phrase text;
    struct rect room;
    float size;
    enum alignment alignment;
    bool quiet;
};

enum { MOST_STAFF_LABELS = 16 };

struct staff_layout {
    const struct strings *strings;
    struct typesetter *type;
    float key, small_key, gap; /* a key's usual height, and the least that is allowed */
    float unit;                /* for text */
    struct rect inside, heading, body, foot;
    bool mirrored; /* for a language that runs from right to left */
    struct phrase title;
    int sheet, sheet_count;
    msec changes_at; /* by itself, or NEVER */
    struct controls *keys;
    enum foot feet[MOST_CONTROLS]; /* of each key */
    struct staff_label labels[MOST_STAFF_LABELS];
    int label_count;
};

/* The items on the present sheet, and their places. */
struct grid {
    int first, end, columns;
    struct rect cell; /* the first */
    float gap;
    struct rect frame;
    bool mirrored; /* within that */
};

void layout_begin(struct staff_layout *layout, const struct ui_scale *scale, struct controls *keys,
                  struct typesetter *type, int sheet);
/* Adds the keys that turn sheets, and places those at the foot. */
void layout_end(struct staff_layout *layout);

/* `title` is a string's key, or else the text itself. */
void layout_set_title(struct staff_layout *layout, const char *title);
void layout_add_key(struct staff_layout *layout, struct rect rect, struct control key);
void layout_add_to_foot(struct staff_layout *layout, enum foot foot, struct control key);
void layout_add_back(struct staff_layout *layout, const char *id);
void layout_add_label(struct staff_layout *layout, struct staff_label label);

/* For a language that runs from right to left, its place on the other side of the page. The
 * heading, the foot and grids go there by themselves. */
struct rect layout_mirror(const struct staff_layout *layout, struct rect rect);

/* These two take their room from the top of the body. */
struct rect layout_take(struct staff_layout *layout, float height);
void layout_add_note(struct staff_layout *layout, const char *text);

void layout_set_sheets(struct staff_layout *layout, int count);
/* Fills the body from the top with cells of at least this size. */
struct grid layout_grid(struct staff_layout *layout, int count, struct point cell);
struct rect grid_rect(const struct grid *grid, int item);
/* Cell `index` of a centred grid whose cells are at most `largest`. */
struct rect centred_cell(struct rect room, int columns, int rows, int index, struct point largest,
                         float gap);

struct dial {
    const char *name; /* its keys are NAME.up and NAME.down */
    int value;
    const char *before; /* a sign between it and the one before */
};

/* In the body. The keys are of kind `up` and `up` + 1, with the dial's number as their index. */
void layout_add_dials(struct staff_layout *layout, const struct dial *dials, int count, int up);
/* `value`, that many steps on, going round from `high` to `low`. */
int dial_turned(int value, int steps, int low, int high);
