/* The kinds of a seat's buttons, in the bar and in its dialogs. */
#pragma once

#include "ui/target.h"

enum {
    TARGET_CONTROL = TARGET_SHELL, /* an enum control */
    TARGET_TAB,                    /* an index into all_games */
    TARGET_NEXT_LANGUAGE,
    TARGET_PICKER,
    TARGET_LANGUAGE, /* a place in the list of languages */
    TARGET_MUTE,
    TARGET_LOWER,
    TARGET_NEXT_STAGE,
    TARGET_FRESH,
    TARGET_LEVEL,   /* an enum level */
    TARGET_PLAYERS, /* an enum players */
    TARGET_RACE,    /* an index into all_games */
    TARGET_JOIN,
    TARGET_LEAVE_RACE,
    TARGET_CONFIRM_DEAL,
    TARGET_CLOSE_DIALOG,
};
