/* The kinds of a seat's controls and dialogs. */
#pragma once

#include "ui/control.h"

/* What a control does, in the order of the bar and the menu. The comments say what the index is. */
enum {
    DO_MENU = CONTROL_OWN,
    DO_EASIER,
    DO_REPEAT,
    DO_NEXT_GAME,
    DO_UNDO,
    DO_HINT,
    DO_RESTART,
    DO_NEW,
    DO_MAP,
    DO_DAILY,
    DO_ALBUM,
    DO_ASK_LEVEL,
    DO_ASK_PLAYERS,
    DO_ASK_WHO,
    DO_ASK_PASSPORT,
    DO_CARRY_ON,
    DO_MUTE,
    DO_READ,
    DO_ASK_LANGUAGE,
    DO_NEXT_LANGUAGE,
    DO_ACCESS,
    DO_SHOW_GAME, /* an index into all_games */
    DO_CALL_RACE, /* the same */
    DO_LANGUAGE,  /* a place in the list of languages */
    DO_LEVEL,     /* an enum level */
    DO_STAGE,     /* a rung */
    DO_PLAYERS,   /* an enum players */
    DO_NEXT_STAGE,
    DO_SHOW_VOUCHER,
    DO_OPEN_GIFT,
    DO_FRESH_VISIT,
    DO_JOIN_RACE,
    DO_LEAVE_RACE,
    DO_CONFIRM,
    DO_CLOSE_DIALOG,
    DO_OWN, /* any number; the open dialog's `activate` gets it */
};

/* One row a dialog: its kind, and its `struct dialog_type`. docs/extending.md has an example. */
#define SEAT_DIALOGS(ROW)                                                                          \
    ROW(DIALOG_WHO, who_dialog)                                                                    \
    ROW(DIALOG_MENU, menu_dialog)                                                                  \
    ROW(DIALOG_ACCESS, access_dialog)                                                              \
    ROW(DIALOG_CONFIRM, confirm_dialog)                                                            \
    ROW(DIALOG_LEVEL, level_dialog)                                                                \
    ROW(DIALOG_PLAYERS, players_dialog)                                                            \
    ROW(DIALOG_LANGUAGES, languages_dialog)                                                        \
    ROW(DIALOG_MAP, map_dialog)                                                                    \
    ROW(DIALOG_RESULT, result_dialog)                                                              \
    ROW(DIALOG_GIFT, gift_dialog)                                                                  \
    ROW(DIALOG_ALBUM, album_dialog)                                                                \
    ROW(DIALOG_PASSPORT, passport_dialog)                                                          \
    ROW(DIALOG_VOUCHER, voucher_dialog)                                                            \
    ROW(DIALOG_IDLE, idle_dialog)                                                                  \
    ROW(DIALOG_TURN_LIMIT, turn_limit_dialog)                                                      \
    ROW(DIALOG_CLOSING, closing_dialog)

#define DIALOG_KIND(kind, type) kind,
enum dialog_kind { DIALOG_NONE, SEAT_DIALOGS(DIALOG_KIND) DIALOG_COUNT };
