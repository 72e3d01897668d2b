/* A seat's keys. Each is one row of the table in keys.c: its look, its place and what it does. */
#pragma once

#include "seat/state.h"

enum key_place {
    PLACE_NONE, /* a dialog adds it */
    /* The bar, from left to right. The middle holds two keys, and each of the others one. A key
     * that finds its place taken by an earlier row is folded. */
    PLACE_LEFT_CORNER,
    PLACE_LEFT,
    PLACE_MIDDLE,
    PLACE_RIGHT,
    PLACE_RIGHT_CORNER,
    /* These are folded: they answer their letter and `tap ID` without showing. */
    PLACE_MENU,
    PLACE_ACCESS,
    PLACE_FOLDED, /* and are in no dialog */
};

struct key_type {
    struct control control;
    enum key_place place;
    enum key_place little_place; /* for the chick, if that is another */
    /* It does one of these three. */
    void (*use)(struct seat *seat, int index);
    enum dialog_kind opens;
    enum aid toggles;

    bool (*is_offered)(const struct seat *seat);                  /* NULL for always */
    void (*adjust)(const struct seat *seat, struct control *key); /* to how things stand now */
    bool discards_game;                                           /* so it asks first */
    bool keeps_win; /* else it waits for a result card that is still to come */
};

const struct key_type *key_type_of(int kind);
/* Adds the keys that this seat has in `place` now. */
void keys_list(const struct seat *seat, enum key_place place, struct controls *controls);
int keys_count(const struct seat *seat, enum key_place place);
/* Adds `game.sort` and the others, unless there is only one. */
void keys_list_games(const struct seat *seat, struct controls *controls);
void keys_use(struct seat *seat, struct control_key key);

/* For a kind that has no index, as it looks at this seat now. */
struct control seat_key(const struct seat *seat, int kind);
struct control players_key(enum players players);
struct control level_key(const struct seat *seat, enum level level);
/* With the game's picture and short name. */
struct control game_key(const struct seat *seat, int kind, int game, const char *id);
