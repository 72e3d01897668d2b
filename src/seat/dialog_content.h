/* What each of a seat's dialogs says and offers. */
#pragma once

#include "seat/play.h"

enum dialog_kind {
    DIALOG_NONE,
    DIALOG_CONFIRM,
    DIALOG_LEVEL,
    DIALOG_PLAYERS,
    DIALOG_RESULT,
    DIALOG_LANGUAGES,
    /* The countdowns. */
    DIALOG_IDLE,
    DIALOG_TURN_LIMIT,
    DIALOG_CLOSING,
};

static inline bool dialog_is_countdown(const struct dialog *dialog)
{
    return dialog->kind >= DIALOG_IDLE;
}

/* Opens any but the languages or a countdown in the play's window. DIALOG_NONE closes the one that
 * is open. */
void dialog_show(struct play *play, enum dialog_kind kind);
/* The result card as play_tick has filled it, with all its motion. */
void dialog_show_new_result(const struct play *play);
/* `present` is a code. */
void dialog_show_languages(const struct play *play, const char *present);
struct dialog dialog_countdown(enum dialog_kind kind, msec from, msec to);
