/* 2048's twists: their rules, their deals, and Hint. SEEDS=200 gives the whole sweep. */
#include "games/2048/hints.h"
#include "games/2048/ladder.h"
#include "games/2048/puzzle.h"
#include "games/2048/view/layout.h"
#include "unit/support/test.h"
#include "unit/support/tile_climbers.h"

#include <time.h>

static int count_seeds(int usual)
{
    const char *wanted = getenv("SEEDS");
    return wanted ? (int)strtol(wanted, NULL, 10) : usual;
}

TEST(each_twist_slides_by_its_rule)
{
    static const struct {
        const char *before, *after;
        enum direction direction;
        int64_t gain;
    } moves[] = {
        {"e.*/*.a/aa*", "f../b../b*.", LEFT, 72}, {"*.*/*.o/D.*", "**./*o./D*.", LEFT, 0},
        {"a#a/.#./a.a", "b#b/.#./...", UP, 8},    {"a#a/.#./a..", "a#a/.#./..a", RIGHT, 0},
        {"oao/o.o/aoa", "oao/.../aoa", LEFT, 0},  {"a.a/DED/...", "b../dED/...", LEFT, 4},
        {"Ca./.aC/.C.", "cb./..C/.C.", UP, 4},    {"Aa./.../..A", "Aa./.../..A", LEFT, 0},
        {"o.o/D../...", ".../d../...", LEFT, 0},  {"..B/a.a/B..", "..B/b../b..", LEFT, 4},
    };
    for (int i = 0; i < COUNT(moves); i++) {
        struct tile_grid grid = tiles_grid_spelt(moves[i].before);
        struct tile_grid wanted = tiles_grid_spelt(moves[i].after);
        int64_t gain = tiles_slide(&grid, moves[i].direction).gain;
        expect(gain == moves[i].gain && memcmp(&grid, &wanted, sizeof(grid)) == 0, "%s",
               moves[i].before);
    }
}

static bool is_won(const struct tile_plan *plan, const struct tile_position *position)
{
    return tiles_highest(&position->grid) >= plan->target;
}

/* Returns the moves that it took, or -1. */
static int follow_hints(const struct tile_plan *plan, struct tile_position position)
{
    static struct tile_adviser adviser;
    while (!is_won(plan, &position)) {
        uint64_t spawned;
        tile_adviser_forget(&adviser);
        tile_adviser_ask(&adviser, plan, &position);
        while (adviser.state != ADVICE_READY)
            tile_adviser_work(&adviser);
        if (adviser.move == NO_MOVE)
            return -1;
        assert_int_not_equal(tiles_moves_left(plan, &position), 0);
        assert_true(tiles_play(plan, &position, (enum direction)adviser.move, &spawned).changed);
    }
    return position.moves;
}

static bool win_at_random(const struct tile_deal *dealt, struct random *random)
{
    struct tile_position position = dealt->start;
    uint64_t spawned;
    while (!is_won(&dealt->plan, &position) && tiles_moves_left(&dealt->plan, &position) != 0 &&
           tiles_can_move(&position.grid))
        tiles_play(&dealt->plan, &position, (enum direction)random_below(random, DIRECTION_COUNT),
                   &spawned);
    return is_won(&dealt->plan, &position);
}

/* Hint wins every puzzle and lesson, and most other deals. The whole sweep prints its figures. */
TEST(hints_win_the_stages_and_luck_does_not_win_the_higher_levels)
{
    enum { RANDOM_TRIES = 20 };
    static const int most_percent_by_luck[LEVEL_COUNT] = {[LEVEL_TINY] = 100, 10, 1};
    bool is_sweep = count_seeds(0) > 0;
    int all_games = 0;
    int all_wins = 0;
    for (int rung = 2; rung < RUNGS; rung++) {
        bool is_exact = deal_usual_tiles(tile_stage_deal(rung, 0), AGE_UNKNOWN).plan.spawn == 0;
        int seeds = count_seeds(is_exact ? 10 : rung % 3 == 1);
        int wins = 0;
        int lucky = 0;
        clock_t slowest = 0;
        for (int seed = 0; seed < seeds; seed++) {
            clock_t began = clock();
            struct tile_deal dealt =
                deal_usual_tiles(tile_stage_deal(rung, (uint64_t)seed), AGE_UNKNOWN);
            slowest = max_int64(slowest, clock() - began);
            wins += follow_hints(&dealt.plan, dealt.start) > 0;
            struct random random = {(uint64_t)seed};
            for (int i = 0; i < RANDOM_TRIES && is_sweep; i++)
                lucky += win_at_random(&dealt, &random);
        }
        if (is_sweep)
            printf("stage %2d: Hint wins %d of %d, luck %.2f%%; the slowest deal takes %.2f ms\n",
                   rung + 1, wins, seeds, 100.0 * lucky / (seeds * RANDOM_TRIES),
                   1000.0 * (double)slowest / CLOCKS_PER_SEC);
        expect(!is_exact || wins == seeds, "Hint loses stage %d", rung + 1);
        expect(lucky * 100 <= most_percent_by_luck[tiles_stage(rung).level] * seeds * RANDOM_TRIES,
               "luck wins stage %d", rung + 1);
        all_games += is_exact ? 0 : seeds;
        all_wins += is_exact ? 0 : wins;
    }
    assert_true(all_wins * 100 >= all_games * 80);
}

/* With no bound and no memory. */
static bool can_win(struct tile_grid grid, int goal, int moves)
{
    for (enum direction way = LEFT; way < DIRECTION_COUNT && moves > 0; way++) {
        struct tile_grid after = grid;
        if (tiles_slide(&after, way).changed &&
            (tiles_highest(&after) >= goal || can_win(after, goal, moves - 1)))
            return true;
    }
    return false;
}

TEST(the_search_of_puzzles_agrees_with_trying_every_way)
{
    int dead_ends = 0;
    for (int seed = 0; seed < count_seeds(16); seed++) {
        struct deal deal = tile_stage_deal(13, (uint64_t)seed);
        deal.choice.twists |= (unsigned)(seed % 4 | seed / 4 % 4 << TILES_ICE);
        struct tile_deal dealt = deal_usual_tiles(deal, AGE_UNKNOWN);
        struct tile_grid grid = dealt.start.grid;
        struct random random = {(uint64_t)seed};
        int goal = dealt.plan.target;
        for (int left = dealt.plan.moves_allowed; left > 0 && tiles_highest(&grid) < goal; left--) {
            int length = tiles_solve(&grid, goal, left, INT32_MAX).length;
            assert_false(can_win(grid, goal, length < 0 ? left : length - 1));
            assert_true(length < 0 || can_win(grid, goal, length));
            dead_ends += length < 0;
            tiles_slide(&grid, (enum direction)random_below(&random, DIRECTION_COUNT));
        }
    }
    assert_true(dead_ends > 0);
}

/* No way of `moves` moves leaves it past winning, or wins it without its twist having acted. */
static void check_lesson(const struct tile_plan *plan, struct tile_position position, int twist,
                         bool has_acted, int moves)
{
    if (is_won(plan, &position)) {
        assert_true(has_acted);
        return;
    }
    expect(follow_hints(plan, position) > 0, "%s has a dead end", tile_twists[twist].twist.name);
    for (enum direction way = LEFT; way < DIRECTION_COUNT && moves > 0; way++) {
        struct tile_position after = position;
        uint64_t spawned;
        struct tile_slide slide = tiles_play(plan, &after, way, &spawned);
        if (slide.changed)
            check_lesson(plan, after, twist, has_acted || slide.acted[twist], moves - 1);
    }
}

TEST(a_lesson_needs_its_twist_and_only_a_puzzles_can_go_wrong)
{
    for (int twist = 0; twist < TILE_TWISTS; twist++) {
        struct tile_deal dealt = deal_usual_tiles(
            (struct deal){{.rung = 20, .twists = 1u << twist, .is_lesson = true}}, AGE_UNKNOWN);
        assert_int_equal(dealt.start.grid.size, 3);
        assert_in_range(follow_hints(&dealt.plan, dealt.start), 2, 6);
        if (twist != TILES_PUZZLE)
            check_lesson(&dealt.plan, dealt.start, twist, twist == TILES_SHAPES, 6);
    }
}

TEST(any_twists_can_be_dealt_on_any_rung_at_any_age_and_in_a_race)
{
    for (int i = 0; i < 31 * count_seeds(8); i++) {
        unsigned twists = (unsigned)(1 + i % 31);
        struct deal deal = {
            {.rung = i * 7 % 50, .twists = twists}, 1, (uint64_t)i, .race = i % 5 == 0};
        struct tile_deal dealt = deal_usual_tiles(deal, (enum age)(i % AGE_COUNT));
        assert_int_equal(dealt.plan.twists, twists);
        assert_false(is_won(&dealt.plan, &dealt.start));
        assert_true(tiles_can_move(&dealt.start.grid));
        for (int twist = 0; twist < TILE_TWISTS; twist++)
            assert_int_equal(twist == TILES_PUZZLE ? dealt.plan.moves_allowed > 0
                                                   : tiles_cells_of(&dealt.start.grid, twist) != 0,
                             twists >> twist & 1);
        if (dealt.plan.moves_allowed > 0)
            assert_true(follow_hints(&dealt.plan, dealt.start) > 0);
    }
}

TEST(each_land_brings_one_twist_and_every_later_stage_has_some)
{
    unsigned met = 0;
    for (int rung = 0; rung < 3 * RUNGS; rung++) {
        unsigned twists = tiles_stage(rung).twists;
        assert_int_equal(twists != 0, rung >= 2);
        met |= twists;
        if (is_showpiece(rung))
            assert_int_equal(met, (2u << land_of(rung)) - 1);
    }
}

TEST(making_room_keeps_the_shape_and_leaves_a_move)
{
    static const char *const full[] = {"aC#/oDa/#b*", "aF./FF./...", "ab#/ba#/###"};
    for (int i = 0; i < COUNT(full); i++) {
        struct tile_grid grid = tiles_grid_spelt(full[i]);
        uint64_t holes = tiles_cells_of(&grid, TILES_SHAPES);
        tiles_make_room(&grid, &(struct random){1});
        assert_true(tiles_can_move(&grid));
        assert_int_equal(tiles_cells_of(&grid, TILES_SHAPES), holes);
    }
}

static bool overlap(struct rect a, struct rect b)
{
    return !box_is_empty(box_intersection(box_of_rect(a), box_of_rect(b)));
}

TEST(the_plaque_lies_in_the_area_and_on_nothing_else)
{
    for (int i = 0; i < 40 * 40; i++) {
        int width = 320 + i % 40 * 53;
        int height = 320 + i / 40 * 53;
        struct ui_scale scale = ui_scale_for(width, height, 0, 0);
        struct rect area = rect_at(20, 60, (float)width - 40, floorf((float)height * 0.66f));
        struct tile_layout layout = tiles_arrange_with_plaque(area, 3 + i % 3, &scale);
        struct rect others[2 + DIRECTION_COUNT] = {layout.board, layout.companion};
        memcpy(others + 2, layout.arrows, sizeof(layout.arrows));
        struct box plaque = box_of_rect(layout.plaque);
        expect(box_equals(box_intersection(plaque, box_of_rect(area)), plaque) &&
                   layout.plaque.h >= 24 && layout.plaque.w >= 1.7f * layout.plaque.h,
               "%dx%d: it is %g by %g", width, height, (double)layout.plaque.w,
               (double)layout.plaque.h);
        for (int other = 0; other < COUNT(others); other++)
            expect(!overlap(layout.plaque, others[other]), "%dx%d: part %d", width, height, other);
    }
}

TEST(a_middling_player_finds_each_land_easier_at_its_start_than_at_its_end)
{
    for (int land = 0; land < LANDS; land++) {
        float first[5];
        float last[5];
        int rung = land * RUNGS_A_LAND;
        climb(climb_tiles, (struct attempt){MIDDLING, rung + 1, true}, first, COUNT(first));
        climb(climb_tiles, (struct attempt){MIDDLING, rung + 5, true}, last, COUNT(last));
        expect(first[2] < last[2] && last[2] < 6 * 60, "land %d: %g s, then %g s", land + 1,
               (double)first[2], (double)last[2]);
    }
}

RUN_TESTS(CASE(each_twist_slides_by_its_rule),
          CASE(hints_win_the_stages_and_luck_does_not_win_the_higher_levels),
          CASE(the_search_of_puzzles_agrees_with_trying_every_way),
          CASE(a_lesson_needs_its_twist_and_only_a_puzzles_can_go_wrong),
          CASE(any_twists_can_be_dealt_on_any_rung_at_any_age_and_in_a_race),
          CASE(each_land_brings_one_twist_and_every_later_stage_has_some),
          CASE(making_room_keeps_the_shape_and_leaves_a_move),
          CASE(the_plaque_lies_in_the_area_and_on_nothing_else),
          CASE(a_middling_player_finds_each_land_easier_at_its_start_than_at_its_end))
