/* Which screen shows, and the ways from one to another. */
#pragma once

#include "kiosk/closed_screen.h"
#include "staff/calibration.h"
#include "staff/entry.h"
#include "staff/staff.h"
#include "table/table.h"

/* Other files read it; only those of kiosk/ change it. */
struct screens {
    const struct context *context;
    struct screen *current;
    /* The staff menu or calibration, or NULL. The table shows otherwise, or the closed sign. */
    struct screen *opened;
    bool reenters; /* `opened` begins anew, even if it is showing */

    struct staff_entry entry;
    int entry_seat;  /* where that attempt began */
    bool owes_setup; /* unasked, once touch is calibrated */
    msec setup_until;

    struct window window; /* of every screen but the table */
    struct table table;
    struct closed_screen closed;
    struct staff staff;
    struct calibration calibration;
};

/* On zeroed memory. `context` and `records` must outlive them. */
void screens_init(struct screens *screens, const struct context *context, struct records *records,
                  uint64_t seed);
void screens_free(struct screens *screens);
/* When the display first shows something. */
void screens_begin(struct screens *screens);

/* These take effect when the screens next settle. NULL opens the table. */
void screens_open(struct screens *screens, struct screen *screen);
void screens_open_staff(struct screens *screens, enum staff_door door);
/* Back to whatever shows when the staff are not there. */
void screens_close(struct screens *screens);

/* Whether an EVENT_BUTTON is a switch, or may be being taught as one. */
bool screens_take_button(const struct screens *screens, int code);
void screens_input(struct screens *screens, const struct event *event);
/* Changes the screen if another is wanted, and settles it. Returns when to tick. */
msec screens_settle(struct screens *screens);

/* What this seat shows, or with NO_SEAT the kiosk as a whole. */
enum screen_name screens_name(const struct screens *screens, int seat);

/* The one that commands mean. */
static inline struct seat *screens_seat(const struct screens *screens)
{
    return screens->table.seats[screens->table.chosen];
}

static inline bool screens_show_staff(const struct screens *screens)
{
    return screens->current == &screens->staff.screen;
}
