/* What to deal: how many cards, with which twists. */
#pragma once

#include "games/memory/settings.h"
#include "games/memory/twists/twist.h"
#include "games/memory/view/grid.h"

/* What a deal depends on, beside the shell's choice. */
struct dealer {
    const struct game_host *host;
    const struct memory_settings *settings;
    struct memory_size level_size;
    const struct deck *deck;
    struct deck_terms terms;
};

struct deal_plan {
    struct memory_size size;
    struct twist_mix twists;
    const struct pattern *pattern; /* or NULL */
};

struct deal_plan memory_plan(struct deal deal, struct dealer dealer);
/* Whether the puzzle of the day can be dealt from it. */
bool deck_suits_daily(const struct deck *deck);
/* Whether so many cards are large enough to touch in `area`. */
bool memory_cards_fit(int cards, int players, const struct deck *deck, struct rect area,
                      const struct ui_scale *scale);

static inline int memory_player_count(struct deal deal)
{
    return deal.choice.players == PLAYERS_ONE ? 1 : 2;
}
