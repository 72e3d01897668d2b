/* A small sample of what `make ladders` measures. */
#include "games/sort/ladder.h"
#include "unit/support/climbers.h"
#include "unit/support/test.h"

static climbing *const plain_ladders[] = {climb_sort_free, climb_sort_match, climb_memory};

TEST(a_careless_player_wins_tiny_within_a_minute)
{
    for (int ladder = 0; ladder < COUNT(plain_ladders); ladder++) {
        float seconds[200];
        climb(plain_ladders[ladder], (struct attempt){WEAK}, seconds, COUNT(seconds));
        assert_in_range((int)seconds[COUNT(seconds) * 98 / 100], 5, 60);
    }
}

TEST(a_careful_player_climbs_for_over_forty_minutes_and_meets_no_cliff)
{
    for (int ladder = 0; ladder < COUNT(plain_ladders); ladder++) {
        float total = 0;
        float longest = 15;
        for (int rung = 0; rung < RUNGS && total <= 60 * 60; rung++) {
            float seconds[15];
            climb(plain_ladders[ladder], (struct attempt){STRONG, rung}, seconds, COUNT(seconds));
            float median = seconds[COUNT(seconds) / 2];
            expect(median <= longest * 1.75f, "ladder %d jumps from %g s to %g s at rung %d",
                   ladder, (double)longest, (double)median, rung);
            longest = max_float(longest, median);
            total += median + BETWEEN_STAGES;
        }
        expect(total > 40 * 60, "ladder %d is climbed in %g s", ladder, (double)total);
    }
}

static float usual_seconds(climbing *ladder, int rung)
{
    float seconds[7];
    climb(ladder, (struct attempt){MIDDLING, rung, .has_twists = true}, seconds, COUNT(seconds));
    return seconds[COUNT(seconds) / 2];
}

TEST(each_land_eases_at_its_lesson_and_rises_to_its_showpiece)
{
    climbing *const ladders[] = {climb_sort_free, climb_memory, climb_tiles};
    for (int ladder = 0; ladder < COUNT(ladders); ladder++) {
        float peak = usual_seconds(ladders[ladder], RUNGS_A_LAND - 1);
        for (int rung = RUNGS_A_LAND; rung < RUNGS; rung += RUNGS_A_LAND) {
            float lesson = usual_seconds(ladders[ladder], rung);
            float second = usual_seconds(ladders[ladder], rung + 1);
            float next_peak = usual_seconds(ladders[ladder], rung + RUNGS_A_LAND - 1);
            expect(lesson < peak / 2 && second < next_peak && next_peak < PATIENCE,
                   "ladder %d goes %g, %g, %g, %g s around rung %d", ladder, (double)peak,
                   (double)lesson, (double)second, (double)next_peak, rung);
            peak = next_peak;
        }
    }
}

static void assert_wins(struct sort_board board, const struct solution *solution)
{
    assert_false(sort_is_won(&board));
    for (const struct pour *pour = solution->pours; pour < solution->pours + solution->length;
         pour++) {
        int units = sort_pour_size(&board, pour->from, pour->to);
        assert_true(units > 0);
        sort_transfer(&board, pour->from, pour->to, units);
    }
    assert_true(sort_is_won(&board));
}

TEST(every_stage_of_sort_can_be_won_and_before_hard_by_the_phones_rule_too)
{
    struct solver *solver = solver_create();
    for (int i = 0; i < 2 * RUNGS * 10; i++) {
        enum sort_rules rules = (enum sort_rules)(i % 2);
        int rung = i / 2 % RUNGS;
        struct solution known;
        struct sort_board board =
            sort_deal(sort_rung(rules, rung).size, &(struct random){(uint64_t)i}, solver, &known);
        board.rules = rules;
        assert_wins(board, &known);
        board.rules = RULES_MATCH;
        if (rung < sort_rung_of(rules, LEVEL_HARD))
            assert_wins(board, &known);
    }
    solver_destroy(solver);
}

RUN_TESTS(CASE(a_careless_player_wins_tiny_within_a_minute),
          CASE(a_careful_player_climbs_for_over_forty_minutes_and_meets_no_cliff),
          CASE(each_land_eases_at_its_lesson_and_rises_to_its_showpiece),
          CASE(every_stage_of_sort_can_be_won_and_before_hard_by_the_phones_rule_too))
