#pragma once

#include "games/game.h"

struct tile_settings {
    int level, size, target; /* a target of 0 is auto */
    int spawn, fours;
    bool undo;
};

extern const struct setting_section tile_section;

enum level tiles_configured_level(const struct tile_settings *settings);
/* These three give a power of two, for a board of this size. */
int tiles_highest_reachable(const struct tile_settings *settings, int size);
int tiles_target_at(const struct tile_settings *settings, enum level level, int size);
/* Each rung of the plain ladder doubles it. */
int tiles_target_on(const struct tile_settings *settings, int rung, int size);
struct rules tiles_rules_at(const struct settings *settings, enum level level);
