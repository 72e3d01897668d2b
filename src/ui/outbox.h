/* All that goes up through the shell. An event waits here until the first level that knows its kind
 * takes it: the seat, the table or the kiosk. The kiosk has emptied it before it returns. */
#pragma once

#include "audio/cue.h"
#include "config/settings.h"
#include "ui/control.h"

enum out_kind {
    /* From a game to its seat. */
    OUT_WON,            /* `text` is the result card's headline, and `number` fills it */
    OUT_LOST,           /* the same */
    OUT_GOOD_MOVE,      /* which shows `at` that time */
    OUT_MESSAGE,        /* `text` is a string's key */
    OUT_BOARD_REPLACED, /* with no animation, so the picture should fade */

    /* From a seat to the table, for the records of `game`. */
    OUT_COUNT_VISIT,   /* `number` is 1, or -1 for a visit that was no player's */
    OUT_COUNT_SECONDS, /* `number` more */
    OUT_COUNT_GAME,
    OUT_COUNT_WIN,
    OUT_COUNT_REWARD, /* `voucher` was given */
    OUT_SCORE,        /* which may be a record */
    OUT_DAILY_SOLVED, /* in `number` moves, or 0 with hints */
    OUT_PASSPORT,     /* `passport` was made, used or has grown; `number` is 1 if it shows */
    OUT_STARS,        /* the visit of `avatar` has `number` for Today */

    /* From a seat to the table, for the other seats. */
    OUT_MUTE,
    OUT_RACE_CALL, /* in `game`, at the level `number`, with `twists` */
    OUT_RACE_JOIN,
    OUT_RACE_LEAVE,
    OUT_RACE_PROGRESS,
    OUT_RACE_FINISH,

    /* From any screen to the kiosk. */
    OUT_SOUND, /* from the control `source`, or else from the middle of its seat */
    OUT_CLOSE, /* the screen that posts it */
    OUT_SHOW_FAULTS,
    OUT_CALIBRATE,
    OUT_CALIBRATED, /* `text` is the setting's value */
    OUT_SETUP_OFFERED,
    OUT_PIN_TRIES, /* `number` were wrong, and the wait ends `at` that time since 1970 */
    OUT_RESET_SCORES,
    OUT_REDEEM, /* `voucher` */
    OUT_SET,    /* `text` is "SECTION.KEY = VALUE" */
    OUT_UNSET,
    OUT_USE_FILE,
    OUT_LOAD,
    OUT_KEEP, /* the change that is on trial */
    OUT_SYSTEM_REQUEST,
};

/* What it points to must last until the kiosk has settled. */
struct out_event {
    enum out_kind kind;
    const char *text;
    int64_t number;
    msec at;
    int seat;
    int game; /* an index into all_games */
    struct control_key source;
    union {
        struct cue cue;
        const struct best *score;
        const struct voucher *voucher;
        const struct passport *passport;
        int avatar;
        unsigned twists;
        float progress;
        struct setting_id setting;
        struct load *load;
        const struct system_request *request;
    };
};

enum { MOST_OUT_EVENTS = 128 };

/* Starts as {0}. */
struct outbox {
    struct out_event items[MOST_OUT_EVENTS];
    int count;
};

/* Returns whether it took the event. It may post others. */
typedef bool out_handler(void *owner, const struct out_event *event);

void outbox_post(struct outbox *outbox, struct out_event event);
/* Offers each event to `handler`, oldest first. Returns whether it took any. */
bool outbox_offer(struct outbox *outbox, out_handler *handler, void *owner);
