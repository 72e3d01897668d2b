#include "games/sort/deal.h"
#include "games/sort/hints.h"
#include "games/sort/notation.h"
#include "games/sort/view/glass.h"
#include "games/sort/view/pour_animation.h"
#include "unit/support/area.h"
#include "unit/support/test.h"

static struct sort_board board_of(enum sort_rules rules, const char *text)
{
    struct sort_board board = {.rules = rules};
    struct buffer error = {0};
    expect(sort_parse(text, &board, &(struct sort_letters){0}, &error), "%s", error.data);
    return board;
}

TEST(a_short_bottle_takes_less_and_a_locked_one_waits_for_its_colour)
{
    struct sort_board board = board_of(RULES_MATCH, "abb,baa,,");
    board.kinds[2].short_by = 2;
    assert_int_equal(sort_pour_size(&board, 0, 2), 1);
    board.rules = RULES_FREE;
    assert_int_equal(sort_pour_size(&board, 0, 2), 0);

    board = board_of(RULES_MATCH, "aa,bba,b:curtain=a");
    assert_int_equal(sort_pour_size(&board, 1, 0), 1);
    sort_transfer(&board, 1, 0, 1);
    assert_int_equal(sort_pour_size(&board, 2, 1), 1);
    board.kinds[2].colour = 1;
    assert_int_equal(sort_pour_size(&board, 2, 1) + sort_pour_size(&board, 1, 2), 0);
}

TEST(each_rule_set_moves_what_it_should)
{
    static const struct {
        const char *board;
        int free, match;
    } pours[] = {{"abbb,a,aab", 3, 0}, {"aabb,aab,b", 0, 1}, {"aabb,,aabb", 2, 2},
                 {"aaaa,,bbbb", 4, 4}, {",aaaa,bbbb", 0, 0}, {"ab,aaab,bb", 0, 0}};
    for (int i = 0; i < COUNT(pours); i++) {
        struct sort_board board = board_of(RULES_FREE, pours[i].board);
        assert_int_equal(sort_pour_size(&board, 0, 1), pours[i].free);
        board.rules = RULES_MATCH;
        assert_int_equal(sort_pour_size(&board, 0, 1), pours[i].match);
    }
}

static void assert_all_units(const struct sort_board *board, int colours)
{
    int units[MOST_COLOURS] = {0};
    for (int i = 0; i < board->count; i++) {
        assert_true(bottle_height(board->bottles[i]) <= board->capacity);
        for (int level = 0; level < bottle_height(board->bottles[i]); level++)
            units[bottle_colour(board->bottles[i], level)]++;
    }
    for (int colour = 0; colour < MOST_COLOURS; colour++)
        assert_int_equal(units[colour], colour < colours ? board->capacity : 0);
}

TEST(pours_conserve_units_and_can_be_taken_back)
{
    struct random random = {1};
    for (int game = 0; game < 300; game++) {
        struct sort_size size = {game % 2, 2 + game % 11, 2 + game % 7, 1 + game % 3};
        struct sort_board board = sort_shuffle(size, &random);
        for (int try = 0; try < 300; try++) {
            int from = random_below(&random, board.count);
            int to = random_below(&random, board.count);
            int units = sort_pour_size(&board, from, to);
            if (units == 0)
                continue;
            struct sort_board before = board;
            sort_transfer(&board, from, to, units);
            assert_all_units(&board, size.colours);
            struct sort_board undone = board;
            sort_transfer(&undone, to, from, units);
            assert_memory_equal(&undone, &before, sizeof(before));
        }
    }
}

TEST(shuffles_are_even)
{
    /* Two colours of three units have 20 orders; chi-squared passes 44 once in a thousand. */
    int counts[64] = {0};
    struct random random = {2};
    const int expected = 1000;
    for (int i = 0; i < 20 * expected; i++) {
        struct sort_board board = sort_shuffle((struct sort_size){RULES_FREE, 2, 3, 1}, &random);
        int order = 0;
        for (int unit = 0; unit < 6; unit++)
            order = order * 2 + bottle_colour(board.bottles[unit / 3], unit % 3);
        counts[order]++;
    }
    double chi_squared = 0;
    for (unsigned order = 0; order < 64; order++)
        if (__builtin_popcount(order) == 3)
            chi_squared += pow(counts[order] - expected, 2) / expected;
    assert_true(chi_squared < 44);
}

static void assert_wins(struct sort_board board, const struct solution *solution)
{
    for (int i = 0; i < solution->length; i++) {
        int units = sort_pour_size(&board, solution->pours[i].from, solution->pours[i].to);
        assert_true(units > 0);
        sort_transfer(&board, solution->pours[i].from, solution->pours[i].to, units);
    }
    assert_true(sort_is_won(&board));
}

TEST(every_accepted_size_deals_full_bottles_that_can_be_won)
{
    struct solver *solver = solver_create();
    struct random random = {3};
    for (int i = 0; i < 2 * 11 * 7 * 3 * 2; i++) {
        struct sort_size size = {i % 2, 2 + i / 2 % 11, 2 + i / 22 % 7, 1 + i / 154 % 3};
        struct solution solution;
        struct sort_board board = sort_deal(size, &random, solver, &solution);
        assert_all_units(&board, size.colours);
        for (int at = 0; at < board.count; at++)
            assert_int_equal(bottle_height(board.bottles[at]),
                             at < size.colours ? size.capacity : 0);
        assert_true(sort_moves_at_least(&board) >= size.colours / 2 && !sort_is_won(&board));
        assert_wins(board, &solution);
    }
    solver_destroy(solver);
}

static uint64_t key_of(const struct sort_board *board)
{
    uint64_t key = 0;
    for (int i = 0; i < board->count; i++)
        for (int level = 0; level < board->capacity; level++)
            key = key * 5 + (uint64_t)(bottle_colour(board->bottles[i], level) + 1);
    return key;
}

/* No estimate, no sorting of bottles, no pruning. -1 if there is no solution. */
static int breadth_first(const struct sort_board *start)
{
    enum { ROOM = 1 << 17 };
    static struct sort_board queue[ROOM];
    static int depths[ROOM];
    static uint64_t seen[2 * ROOM - 1];
    memset(seen, 0, sizeof(seen));
    queue[0] = *start;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (sort_is_won(&queue[head]))
            return depths[head];
        for (int pair = 0; pair < start->count * start->count; pair++) {
            struct sort_board next = queue[head];
            int units = sort_pour_size(&next, pair / next.count, pair % next.count);
            if (units == 0)
                continue;
            sort_transfer(&next, pair / next.count, pair % next.count, units);
            uint64_t key = key_of(&next);
            size_t slot = key % COUNT(seen);
            while (seen[slot] && seen[slot] != key)
                slot = (slot + 1) % COUNT(seen);
            if (seen[slot])
                continue;
            expect(tail < ROOM, "the board is too large for a plain search");
            seen[slot] = key;
            depths[tail] = depths[head] + 1;
            queue[tail++] = next;
        }
    }
    return -1;
}

/* Returns the fewest moves. */
static int assert_solver_agrees(struct solver *solver, struct sort_board board)
{
    int fewest = breadth_first(&board);
    assert_true(fewest < 0 || (sort_moves_at_least(&board) <= fewest && !sort_is_stuck(&board)));
    for (enum search_goal goal = SHORTEST_SOLUTION; goal <= ANY_SOLUTION; goal++) {
        struct solution solution = {0};
        enum search_result result;
        solver_start(solver, &board, goal, 30000);
        while ((result = solver_run(solver, &(int){7}, &solution)) == SEARCH_RUNNING)
            continue;
        assert_int_equal(result, fewest < 0 ? SEARCH_IMPOSSIBLE : SEARCH_SOLVED);
        if (fewest >= 0)
            assert_wins(board, &solution);
        if (fewest >= 0 && goal == SHORTEST_SOLUTION)
            assert_int_equal(solution.length, fewest);
    }
    return fewest;
}

TEST(the_solver_agrees_with_a_plain_breadth_first_search)
{
    static const struct sort_size sizes[] = {{RULES_FREE, 3, 3, 1},  {RULES_FREE, 2, 4, 1},
                                             {RULES_FREE, 4, 2, 1},  {RULES_FREE, 2, 5, 2},
                                             {RULES_MATCH, 4, 4, 1}, {RULES_MATCH, 3, 4, 2},
                                             {RULES_MATCH, 3, 5, 1}};
    struct solver *solver = solver_create();
    struct random random = {4};
    int impossible = 0;
    for (int i = 0; i < 210; i++) {
        struct sort_board board = sort_shuffle(sizes[i % COUNT(sizes)], &random);
        for (int try = 0; try < i % 30; try++) {
            int from = random_below(&random, board.count);
            int to = random_below(&random, board.count);
            if (sort_pour_size(&board, from, to))
                sort_transfer(&board, from, to, sort_pour_size(&board, from, to));
        }
        impossible += assert_solver_agrees(solver, board) < 0;
    }
    assert_in_range(impossible, 15, 150);
    solver_destroy(solver);
}

TEST(the_solver_tells_bottles_of_different_kinds_apart)
{
    struct solver *solver = solver_create();
    struct random random = {6};
    int impossible = 0;
    int longer = 0;
    for (int i = 0; i < 260; i++) {
        struct sort_size size = {i % 2, i % 2 ? 3 : 2, i % 2 ? 4 : 5, 2};
        struct sort_board board = sort_shuffle(size, &random);
        int plain = breadth_first(&board);
        for (int spare = size.colours; spare < board.count; spare++)
            board.kinds[spare].short_by = (uint8_t)random_below(&random, size.capacity);
        struct bottle_kind *kind = &board.kinds[random_below(&random, board.count)];
        int lock = random_below(&random, size.colours + 1);
        kind->twist = lock > 0 ? TWIST_CURTAIN : TWIST_NONE;
        kind->colour = (uint8_t)max_int(lock - 1, 0);
        board.twists = twist_bit(kind->twist);
        int fewest = assert_solver_agrees(solver, board);
        impossible += fewest < 0;
        longer += fewest > plain;
    }
    expect(impossible > 20 && longer > 20, "%d impossible, %d longer", impossible, longer);
    solver_destroy(solver);
}

/* A position that was stored twice would use up the limit. */
TEST(the_solver_forgets_no_position_as_its_table_grows)
{
    enum { POSITIONS = 13854 };
    struct solver *solver = solver_create();
    struct sort_board board =
        sort_shuffle((struct sort_size){RULES_MATCH, 12, 5, 2}, &(struct random){174});
    for (int limit = POSITIONS - 1; limit <= POSITIONS; limit++) {
        solver_start(solver, &board, ANY_SOLUTION, limit);
        assert_int_equal(solver_run(solver, &(int){INT32_MAX}, &(struct solution){0}),
                         limit < POSITIONS ? SEARCH_GAVE_UP : SEARCH_IMPOSSIBLE);
    }
    solver_destroy(solver);
}

TEST(a_dead_end_is_one_with_no_useful_pour)
{
    static const struct {
        const char *board;
        bool stuck;
    } cases[] = {{"abab,baba,", false},
                 {"abab,baba", true},
                 {"baa,caa,cbcb,bc", true},
                 {"baa,caa,cbcb,cb", false},
                 {"aa,bb,", false}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct sort_board board = board_of(RULES_MATCH, cases[i].board);
        expect(sort_is_stuck(&board) == cases[i].stuck, "%s", cases[i].board);
    }
}

TEST(hints_lead_to_a_win_even_where_par_is_out_of_reach)
{
    static struct hints hints;
    hints.solver = solver_create();
    struct solution known;
    struct sort_board board = sort_deal((struct sort_size){RULES_FREE, 12, 8, 1},
                                        &(struct random){5}, hints.solver, &known);
    hints_start(&hints, &board, &known);
    sort_transfer(&board, 11 - known.pours[0].from % 2, 12,
                  bottle_top_run(board.bottles[11 - known.pours[0].from % 2]));
    for (int moves = 0; !sort_is_won(&board); moves++) {
        struct advice advice;
        while ((advice = hints_ask(&hints, &board)).kind == ADVICE_PENDING)
            hints_work(&hints);
        assert_int_equal(advice.kind, ADVICE_POUR);
        assert_true(moves < LONGEST_SOLUTION);
        sort_transfer(&board, advice.pour.from, advice.pour.to,
                      sort_pour_size(&board, advice.pour.from, advice.pour.to));
    }
    while (hints.par == PAR_PENDING)
        hints_work(&hints);
    assert_int_equal(hints.par, PAR_UNKNOWN);
    solver_destroy(hints.solver);
}

TEST(par_is_found_where_a_brief_search_gives_up)
{
    static struct hints hints;
    hints.solver = solver_create();
    struct solution known;
    struct sort_board board = sort_deal((struct sort_size){RULES_FREE, 9, 4, 1},
                                        &(struct random){1}, hints.solver, &known);
    solver_start(hints.solver, &board, SHORTEST_SOLUTION, BRIEF_ATTEMPT);
    assert_int_equal(solver_run(hints.solver, &(int){INT32_MAX}, &(struct solution){0}),
                     SEARCH_GAVE_UP);
    hints_start(&hints, &board, &known);
    while (hints.par == PAR_PENDING)
        hints_work(&hints);
    assert_in_range(hints.par, sort_moves_at_least(&board), known.length);
    solver_destroy(hints.solver);
}

static float wet_area(const struct point *inside, float level)
{
    struct point wet[2 * OUTLINE_POINTS];
    return polygon_area(
        wet, polygon_clip(inside, OUTLINE_POINTS, (struct half_plane){{0, 1}, level}, wet));
}

TEST(liquid_keeps_its_volume_and_spills_at_the_lip)
{
    struct glass glass = glass_make(100, 80, 4);
    for (int halves = 1; halves <= 8; halves++) {
        float amount = (float)halves / 2;
        float volume = wet_area(glass.inside, glass_level(&glass, amount));
        for (int step = 0; step <= 8; step++) {
            struct point placed[OUTLINE_POINTS];
            glass_tilt(&glass, glass_spill_angle(&glass, amount) * (float)step / 8, placed);
            float level = glass_level_in(&glass, placed, amount);
            assert_near(wet_area(placed, level), volume, volume / 100);
            assert_true(level > placed[1].y - 0.2f && (step < 8 || level < placed[1].y + 0.2f));
        }
    }
    assert_near(glass_spill_angle(&glass, 2) * 180 / PI, 85, 5);
}

TEST(pours_overlap_unless_they_share_a_bottle_which_hurries_the_first)
{
    struct pour_animations animations = {0};
    struct sort_board board = board_of(RULES_FREE, "ab,ba,,");
    pour_animations_add(&animations, &board, (struct pour){0, 2}, 1, 0, point_at(0, 0), 0,
                        POUR_TIME);
    pour_animations_add(&animations, &board, (struct pour){1, 3}, 1, 0, point_at(0, 0), 300,
                        POUR_TIME);
    assert_int_equal(animations.items[1].progress.start, 300);
    assert_int_equal(tween_end(&animations.items[0].progress), POUR_TIME);

    pour_animations_add(&animations, &board, (struct pour){2, 0}, 1, 0, point_at(0, 0), 600,
                        POUR_TIME);
    assert_near(tween_at(&animations.items[0].progress, 600), 0.5, 0.001);
    assert_in_range(tween_end(&animations.items[0].progress), 650, 800);
    assert_int_equal(animations.items[2].progress.start, tween_end(&animations.items[0].progress));
    assert_int_equal(tween_end(&animations.items[1].progress), 300 + POUR_TIME);
}

RUN_TESTS(CASE(a_short_bottle_takes_less_and_a_locked_one_waits_for_its_colour),
          CASE(each_rule_set_moves_what_it_should),
          CASE(pours_conserve_units_and_can_be_taken_back), CASE(shuffles_are_even),
          CASE(every_accepted_size_deals_full_bottles_that_can_be_won),
          CASE(the_solver_agrees_with_a_plain_breadth_first_search),
          CASE(the_solver_tells_bottles_of_different_kinds_apart),
          CASE(the_solver_forgets_no_position_as_its_table_grows),
          CASE(a_dead_end_is_one_with_no_useful_pour),
          CASE(hints_lead_to_a_win_even_where_par_is_out_of_reach),
          CASE(par_is_found_where_a_brief_search_gives_up),
          CASE(liquid_keeps_its_volume_and_spills_at_the_lip),
          CASE(pours_overlap_unless_they_share_a_bottle_which_hurries_the_first))
