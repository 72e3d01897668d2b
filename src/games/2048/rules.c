#include "games/2048/rules.h"

#include <stdlib.h>
#include <string.h>

/* The cell that is `step` from the wall in line `line`, when tiles move in `direction`. */
static int cell_at(int size, enum direction direction, int line, int step)
{
    int along = direction == LEFT || direction == UP ? step : size - 1 - step;
    return direction == LEFT || direction == RIGHT ? line * size + along : along * size + line;
}

struct tile_slide tiles_slide(struct tile_grid *grid, enum direction direction)
{
    struct tile_slide slide = {0};
    struct tile_grid after = {.size = grid->size};
    for (int line = 0; line < grid->size; line++) {
        int placed = 0;
        int open_power = 0; /* of the last tile placed, while it may still merge */
        for (int step = 0; step < grid->size; step++) {
            int from = cell_at(grid->size, direction, line, step);
            uint8_t power = grid->cells[from];
            if (power == 0)
                continue;
            bool merges = power == open_power && power < HIGHEST_POWER;
            int to = cell_at(grid->size, direction, line, merges ? placed - 1 : placed++);
            after.cells[to] = (uint8_t)(power + merges);
            open_power = merges ? 0 : power;
            slide.gain += (int64_t)merges << (power + 1);
            slide.merged |= (uint64_t)merges << to;
            slide.changed |= from != to;
            slide.trips[slide.trip_count++] = (struct tile_trip){(uint8_t)from, (uint8_t)to, power};
        }
    }
    *grid = after;
    return slide;
}

uint64_t tiles_spawn(struct tile_grid *grid, int count, int percent_fours, struct random *random)
{
    uint64_t spawned = 0;
    for (int i = 0; i < count; i++) {
        int empty[MOST_CELLS];
        int empty_count = 0;
        for (int cell = 0; cell < grid->size * grid->size; cell++)
            if (grid->cells[cell] == 0)
                empty[empty_count++] = cell;
        if (empty_count == 0)
            break;
        int cell = empty[random_below(random, empty_count)];
        grid->cells[cell] = random_below(random, 100) < percent_fours ? 2 : 1;
        spawned |= (uint64_t)1 << cell;
    }
    return spawned;
}

void tiles_add_square(struct tile_grid *grid, int power)
{
    for (int i = 0; i < 4; i++)
        grid->cells[(1 + i / 2) * grid->size + 1 + i % 2] = (uint8_t)power;
}

void tiles_remove_lowest(struct tile_grid *grid)
{
    int cells = grid->size * grid->size;
    int left = cells / 3;
    for (int power = 1; power <= HIGHEST_POWER; power++)
        for (int i = 0; i < cells && left > 0; i++)
            if (grid->cells[i] == power) {
                grid->cells[i] = 0;
                left--;
            }
}

bool tiles_can_move(const struct tile_grid *grid)
{
    for (enum direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
        struct tile_grid trial = *grid;
        if (tiles_slide(&trial, direction).changed)
            return true;
    }
    return false;
}

int tiles_highest(const struct tile_grid *grid)
{
    int highest = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        highest = max_int(highest, grid->cells[cell]);
    return highest;
}

bool tiles_parse(const char *text, struct tile_grid *grid, struct buffer *error)
{
    int size = 1;
    for (const char *at = text; *at; at++)
        size += *at == '/';
    if (size < SMALLEST_GRID || size > LARGEST_GRID)
        return refuse(error, "the board has %d rows; accepted: %d to %d, between slashes", size,
                      SMALLEST_GRID, LARGEST_GRID);

    *grid = (struct tile_grid){.size = size};
    for (int cell = 0; cell < size * size; cell++) {
        size_t digits = strspn(text, "0123456789");
        unsigned long long value = digits > 0 && digits <= 10 ? strtoull(text, NULL, 10) : 1;
        if (value == 1 || value > 1ull << HIGHEST_POWER || (value & (value - 1)))
            return refuse(error, "cell %d of row %d is not 0 or a power of two from 2 to 2^30",
                          cell % size + 1, cell / size + 1);
        grid->cells[cell] = value ? (uint8_t)__builtin_ctzll(value) : 0;
        int separator = cell + 1 == size * size ? '\0' : (cell + 1) % size ? ',' : '/';
        if (text[digits] != separator)
            return refuse(
                error, "row %d does not have %d numbers between commas; the board must be square",
                cell / size + 1, size);
        text += digits + 1;
    }
    return tiles_highest(grid) > 0 || refuse(error, "the board has no tile");
}

void tiles_print(const struct tile_grid *grid, struct buffer *out)
{
    for (int cell = 0; cell < grid->size * grid->size; cell++) {
        const char *separator = cell % grid->size ? "," : "/";
        buffer_printf(out, "%s%d", cell ? separator : "",
                      grid->cells[cell] ? 1 << grid->cells[cell] : 0);
    }
}
