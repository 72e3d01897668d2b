/* 2048's grid and moves. A cell holds its tile's power of two, or 0. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/random.h"

enum {
    SMALLEST_GRID = 3,
    LARGEST_GRID = 8,
    MOST_CELLS = LARGEST_GRID * LARGEST_GRID,
    HIGHEST_POWER = 30
};

struct tile_grid {
    int size;
    uint8_t cells[MOST_CELLS]; /* row by row */
};

/* A cell's column and row. */
static inline struct point tiles_place(int cell, int size)
{
    int row = cell / size;
    return point_at((float)(cell % size), (float)row);
}

struct tile_trip {
    uint8_t from, to, power;
};

/* What a move did to each tile, those that stayed included. */
struct tile_slide {
    bool changed;
    int64_t gain;
    uint64_t merged; /* a bit for each cell that now holds a merged tile */
    int trip_count;
    struct tile_trip trips[MOST_CELLS];
};

struct tile_slide tiles_slide(struct tile_grid *grid, enum direction direction);
/* Adds up to `count` tiles, and returns a bit for each cell that got one. */
uint64_t tiles_spawn(struct tile_grid *grid, int count, int percent_fours, struct random *random);
/* Four equal tiles in a square, so that any slide joins them. */
void tiles_add_square(struct tile_grid *grid, int power);
/* Empties a third of the cells: those with the lowest tiles. */
void tiles_remove_lowest(struct tile_grid *grid);
bool tiles_can_move(const struct tile_grid *grid);
int tiles_highest(const struct tile_grid *grid);

bool tiles_parse(const char *text, struct tile_grid *grid, struct buffer *error);
void tiles_print(const struct tile_grid *grid, struct buffer *out);
