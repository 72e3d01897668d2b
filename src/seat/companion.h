/* The creature beside the board, who reacts to the game and is otherwise still. */
#pragma once

#include "games/game.h"

enum mood { MOOD_CALM, MOOD_WATCHING, MOOD_CHEERING, MOOD_LEAPING };

/* Starts as {0}. */
struct companion {
    struct rect room;
    enum mood mood;
    msec since;
    struct tween droop;
};

/* Does nothing while a livelier reaction is still to come or under way. */
void companion_react(struct companion *companion, enum mood mood, msec at);
void companion_droop(struct companion *companion, bool droops, msec at);
/* For a new board. */
void companion_calm(struct companion *companion);
void companion_draw(const struct companion *companion, struct scene *scene);
