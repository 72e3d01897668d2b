/* The bottom bar: tabs, the game's controls, mute and language. */
#pragma once

#include "seat/play.h"

/* The kinds of a seat's buttons, in the bar and in its dialogs. */
enum {
    TARGET_CONTROL = TARGET_SHELL, /* an enum control */
    TARGET_TAB,                    /* an index into all_games */
    TARGET_NEXT_LANGUAGE,
    TARGET_PICKER,
    TARGET_LANGUAGE, /* a place in the list of languages */
    TARGET_MUTE,
    TARGET_LEVEL,   /* an enum level */
    TARGET_PLAYERS, /* an enum players */
    TARGET_CONFIRM_DEAL,
    TARGET_CLOSE_DIALOG,
};

/* What the player has chosen, until the visit ends. */
struct preferences {
    char language[LONGEST_LANGUAGE_CODE + 1];
    bool muted;
};

extern const char *const control_names[CONTROL_COUNT];

void preferences_set_language(struct preferences *preferences, struct play *play, const char *code);
enum icon level_icon(enum level level);
void bar_list_targets(const struct play *play, struct targets *targets);
void bar_draw_picker(struct scene *scene, struct rect rect);
void bar_draw(const struct play *play, const struct preferences *preferences, struct scene *scene);
