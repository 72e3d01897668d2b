/* A seat's state. Its views, its dialogs and `state` read it; only files of seat/ change it. */
#pragma once

#include "options/access_settings.h"
#include "seat/album/album.h"
#include "seat/attract.h"
#include "seat/coach.h"
#include "seat/journey/result_card.h"
#include "seat/map/map_view.h"
#include "seat/ripples.h"
#include "seat/scenery.h"
#include "seat/speech/explorer_state.h"
#include "seat/speech/narrator.h"
#include "seat/visit.h"

enum seat_mode {
    SEAT_ATTRACT,
    SEAT_PLAY,
    SEAT_PAUSED, /* it is black, and no timer runs; a visit may be waiting */
};

/* What a visitor can turn on under Access. */
enum aid {
    AID_NONE,
    AID_LOWER,
    AID_CALM,
    AID_NO_MUSIC,
    AID_SPEECH,
    AID_CONTRAST,
    AID_SLOW,
    AID_SCAN,
    AID_COUNT
};

/* Why "Who is playing?" shows, or waits for its turn. */
enum who_question { QUESTION_NONE, QUESTION_AT_START, QUESTION_FROM_MENU, QUESTION_BEFORE_RACE };

/* What a visit has shown of its player's switches. */
struct switches {
    bool was_pressed, has_second;
    bool pressed_last; /* and not a finger or another key */
    bool steers;       /* a gamepad's pad or stick has been used, so its buttons are no switches */
};

/* What the table decides for a seat. */
struct seat_place {
    int number; /* from 0; it gives the seat its colour and its first game */
    struct viewport viewport;
    const struct seat *host; /* for the second half of a split screen, the first; else NULL */
    struct race_news race;
    struct avatars taken_avatars; /* at every seat, this one too */
    bool paused, can_race, muted;
};

struct kept_visit {
    msec until;
    struct kept_play play;
    char language[LONGEST_LANGUAGE_CODE + 1];
    unsigned aids, unasked_aids;
    msec turn_used;
    bool showed_card;
};

struct seat {
    const struct context *context;
    struct conditions seen; /* when it last settled */
    struct seat_place place;
    enum seat_mode mode;
    bool has_run;  /* an input, a command or a tick has come since it last settled */
    bool was_used; /* by its player, so the coach waits anew */

    struct visit *visit; /* its own, or its host's */
    struct visit own_visit;
    int visit_number;        /* of the one that its games belong to, or 0 */
    struct kept_visit *kept; /* the last that timed out here, or NULL */
    struct kept_visit room_for_kept;

    /* The player's choices, until the visit ends. */
    char language[LONGEST_LANGUAGE_CODE + 1];
    unsigned aids;         /* a bit for each */
    unsigned unasked_aids; /* of those, the ones that came on by themselves */
    struct switches switches;
    enum who_question question;
    struct buffer speech; /* what the game has told since the narrator last spoke */
    struct narrator narrator;
    struct explorer explorer;

    struct control_key to_confirm; /* while DIALOG_CONFIRM asks */
    enum dialog_kind last_dialog;  /* that was open when it last settled */
    enum dialog_kind interrupted;  /* by a countdown */
    msec touched_at;               /* by a finger or a key, last */
    unsigned due_dialogs;          /* a bit for each that was due when it last settled */
    struct result_card card;
    struct map_view map;
    int last_land; /* whose scenery it had when it last settled */
    bool had_map;
    struct album album;
    struct code_entry entry;

    struct play play;
    struct attract attract;
    struct coach coach;
    struct scenery scenery;
    struct ripples ripples;
    struct window window;
};

/* A countdown must be answered first, and so must "Who is playing?". */
static inline bool seat_is_invited(const struct seat *seat)
{
    return seat->mode != SEAT_PAUSED && seat->place.race.invitation.is_open &&
           seat->window.dialog.counts_to == 0 && seat->window.dialog.kind != DIALOG_WHO;
}

static inline const struct theme_colours *seat_colours(const struct seat *seat)
{
    return theme_colours_of(seat->context->theme);
}

static inline bool seat_offers_speech(const struct seat *seat)
{
    return settings_offer_speech(seat->context->settings) && spoken_language(seat->language);
}

static inline bool seat_has_aid(const struct seat *seat, enum aid aid)
{
    return seat->aids >> aid & 1;
}

static inline struct avatars seat_others_avatars(const struct seat *seat)
{
    struct avatars taken = seat->place.taken_avatars;
    return (struct avatars){taken.playing & ~journey_avatars(&seat->play.journey), taken.kept};
}

/* On a tall screen, a child gets everything within reach. */
static inline void seat_suit_height(struct seat *seat)
{
    enum age age = seat->play.host.age;
    if ((age == AGE_LITTLE || age == AGE_CHILD) && ui_scale_is_tall(&seat->place.viewport.scale)) {
        seat->unasked_aids |= 1u << AID_LOWER & ~seat->aids;
        seat->aids |= 1u << AID_LOWER;
    }
}

static inline bool map_is_open(const struct seat *seat)
{
    return seat->window.dialog.kind == DIALOG_MAP;
}

/* The land whose scenery, colours and tune the seat has now. */
static inline int seat_land(const struct seat *seat)
{
    return map_is_open(seat) && seat->map.has_turned ? seat->map.land : play_land(&seat->play);
}
