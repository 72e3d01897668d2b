#pragma once

#include "games/game.h"

struct memory_settings {
    int level;
    int cards, pictures; /* 0 is auto */
    struct text_value deck;
    msec reveal;
    int players; /* an enum players */
};

struct memory_size {
    int cards, pictures;
};

extern const struct setting_section memory_section;

enum level memory_configured_level(const struct memory_settings *settings);
bool memory_has_own_size(const struct memory_settings *settings);
struct memory_size memory_size_at(const struct memory_settings *settings, enum level level);
/* A deck with too few pairs for `size`, or with unlike ones, deals each pair once. */
struct memory_size memory_size_with(struct memory_size size, const struct deck *deck);
/* The opponent's chance, in percent, of forgetting a card each turn. */
int memory_forgetfulness(const struct memory_settings *settings, enum level level);
struct rules memory_rules_at(const struct settings *settings, enum level level);
bool memory_has_own_deck(const struct settings *settings);
void memory_add_deck_folder(const struct settings *settings, struct buffer *path);
