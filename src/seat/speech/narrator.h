/* A seat's voice: what it is saying, what it has told, and what the player has asked to hear. */
#pragma once

#include "audio/cue.h"
#include "seat/kinds.h"
#include "ui/gestures.h"

enum { LOUDEST_STEP = 7, USUAL_STEP = 5 };

/* What the player has asked to hear. */
enum query {
    QUERY_NONE,
    QUERY_SILENCE,
    QUERY_FOCUS,
    QUERY_CONTROL, /* that a finger is on */
    QUERY_EFFECT,  /* of using a control; its new state, if nothing else has changed */
    QUERY_CELL,    /* of a board that takes swipes */
    QUERY_BESIDE,  /* a finger is beside the dialog */
    QUERY_PLACE,   /* the dialog, or the game and how it stands */
    QUERY_BOARD,
    QUERY_LAST,
    QUERY_NEWS, /* the last that was more than a control's name */
    QUERY_HELP,
};

/* What the player has been told of. */
struct told {
    char language[LONGEST_LANGUAGE_CODE + 1];
    int board, coached_move, race_count;
    int64_t goal;
    bool is_waiting, is_invited;
    int dialog;
    msec dialog_opened_at, toast_until;
    struct control_key focus;
};

/* Starts as {0}. */
struct narrator {
    bool is_on;
    bool has_keyboard; /* the last press was a key's */
    bool has_headphones;
    int volume; /* in steps from USUAL_STEP */
    enum query query;
    struct control_key subject; /* of the query */
    struct told told;
    struct buffer told_contents; /* of the dialog, packed */

    /* It grows while it is being spoken, until the player cuts it off. */
    struct buffer text;
    const char *language; /* of a built-in table */
    int number;           /* counts the cuts */
    bool is_cut;          /* by silence */
    msec ends_at;         /* by its length, since the core hears nothing */
    struct buffer news;
};

/* The built-in language whose voice reads a table with this code, or NULL if there is none. */
const char *spoken_language(const char *code);
/* In place of any earlier query since the seat settled. */
void narrator_ask(struct narrator *narrator, enum query query, struct control_key subject);
/* After what is being said, unless that has been cut off. */
void narrator_say(struct narrator *narrator, const char *text, const char *language, msec now,
                  msec duration);
void narrator_cut(struct narrator *narrator);
/* Without its side. */
struct utterance narrator_utterance(const struct narrator *narrator);
/* Falls silent, and forgets the visit. */
void narrator_clear(struct narrator *narrator);

static inline bool narrator_is_speaking(const struct narrator *narrator, msec now)
{
    return now < narrator->ends_at;
}

/* From 1 to LOUDEST_STEP. */
static inline int narrator_step(const struct narrator *narrator)
{
    return USUAL_STEP + narrator->volume;
}
