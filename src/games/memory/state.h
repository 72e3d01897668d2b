/* One deal in play. round.c runs it, and its twists step in through their rows. */
#pragma once

#include "games/memory/opponent.h"
#include "games/memory/twists/twist.h"
#include "games/memory/view/view.h"

enum { KIOSK_PLAYER = 1 };

/* Cards that turn up for a while without being chosen. */
struct glimpse_plan {
    unsigned twist; /* that asks for it */
    uint64_t cards;
    uint64_t causes; /* the cards that brought it about, if any */
    msec delay;      /* from when the board can be seen */
    msec spread;     /* from the cards in the middle to those at the edge */
    msec duration;
    msec least; /* after which a choice ends it */
    enum sound sound;
};

/* Starts as {0}. */
struct glimpse {
    struct glimpse_plan plan; /* the last one */
    bool is_waiting;
    msec starts_at; /* NEVER while it waits for the board to be seen */
    msec ends_at;   /* unless it lasts until the next choice */
    uint64_t shown;
    struct tween presence;
};

struct round {
    const struct game_host *host;
    struct dealt_deck deck;
    struct deal deal;
    struct twist_mix twists;
    msec reveal;
    struct memory_table table;
    int set_count, picture_count; /* as dealt */
    int streak;                   /* sets in a row */
    int left_up; /* so many of `table.up` missed, and stay face up until the next choice */
    struct glimpse glimpse;
    struct opponent opponent;
    int opponents_card; /* that its hand is on the way to */
    msec settles_at;    /* NEVER unless the turn is over */
    msec opponent_at;   /* NEVER unless it is the kiosk's turn */
    msec fact_ends_at;  /* NEVER unless a caption shows */
    struct memory_view view;
};

static inline msec round_now(const struct round *round)
{
    return host_now(round->host);
}

static inline bool round_is_kiosks_turn(const struct round *round)
{
    return round->deal.choice.players == PLAYERS_KIOSK && round->table.player == KIOSK_PLAYER &&
           memory_cards_left(&round->table) > 0;
}

/* How many of `table.up` lie face up. */
static inline int round_up_count(const struct round *round)
{
    return max_int(round->table.up_count, round->left_up);
}

static inline bool round_is_face_up(const struct round *round, int card)
{
    for (int i = 0; i < round_up_count(round); i++)
        if (round->table.up[i] == card)
            return true;
    return round->glimpse.shown & card_bit(card);
}

/* A string's key. Needs two players. */
static inline const char *round_player_name(const struct round *round, int player)
{
    if (round->deal.choice.players == PLAYERS_KIOSK)
        return player ? "memory.robot" : "memory.you";
    return player ? "memory.second" : "memory.first";
}

static inline struct caption round_caption(const struct round *round, int picture)
{
    return captions_in(&dealt_deck_pair(&round->deck, picture)->captions,
                       round->host->language ? round->host->language : "");
}

static inline const char *round_goal(const struct round *round)
{
    bool is_unlike = deck_has_unlike_pairs(round->deck.chosen) && !round->deal.choice.is_lesson;
    return is_unlike ? "memory.goal.unlike" : round->twists.goal;
}
