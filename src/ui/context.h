/* All that goes down through the shell. The kiosk owns the one context, and everything below reads
 * it through a const pointer. Nothing is told of a change: it finds it here when it next settles.
 */
#pragma once

#include "base/time.h"
#include "ui/screen_size.h"
#include "ui/ui_scale.h"

/* What changes seldom. It has only ints, so that a copy can be compared with memcmp. */
struct conditions {
    /* Each of these counts up when it happens. */
    int new_settings, new_pictures, new_decks, new_messages, score_resets;

    int is_open;      /* by the opening hours */
    int today;        /* as 20270104, for slides; 0 while the clock is not set */
    int volume;       /* in percent */
    int loaded_slide; /* or NO_SLIDE */
    int film_time;    /* of the frame that shows */
    int has_notice;   /* of a fault in the settings, which anybody may read until `notice_until` */
};

struct context {
    msec now;
    struct conditions conditions;
    struct outbox *outbox; /* the way back up */

    /* These are replaced along with the settings or the pictures. */
    const struct settings *settings;
    const struct kiosk_settings *options;
    const struct languages *languages;
    const struct brand *brand;
    const struct theme *theme;
    struct deck *deck; /* the operator's, or NULL */
    bool reduced_motion;

    struct screen_size size;
    struct ui_scale scale; /* of the whole screen */
    msec notice_until;
    const char *message; /* the key of the last one that was for every screen */
    msec message_until;
    bool skips_time; /* a script does, so nothing plays by itself */

    const struct slides *slides;
    const struct faults *faults;
    const struct records *records;
    const struct calendar *calendar;
    const struct device_status *devices;
    struct typesetter *type;
    struct sprite_cache *sprites;
};
