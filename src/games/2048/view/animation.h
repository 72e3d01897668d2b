/* Where each tile is at any moment. Moves that overlap in time add up, so a quick one neither
 * waits for the one before nor cuts it short. */
#pragma once

#include "games/2048/rules.h"
#include "ui/scene.h"

enum { SLIDE_TIME = 100, GROW_TIME = 200, BURST_TIME = 420, ACT_TIME = 620, REMEMBERED_MOVES = 8 };

/* The size of a tile inside ice. */
#define HELD_TILE 0.84f

struct shown_move {
    msec lands_at;
    enum direction direction;
    struct tile_slide slide;
    uint64_t spawned;
    struct tile_grid after;
};

struct tile_animation {
    struct shown_move moves[REMEMBERED_MOVES]; /* the latest first */
    int count;
    msec nudged_at[DIRECTION_COUNT];
};

struct tile_pose {
    uint8_t piece;
    struct point place;   /* its column and row */
    struct point stretch; /* of its width and height, about its middle */
    float tilt;
    bool bursting;
};

/* Starts afresh from `grid`. The tiles of `spawned` pop in. */
void tile_animation_reset(struct tile_animation *animation, const struct tile_grid *grid,
                          uint64_t spawned, msec now);
void tile_animation_add(struct tile_animation *animation, const struct shown_move *move);
/* All the tiles lean that way for a moment. */
void tile_animation_nudge(struct tile_animation *animation, enum direction direction, msec now);
/* Returns how many tiles there are to draw. */
int tile_animation_poses(const struct tile_animation *animation, struct scene *scene,
                         struct tile_pose poses[MOST_CELLS]);

/* The cell of the highest tile that the move merged, or -1. */
int best_merge(const struct shown_move *move);
/* How much to make of a merge into this tile, from 0 to 1. */
float merge_strength(int power);
