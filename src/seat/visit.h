/* A visit's timers. It lasts from somebody's first touch until they walk away, their turn is up,
 * or the kiosk closes. Both halves of a split screen share one. */
#pragma once

#include "ui/context.h"

/* What ends the visit at `ends_at`. The player can stop only the first. */
enum countdown {
    COUNTDOWN_NONE,
    COUNTDOWN_IDLE,
    COUNTDOWN_TURN,
    COUNTDOWN_CLOSING,
    COUNTDOWN_LAST_CARD, /* it was over, but a win had not been paid out */
};

/* Starts as {0}. */
struct visit {
    int number; /* 0 between visits; each has another */
    int count;
    int first_game; /* an index into all_games */
    msec began_at, touched_at, counted_to;
    msec listens_until; /* to speech, which is no idle time */
    msec closes_at;     /* NEVER within the opening hours */
    enum countdown countdown;
    msec counts_from, ends_at;
    unsigned owed_cards; /* a bit for each seat that has a win's card to come */
    bool was_prolonged;
    unsigned aided;     /* a bit for each seat whose player has turned on an aid */
    msec held_until;    /* it is not idle before then */
    bool has_timed_out; /* it ended since nobody answered "Still playing?" */
};

static inline bool visit_must_end(const struct visit *visit)
{
    return visit->number != 0 && visit->countdown != COUNTDOWN_NONE &&
           visit->countdown != COUNTDOWN_IDLE;
}

void visit_begin(struct visit *visit, int game, msec now);
/* Returns how many more seconds of play there are to count. */
int64_t visit_touch(struct visit *visit, msec now);
/* It carries on one that had `used` so much of its turn. */
void visit_continue_turn(struct visit *visit, msec used);
void visit_stop_idling(struct visit *visit);
/* For new settings, under which a warning may no longer hold. */
void visit_forget_warning(struct visit *visit);
void visit_note_card(struct visit *visit, int seat, bool is_owed);
void visit_note_aids(struct visit *visit, int seat, bool has_any);
void visit_hold(struct visit *visit, msec until);
/* Warns of closing at once, and takes that back if the kiosk is open again. */
void visit_check_hours(struct visit *visit, const struct context *context);
/* Returns true if it is over. */
bool visit_tick(struct visit *visit, const struct context *context);
msec visit_deadline(const struct visit *visit, const struct context *context);
