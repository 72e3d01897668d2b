/* Turns fingers into taps and swipes. Each contact stands alone, so a resting hand blocks nothing.
 */
#pragma once

#include "base/time.h"
#include "ui/event.h"
#include "ui/target.h"

enum { MOST_CONTACTS = 24 };

enum contact_state {
    CONTACT_FREE,
    CONTACT_PRESSING, /* came down on a target */
    CONTACT_LOOSE,    /* came down elsewhere, and may yet swipe */
    CONTACT_SPENT,    /* will do nothing more */
};

struct contact {
    enum contact_state state;
    int finger;
    struct target_key target;
    struct rect within; /* leaving this cancels the press */
    struct point start, at;
    msec down_at;
};

/* Starts as {0}. */
struct gestures {
    struct contact contacts[MOST_CONTACTS];
    float swipe_length; /* in pixels */
    float slop;         /* how far a finger may roll off its target */
};

enum gesture_kind { GESTURE_NONE, GESTURE_TAP, GESTURE_TAP_ELSEWHERE, GESTURE_SWIPE };

struct gesture {
    enum gesture_kind kind;
    struct target_key target;
    enum direction direction;
    struct point at;
};

/* Takes a finger's event. `targets` are those on screen now. */
struct gesture gestures_feed(struct gestures *gestures, const struct event *event,
                             const struct targets *targets, msec now);
/* Makes every finger that is down do nothing more. */
void gestures_spend_all(struct gestures *gestures);
bool gestures_pressing(const struct gestures *gestures, struct target_key target);
