/* The creature beside the board, who reacts to the game and is otherwise still. */
#pragma once

#include "games/game.h"

enum mood { MOOD_CALM, MOOD_WATCHING, MOOD_GIGGLING, MOOD_CHEERING, MOOD_LEAPING };

/* Starts as {0}. */
struct companion {
    struct rect room;
    enum mood mood;
    msec since;
    struct tween droop;
};

/* Returns false, and does nothing, while one as lively is still to come or under way. */
bool companion_react(struct companion *companion, enum mood mood, msec at);
void companion_droop(struct companion *companion, bool droops, msec at);
/* For a new board. */
void companion_calm(struct companion *companion);
bool companion_is_at(const struct companion *companion, struct point point,
                     const struct ui_scale *scale);
/* A little one has the chick for company, in every world that has a companion. */
void companion_draw(const struct companion *companion, bool is_chick, struct scene *scene);
