/* Turns fingers into taps, swipes and drags, and drops the touches that nobody meant. A resting
 * hand blocks nothing. */
#pragma once

#include "base/time.h"
#include "ui/control.h"
#include "ui/event.h"

enum { MOST_CONTACTS = 24, LIFTS_REMEMBERED = 8 };

/* For a slow player, the same press again within this time of the last one is a repeat. */
enum { TREMOR_TIME = 600 };

enum contact_state {
    CONTACT_FREE,
    CONTACT_PRESSING, /* came down on a control */
    CONTACT_DRAGGING,
    CONTACT_LOOSE, /* came down elsewhere, and may yet swipe */
    CONTACT_SWIPED,
    CONTACT_CLAIMED, /* was a tap as it came down */
    CONTACT_SPENT,   /* will do nothing more */
};

struct contact {
    enum contact_state state;
    int finger;
    /* With no text. Beside all controls, only a rectangle: what counts as the same place. */
    struct control control;
    struct point start, at;
    msec down_at;
    msec taps_until, swipes_until;
    bool has_left;  /* its control */
    bool may_swipe; /* though it came down on one */
};

/* A finger that has gone, and may come down in the same place again. */
struct lift {
    struct rect place, control;
    msec down_at, up_at;
};

/* Starts as {0}. */
struct gestures {
    struct contact contacts[MOST_CONTACTS];
    float swipe_length; /* in pixels */
    float slop;         /* how far a finger may roll off its control */
    bool is_slow;       /* a press may last any time, and a tremor's repeats count once */
    int last_key;
    msec last_key_at;
    struct control tapped;
    msec echoes_until;                   /* a touch on `tapped` before then is the same tap again */
    struct lift lifts[LIFTS_REMEMBERED]; /* a ring */
    unsigned lift_count;
};

/* What is under the fingers. */
struct touch_map {
    const struct controls *controls;
    msec ready_at;   /* a finger that comes down sooner does nothing */
    msec changed_at; /* when these controls last took the place of others */
    bool swipes_on_keys;
};

enum gesture_kind {
    GESTURE_NONE,
    GESTURE_TAP,
    GESTURE_ELSEWHERE, /* a tap beside all controls, or a swipe where none is wanted */
    GESTURE_SWIPE,
    GESTURE_DRAG,
    GESTURE_DROP,
    GESTURE_DISMISS, /* Escape */
    GESTURE_KEY,     /* one that does not move the focus */
};

struct drag {
    struct point by;
    bool has_left;           /* its own place; until then, letting go is a tap */
    struct control_key onto; /* of a drop; CONTROL_NONE for nothing */
};

/* What a finger or a key has done. Enter is a tap, and an arrow key may be a swipe. */
struct gesture {
    enum gesture_kind kind;
    struct control_key control;
    enum direction direction;
    struct point at;
    struct drag drag;
    int key;
};

struct gesture gestures_feed(struct gestures *gestures, const struct event *event,
                             const struct touch_map *map, msec now);
/* The swipe that such a stroke is, or {0}. */
struct gesture gestures_swipe(const struct gestures *gestures, struct point from, struct point to);
/* Notes a key's press, and returns whether it is the last one again: within `within`, or within a
 * tremor's time for a slow player. */
bool gestures_key_is_repeat(struct gestures *gestures, int key, msec within, msec now);
/* For a finger that the owner has acted on as it came down. */
void gestures_claim(struct gestures *gestures, const struct event *event, msec now);
/* For fingers that were somewhere in `place` of another window. */
void gestures_note_lift(struct gestures *gestures, struct lift lift);
/* Makes every finger that is down do nothing more. */
void gestures_spend_all(struct gestures *gestures);

bool gestures_pressing(const struct gestures *gestures, struct control_key control, msec now);
bool gestures_dragging(const struct gestures *gestures);
/* When a key that is held next rises by itself, or NEVER. */
msec gestures_deadline(const struct gestures *gestures, msec now);
