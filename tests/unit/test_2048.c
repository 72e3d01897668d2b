#include "games/2048/solver.h"
#include "games/2048/view.h"
#include "unit/support/test.h"

static struct tile_grid grid_of(const char *text)
{
    struct tile_grid grid;
    struct buffer error = {0};
    expect(tiles_parse(text, &grid, &error), "%s", error.data);
    return grid;
}

TEST(the_pair_nearest_the_wall_merges_first_and_only_once)
{
    static const struct {
        const char *before, *after;
        enum direction direction;
        int64_t gain;
    } moves[] = {
        {"2,2,2,2/2,2,4,0/0,4,4,4/2,0,0,2", "4,4,0,0/4,4,0,0/8,4,0,0/4,0,0,0", LEFT, 24},
        {"2,2,2/4,2,2/0,0,0", "0,2,4/0,4,4/0,0,0", RIGHT, 8},
        {"2,0,4/2,8,0/2,8,2", "4,16,4/2,0,2/0,0,0", UP, 20},
        {"2,0,4/2,8,0/2,8,2", "0,0,0/2,0,4/4,16,2", DOWN, 20},
        {"1073741824,1073741824,0/536870912,536870912,0/0,0,0",
         "1073741824,1073741824,0/1073741824,0,0/0,0,0", LEFT, 1 << 30},
    };
    for (int i = 0; i < COUNT(moves); i++) {
        struct tile_grid grid = grid_of(moves[i].before);
        struct tile_grid wanted = grid_of(moves[i].after);
        assert_int_equal(tiles_slide(&grid, moves[i].direction).gain, moves[i].gain);
        assert_memory_equal(&grid, &wanted, sizeof(grid));
    }
}

static int64_t sum_of(const struct tile_grid *grid)
{
    int64_t sum = 0;
    for (int cell = 0; cell < MOST_CELLS; cell++)
        sum += grid->cells[cell] ? (int64_t)1 << grid->cells[cell] : 0;
    return sum;
}

TEST(a_slide_conserves_the_sum_and_its_trips_account_for_every_tile)
{
    struct random random = {1};
    for (int game = 0; game < 60; game++) {
        struct tile_grid grid = {.size = 3 + game % 6};
        tiles_spawn(&grid, 2, 10, &random);
        for (int move = 0; move < 400 && tiles_can_move(&grid); move++) {
            struct tile_grid before = grid;
            struct slide slide =
                tiles_slide(&grid, (enum direction)random_below(&random, DIRECTION_COUNT));
            assert_int_equal(sum_of(&grid), sum_of(&before));
            assert_int_equal(slide.changed, memcmp(&grid, &before, sizeof(grid)) != 0);
            int64_t arrived[MOST_CELLS] = {0};
            for (int i = 0; i < slide.trip_count; i++)
                arrived[slide.trips[i].to] += (int64_t)1 << before.cells[slide.trips[i].from];
            for (int cell = 0; cell < MOST_CELLS; cell++)
                assert_int_equal(arrived[cell],
                                 grid.cells[cell] ? (int64_t)1 << grid.cells[cell] : 0);
            if (slide.changed)
                assert_int_equal(__builtin_popcountll(tiles_spawn(&grid, 1, 10, &random)), 1);
        }
    }
}

TEST(new_tiles_fall_evenly_on_empty_cells_with_the_set_share_of_fours)
{
    struct random random = {2};
    int counts[9] = {0};
    int fours = 0;
    for (int i = 0; i < 16000; i++) {
        struct tile_grid grid = grid_of("0,0,0/0,8,0/0,0,0");
        int cell = __builtin_ctzll(tiles_spawn(&grid, 1, 10, &random));
        counts[cell]++;
        fours += grid.cells[cell] == 2;
    }
    for (int cell = 0; cell < 9; cell++)
        assert_near(counts[cell], cell == 4 ? 0 : 2000, cell == 4 ? 0 : 160);
    assert_near(fours, 1600, 140);
}

static int best_move(const struct tile_grid *grid)
{
    static struct tile_solver solver;
    int move;
    tile_solver_start(&solver, grid, 10);
    while (!tile_solver_run(&solver, &move))
        continue;
    return move;
}

TEST(hints_are_legal_and_good_at_every_size)
{
    struct random random = {3};
    for (int size = SMALLEST_GRID; size <= LARGEST_GRID; size++) {
        struct tile_grid grid = {.size = size};
        tiles_spawn(&grid, 2, 10, &random);
        while (tiles_highest(&grid) < (size == 3 ? 7 : 9)) {
            int move = best_move(&grid);
            assert_int_not_equal(move, NO_MOVE);
            assert_true(tiles_slide(&grid, (enum direction)move).changed);
            tiles_spawn(&grid, 1, 10, &random);
        }
    }
    struct tile_grid lost = grid_of("2,4,2/4,2,4/2,4,2");
    assert_int_equal(best_move(&lost), NO_MOVE);
}

TEST(every_value_has_its_own_colour_and_readable_digits)
{
    for (int power = 1; power <= HIGHEST_POWER; power++) {
        expect(colour_contrast(tile_colour(power), tile_ink(power)) >= 4.5f, "2^%d", power);
        for (int other = 1; other < power; other++)
            assert_int_not_equal(tile_colour(power), tile_colour(other));
    }
}

RUN_TESTS(CASE(the_pair_nearest_the_wall_merges_first_and_only_once),
          CASE(a_slide_conserves_the_sum_and_its_trips_account_for_every_tile),
          CASE(new_tiles_fall_evenly_on_empty_cells_with_the_set_share_of_fours),
          CASE(hints_are_legal_and_good_at_every_size),
          CASE(every_value_has_its_own_colour_and_readable_digits))
