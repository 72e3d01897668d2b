#include "games/2048/rules.h"

#include <stdlib.h>
#include <string.h>

/* `first` is the line's cell at the wall, and `stride` leads away from it. Returns a bit for each
 * cell where two pieces joined. */
static uint64_t slide_line(struct tile_grid *grid, int first, int stride, struct tile_slide *slide)
{
    uint64_t joined = 0;
    int next = first;
    uint8_t open = 0; /* the last piece placed, while it may still join */
    for (int step = 0, from = first; step < grid->size; step++, from += stride) {
        uint8_t piece = grid->cells[from];
        if (piece == 0)
            continue;
        bool is_fixed = piece_is_fixed(piece);
        int result = open && !is_fixed ? pieces_meet(open, piece) : NO_JOIN;
        int to = is_fixed ? from : result == NO_JOIN ? next : next - stride;
        grid->cells[from] = 0;
        grid->cells[to] = result == NO_JOIN ? piece : (uint8_t)result;
        if (result != NO_JOIN) {
            int twist = piece_twist(open > piece ? open : piece);
            joined |= (uint64_t)1 << to;
            slide->merged |= (uint64_t)(result > 0) << to;
            slide->gain += (int64_t)(result > 0) << result;
            if (twist >= 0)
                slide->acted[twist] |= (uint64_t)1 << to;
        }
        next = to + stride;
        open = result == NO_JOIN && !is_fixed ? piece : 0;
        slide->changed |= from != to;
        slide->trips[slide->trip_count++] = (struct tile_trip){(uint8_t)from, (uint8_t)to, piece};
    }
    return joined;
}

static void free_held_tile(struct tile_grid *grid, int cell, struct tile_slide *slide)
{
    int twist = piece_twist(grid->cells[cell]);
    if (twist < 0 || !tile_twists[twist].holds_tile)
        return;
    grid->cells[cell] = (uint8_t)piece_power(grid->cells[cell]);
    slide->acted[twist] |= (uint64_t)1 << cell;
}

struct tile_slide tiles_slide(struct tile_grid *grid, enum direction direction)
{
    struct tile_slide slide = {0};
    int size = grid->size;
    int along = direction == LEFT || direction == RIGHT ? 1 : size;
    int across = size + 1 - along;
    bool is_forward = direction == LEFT || direction == UP;
    uint64_t joined = 0;
    for (int line = 0; line < size; line++)
        joined |= slide_line(grid, line * across + (is_forward ? 0 : (size - 1) * along),
                             is_forward ? along : -along, &slide);
    for (; joined; joined &= joined - 1) {
        int cell = __builtin_ctzll(joined);
        if (cell % size > 0)
            free_held_tile(grid, cell - 1, &slide);
        if (cell % size < size - 1)
            free_held_tile(grid, cell + 1, &slide);
        if (cell >= size)
            free_held_tile(grid, cell - size, &slide);
        if (cell + size < size * size)
            free_held_tile(grid, cell + size, &slide);
    }
    return slide;
}

uint64_t tiles_drop(struct tile_grid *grid, uint8_t piece, struct random *random)
{
    int empty[MOST_CELLS];
    int empty_count = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        if (grid->cells[cell] == 0)
            empty[empty_count++] = cell;
    if (empty_count == 0)
        return 0;
    int cell = empty[random_below(random, empty_count)];
    grid->cells[cell] = piece;
    return (uint64_t)1 << cell;
}

uint64_t tiles_spawn(struct tile_grid *grid, int count, int percent_fours, struct random *random)
{
    uint64_t spawned = 0;
    for (int i = 0; i < count; i++) {
        uint64_t bit = tiles_drop(grid, 1, random);
        if (bit && random_below(random, 100) < percent_fours)
            grid->cells[__builtin_ctzll(bit)] = 2;
        spawned |= bit;
    }
    return spawned;
}

void tiles_add_square(struct tile_grid *grid, int power)
{
    for (int i = 0; i < 4; i++)
        grid->cells[(1 + i / 2) * grid->size + 1 + i % 2] = (uint8_t)power;
}

void tiles_make_room(struct tile_grid *grid, struct random *random)
{
    int cells = grid->size * grid->size;
    uint64_t holes = tiles_cells_of(grid, TILES_SHAPES);
    int left = (cells - __builtin_popcountll(holes)) / 3;
    for (int power = 0; power <= HIGHEST_POWER; power++)
        for (int i = 0; i < cells && left > 0; i++)
            if (grid->cells[i] && piece_power(grid->cells[i]) == power && !(holes >> i & 1)) {
                grid->cells[i] = 0;
                left--;
            }
    /* Ice may have shut off all that was left. */
    while (!tiles_can_move(grid) && tiles_drop(grid, 1, random))
        continue;
}

bool tiles_can_slide(const struct tile_grid *grid, enum direction direction)
{
    struct tile_grid trial = *grid;
    return tiles_slide(&trial, direction).changed;
}

bool tiles_can_move(const struct tile_grid *grid)
{
    for (enum direction direction = LEFT; direction < DIRECTION_COUNT; direction++)
        if (tiles_can_slide(grid, direction))
            return true;
    return false;
}

int tiles_highest(const struct tile_grid *grid)
{
    int highest = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        highest = max_int(highest, piece_is_tile(grid->cells[cell]) ? grid->cells[cell] : 0);
    return highest;
}

uint64_t tiles_cells_of(const struct tile_grid *grid, int twist)
{
    uint64_t cells = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        cells |= (uint64_t)(piece_twist(grid->cells[cell]) == twist) << cell;
    return cells;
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
        int power = piece_power(grid->cells[cell]);
        buffer_printf(out, "%s%d", cell ? separator : "", power ? 1 << power : 0);
    }
}
