#pragma once

#include "games/game.h"
#include "games/sort/deal.h"

struct sort_settings {
    int level, rules;
    int colours; /* 0 is auto */
    int capacity;
    int spare; /* 0 is auto */
    bool symbols;
    struct colour_list palette;
};

extern const struct setting_section sort_section;

enum level sort_configured_level(const struct sort_settings *settings);
bool sort_has_own_size(const struct sort_settings *settings);
struct sort_size sort_size_at(const struct sort_settings *settings, enum level level);
struct rules sort_rules_at(const struct settings *settings, enum level level);
