/* 2048's grid and moves. A cell holds a piece, as twists.h has them. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/random.h"
#include "games/2048/twists.h"

enum { SMALLEST_GRID = 3, LARGEST_GRID = 8, MOST_CELLS = LARGEST_GRID * LARGEST_GRID };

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
    uint8_t from, to, piece;
};

/* What a move did to each piece, those that stayed included. */
struct tile_slide {
    bool changed;
    int64_t gain;
    uint64_t merged;             /* a bit for each cell that now holds a merged tile */
    uint64_t acted[TILE_TWISTS]; /* and for each where a twist's piece joined or broke */
    int trip_count;
    struct tile_trip trips[MOST_CELLS];
};

struct tile_slide tiles_slide(struct tile_grid *grid, enum direction direction);
/* Adds up to `count` tiles, and returns a bit for each cell that got one. */
uint64_t tiles_spawn(struct tile_grid *grid, int count, int percent_fours, struct random *random);
/* Puts it in any empty cell. Returns that cell's bit, or 0. */
uint64_t tiles_drop(struct tile_grid *grid, uint8_t piece, struct random *random);
/* Four equal tiles in a square, so that any slide joins them. */
void tiles_add_square(struct tile_grid *grid, int power);
/* Empties a third of the cells, those with the lowest pieces, and leaves a move to make. */
void tiles_make_room(struct tile_grid *grid, struct random *random);
bool tiles_can_slide(const struct tile_grid *grid, enum direction direction);
bool tiles_can_move(const struct tile_grid *grid);
/* Of the tiles that are free to move. */
int tiles_highest(const struct tile_grid *grid);
/* A bit for each cell that has this twist's piece. */
uint64_t tiles_cells_of(const struct tile_grid *grid, int twist);

bool tiles_parse(const char *text, struct tile_grid *grid, struct buffer *error);
/* Only the numbers: a piece that has none is 0. */
void tiles_print(const struct tile_grid *grid, struct buffer *out);
