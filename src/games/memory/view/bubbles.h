/* The creatures of found pairs, which float into bubbles beside the cards. */
#pragma once

#include "games/memory/view/faces.h"
#include "games/memory/view/grid.h"

struct bubble_places {
    struct rect trays[2];
    int count, columns; /* in each tray */
    float size;         /* 0 where there is no room for bubbles */
};

/* A picture on its way from a card. */
struct flight {
    const struct face *face;
    struct point from;
    float scale, spin; /* as it left the card */
    msec since;
    int tray, slot;
    bool stays; /* one of a pair does, and the other melts into it */
    msec waves_at;
};

struct bubble_places bubbles_arrange(const struct card_grid *grid, int players, int pairs,
                                     const struct ui_scale *scale);

bool bubble_is_at(const struct bubble_places *places, int tray, int slot, struct point point);
void draw_flight(struct scene *scene, const struct bubble_places *places, struct flight flight);
/* Keeps the bubble's sprite at hand, so that the first pair does not wait for it. */
const struct image *bubble_sprite(struct scene *scene, const struct bubble_places *places);
