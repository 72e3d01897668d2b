/* Play with switches. The focus goes round the groups of a screen's controls, and then round the
 * members of the one that was chosen. With one switch it steps by itself. */
#pragma once

#include "ui/dialog/dialog.h"

enum scan_state {
    SCAN_OFF,
    SCAN_GROUPS,  /* a group of one stands for its member */
    SCAN_MEMBERS, /* and after the last, Back */
    SCAN_RESTING, /* nobody has pressed; a switch or a new dialog wakes it */
    SCAN_PAUSED,  /* a finger or the arrow keys have taken over; only a switch wakes it */
};

struct scan_setup {
    bool is_on;
    msec every; /* 0 with two switches */
};

/* What is scanned. */
struct scan_map {
    const struct controls *controls;
    const struct dialog *dialog;
    int changes; /* counts new contents */
    msec ready_at;
};

enum { NO_GROUP = -1, SCAN_BACK = MOST_CONTROLS };

/* Starts as {0}. */
struct scan {
    enum scan_state state;
    struct scan_setup setup;
    int changes;
    int group;
    int member;             /* a place in the list of controls, or SCAN_BACK */
    struct control_key key; /* of that member, to find it in the next list */
    bool is_at_start;       /* so it keeps to the first stop, whichever that becomes */
    int steps;              /* by itself, since the last press or change of level */
    msec due;               /* of the next step; with two switches, of giving up on a press */

    /* Derived when it settles. */
    int group_count, back_group;
    int groups[MOST_CONTROLS]; /* of each control; NO_GROUP if it cannot be chosen */
    struct control stop;       /* stands for a group or for Back */
    struct phrase id, label;   /* of that */
};

void scan_settle(struct scan *scan, struct scan_setup setup, const struct scan_map *map, msec now);
/* A switch, or Enter unless the scan is paused. */
bool scan_takes_key(const struct scan *scan, int key);
struct gesture scan_press(struct scan *scan, const struct controls *controls, int key, msec now);
void scan_pause(struct scan *scan);
void scan_tick(struct scan *scan, const struct controls *controls, msec now);

/* A control, or a made-up one for a group or for Back. NULL while there is no ring. */
const struct control *scan_stop(const struct scan *scan, const struct controls *controls);
/* Whether control number `index` is within the ring. */
bool scan_includes(const struct scan *scan, int index);

static inline bool scan_is_running(const struct scan *scan)
{
    return scan->state == SCAN_GROUPS || scan->state == SCAN_MEMBERS;
}

/* NEVER once the player seems to have gone. */
static inline msec scan_deadline(const struct scan *scan)
{
    return scan_is_running(scan) && scan->group_count > 0 ? scan->due : NEVER;
}

static inline bool scan_is_at_back(const struct scan *scan)
{
    return scan->member == SCAN_BACK;
}

/* Whether this key would move the ring on, and not choose. */
static inline bool scan_steps_on(const struct scan *scan, int key)
{
    return scan_is_running(scan) && scan->setup.every == 0 && key == KEY_SWITCH_1;
}
