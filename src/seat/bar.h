/* The bottom bar: tabs, the game's controls, and the keys at its end. */
#pragma once

#include "seat/play.h"

/* What the player has chosen, until the visit ends. */
struct preferences {
    char language[LONGEST_LANGUAGE_CODE + 1];
    bool muted; /* all seats agree on it */
    bool lowered;
};

extern const char *const control_names[CONTROL_COUNT];

void preferences_set_language(struct preferences *preferences, struct play *play, const char *code);
void bar_list_targets(const struct play *play, struct targets *targets);
/* The last of the bar's keys, which the attract screen has too: the picker, or else the next
 * language. Returns false if there is one language. */
bool bar_find_language_key(const struct play *play, struct target *key);
void bar_draw_language_key(const struct play *play, struct target_key key, struct rect rect,
                           struct scene *scene);
const char *bar_tab_word(const struct scene *scene, int game);
void bar_draw(const struct play *play, const struct preferences *preferences, struct scene *scene);
