/* SEEDS=200 makes the full sweep of the stages, and prints its figures. */
#include "base/colour_names.h"
#include "games/sort/dealer.h"
#include "games/sort/hints.h"
#include "games/sort/ladder.h"
#include "games/sort/notation.h"
#include "games/sort/stages.h"
#include "games/sort/twists.h"
#include "seat/layout.h"
#include "unit/support/sort_referee.h"
#include "unit/support/test.h"

#include <time.h>

enum { ALL_TWISTS = (1 << LAST_TWIST) - 1, SWEPT_RUNGS = RUNGS + RUNGS_A_LAND };

static struct hints hints;

static int seeds(void)
{
    const char *text = getenv("SEEDS");
    return text ? (int)strtol(text, NULL, 10) : 1;
}

static struct phrase position_of(const struct sort_board *board)
{
    struct sort_letters letters = sort_default_letters();
    struct buffer text = {0};
    sort_print(board, &letters, true, &text);
    struct phrase position = phrase_format("%s", buffer_text(&text));
    buffer_free(&text);
    return position;
}

static struct sort_board deal_for(enum sort_rules rules, struct deal deal,
                                  struct sort_player player)
{
    struct sort_dealt dealt;
    sort_choose_deal(&(struct sort_settings){.rules = (int)rules, .capacity = 4}, deal, player,
                     NULL, &dealt);
    return dealt.board;
}

/* Follows the hints under the referee's eyes. Returns how many slices it took to find par. */
static int assert_hints_win_in_par(struct sort_board board)
{
    struct phrase position = position_of(&board);
    struct referee referee = referee_for(position.text, board.rules == RULES_MATCH);
    if (!hints.solver)
        hints.solver = solver_create();
    hints_start(&hints, &board, NULL);
    int slices = 0;
    for (; hints.par == PAR_PENDING; slices++)
        hints_work(&hints);
    expect(hints.par > 0 && !referee_can_win_within(&referee, hints.par - 1), "%s has no par of %d",
           position.text, hints.par);
    for (int move = 0; move < hints.par; move++) {
        struct advice advice = hints_ask(&hints, &board);
        struct pour pour = advice.pour;
        expect(advice.kind == ADVICE_POUR && !sort_is_stuck(&board) &&
                   referee_pour(&referee, pour.from, pour.to),
               "%s has no good hint at move %d", position.text, move);
        sort_transfer(&board, pour.from, pour.to, sort_pour_size(&board, pour.from, pour.to));
    }
    expect(referee_is_won(&referee) && sort_is_won(&board), "%s is not won", position.text);
    return slices;
}

static void assert_twists_matter(const struct sort_board *board, unsigned twists)
{
    expect(board->twists == twists, "%s lacks a twist of %x", position_of(board).text, twists);
    for (int i = 0; i < board->count; i++) {
        const struct sort_twist *twist = sort_twist_of(board, i);
        expect(!twist->keeps || !sort_is_open(board, i), "%s starts open", position_of(board).text);
    }
}

static void sweep_stage(enum sort_rules rules, int rung)
{
    unsigned twists = sort_stage(rules, rung).twists;
    clock_t slowest = 0;
    int most_slices = 0;
    int pars = 0;
    for (int seed = 0; seed < seeds(); seed++) {
        struct deal deal = {{.rung = rung, .twists = twists},
                            .seed = (uint64_t)(rung * 1000 + seed)};
        struct sort_board board = deal_for(rules, deal, (struct sort_player){0});
        clock_t start = clock();
        assert_true(sort_same_position(
            &board, (struct sort_board[]){deal_for(rules, deal, (struct sort_player){0})}));
        slowest = (clock_t)max_int64(slowest, clock() - start);
        assert_twists_matter(&board, twists);
        most_slices = max_int(most_slices, assert_hints_win_in_par(board));
        pars += hints.par;
    }
    if (seeds() > 1)
        printf("%s %2d: mean par %4.1f, found in %3d slices at most; slowest deal %.2f ms\n",
               rules == RULES_FREE ? "free " : "match", rung + 1, (double)pars / seeds(),
               most_slices, 1000.0 * (double)slowest / CLOCKS_PER_SEC);
}

TEST(every_stage_has_its_twists_and_hints_win_it_in_the_fewest_moves)
{
    for (enum sort_rules rules = RULES_FREE; rules <= RULES_MATCH; rules++) {
        assert_int_equal(sort_stage(rules, 0).twists | sort_stage(rules, 1).twists, 0);
        for (int rung = 2; rung < SWEPT_RUNGS; rung++)
            sweep_stage(rules, rung);
    }
}

TEST(each_land_brings_one_twist_and_the_endless_stages_mix_them)
{
    unsigned met = 0;
    for (int rung = 2; rung < RUNGS; rung++) {
        unsigned twists = sort_stage(RULES_FREE, rung).twists;
        assert_true(twists & twist_bit(land_of(rung) + 1));
        assert_int_equal(twists & ~met, rung == 2 || rung % RUNGS_A_LAND == 0 ? twists : 0);
        met |= twists;
    }
    met = 0;
    for (int rung = RUNGS; rung < 1000; rung++) {
        assert_in_range(__builtin_popcount(sort_stage(RULES_FREE, rung).twists), 2, 3);
        met |= sort_stage(RULES_FREE, rung).twists;
    }
    assert_int_equal(met, ALL_TWISTS);
}

TEST(a_lesson_is_tiny_and_cannot_be_won_with_its_twist_left_alone)
{
    for (int i = 0; i < LAST_TWIST * 8; i++) {
        int twist = 1 + i % LAST_TWIST;
        struct deal deal = {{.rung = i, .twists = twist_bit(twist), .is_lesson = true},
                            .seed = (uint64_t)i};
        struct sort_board board = deal_for((enum sort_rules)(i % 2), deal, (struct sort_player){0});
        assert_twists_matter(&board, twist_bit(twist));
        assert_hints_win_in_par(board);
        assert_true(board.count <= 4 && hints.par <= 3);
        bool is_used = sort_hides(&board);
        for (int move = 0; move < hints.par; move++) {
            struct pour pour = hints.opening.solution.pours[move];
            is_used |= board.kinds[pour.from].twist == twist || board.kinds[pour.to].twist == twist;
        }
        assert_true(is_used);
    }
}

TEST(any_twists_can_be_dealt_for_a_race_a_little_one_or_the_day)
{
    for (int i = 0; i < ALL_TWISTS * 2 * seeds(); i++) {
        enum sort_rules rules = (enum sort_rules)(i % 2);
        unsigned twists = 1 + (unsigned)i / 2 % ALL_TWISTS;
        struct deal deal = {{(enum level)(i % 3), .twists = twists, .is_warm_up = i % 9 == 0},
                            .seed = (uint64_t)i,
                            .race = true};
        struct sort_board board = deal_for(rules, deal, (struct sort_player){i % 5 == 0});
        assert_true(board.twists && (board.twists & ~twists) == 0);
        assert_hints_win_in_par(board);

        deal = (struct deal){{.rung = 2 + i % 20}, .seed = (uint64_t)i};
        deal.choice.twists = sort_stage(rules, deal.choice.rung).twists & twists;
        if (deal.choice.twists) {
            board = deal_for(rules, deal, (struct sort_player){true});
            assert_int_equal(board.rules, RULES_MATCH);
            assert_twists_matter(&board, deal.choice.twists);
            assert_hints_win_in_par(board);
        }

        deal = (struct deal){{.twists = sort_daily_twists((uint64_t)i), .is_daily = true},
                             .seed = (uint64_t)i};
        board = deal_for(rules, deal, (struct sort_player){i % 5 == 0});
        assert_twists_matter(&board, deal.choice.twists);
        assert_int_equal(board.rules, RULES_FREE);
        board.rules = rules;
        assert_hints_win_in_par(board);
    }
}

TEST(every_stage_fits_800x480_whole_and_a_smaller_seat_takes_fewer_colours)
{
    static const int sizes[][2] = {{800, 480}, {480, 320}, {320, 480}};
    int shrunk = 0;
    for (int i = 0; i < COUNT(sizes) * 2 * (RUNGS - 2); i++) {
        const int *size = sizes[i % COUNT(sizes)];
        enum sort_rules rules = (enum sort_rules)(i / COUNT(sizes) % 2);
        int rung = 2 + i / COUNT(sizes) / 2;
        struct ui_scale scale = ui_scale_for(size[0], size[1], 0, 0);
        struct rect area = layout_arrange(&scale, (struct layout_needs){2}).board.area;
        struct sort_recipe recipe = sort_stage_recipe(rules, rung);
        struct deal deal = {{.rung = rung, .twists = sort_recipe_twists(&recipe)}, .seed = 1};
        struct sort_board board = deal_for(rules, deal, (struct sort_player){false, area, &scale});
        expect(board.twists &&
                   (board.count <= 6 || sort_fits(board.count, board.capacity, area, &scale)) &&
                   (size[0] < 800 || board.count == sort_recipe_bottles(&recipe)),
               "stage %d has %d bottles at %dx%d", rung + 1, board.count, size[0], size[1]);
        shrunk += board.count < sort_recipe_bottles(&recipe);
        assert_true(size[0] < size[1] || sort_fits(7, 4, area, &scale)); /* the puzzle of the day */
    }
    assert_true(shrunk > 0);
}

TEST(the_rules_agree_with_the_referee_wherever_play_goes)
{
    struct random random = {1};
    int poured = 0;
    for (int game = 0; game < 120; game++) {
        enum sort_rules rules = (enum sort_rules)(game % 2);
        int rung = 2 + game / 2 % (RUNGS - 2);
        struct deal deal = {{.rung = rung, .twists = sort_stage(rules, rung).twists},
                            .seed = (uint64_t)game};
        struct sort_board board = deal_for(rules, deal, (struct sort_player){0});
        struct referee referee = referee_for(position_of(&board).text, rules == RULES_MATCH);
        for (int try = 0; try < 1000; try++) {
            int from = random_below(&random, board.count);
            int to = random_below(&random, board.count);
            int units = sort_pour_size(&board, from, to);
            expect((units > 0) == referee_pour(&referee, from, to), "%d to %d on %s", from, to,
                   position_of(&board).text);
            if (units > 0)
                sort_transfer(&board, from, to, units);
            poured += units > 0;
        }
        struct sort_board read = {rules};
        assert_true(sort_parse(position_of(&board).text, &read, &(struct sort_letters){0},
                               &(struct buffer){0}));
        assert_memory_equal(&read, &board, sizeof(board));
    }
    assert_true(poured > 2000);
}

TEST(a_fault_in_a_twisted_board_is_named)
{
    static const char *const cases[][2] = {{"ab,ba:fog,", "bottle 1 has an unknown twist"},
                                           {"ab,ba:,", "unknown twist"},
                                           {"ab,ba:curtain,", "needs a colour"},
                                           {"ab,ba:flower=c,", "needs a colour"},
                                           {"aab,bba,:short=3", "fewer than 3"},
                                           {"aab:short=2,bba,", "at least 3"},
                                           {"ab:ice,ba,", "ice needs one sun"},
                                           {"ab:sun,ba,", "ice needs one sun"},
                                           {"ab:ice:sun,ba,", "two twists"},
                                           {"ab:hidden=1,ba,", "takes no value"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct buffer error = {0};
        assert_false(
            sort_parse(cases[i][0], &(struct sort_board){0}, &(struct sort_letters){0}, &error));
        expect(strstr(error.data, cases[i][1]), "%s: %s", cases[i][0], error.data);
        buffer_free(&error);
    }
}

TEST(colours_get_their_nearest_names_and_never_the_same)
{
    const char *names[MOST_COLOURS];
    colour_names((argb[]){RGB(0xee1111), RGB(0x0000ff), RGB(0xff0000), RGB(0x00ffff)}, 4, names);
    assert_string_equal(names[1], "say_colour.blue");
    assert_string_equal(names[2], "say_colour.red");
    assert_string_equal(names[3], "say_colour.turquoise");
    argb greys[MOST_COLOURS];
    for (int i = 0; i < MOST_COLOURS; i++)
        greys[i] = RGB(0x808080);
    colour_names(greys, MOST_COLOURS, names);
    for (int i = 0; i < MOST_COLOURS; i++)
        for (int other = 0; other < i; other++)
            assert_string_not_equal(names[i], names[other]);
}

RUN_TESTS(CASE(every_stage_has_its_twists_and_hints_win_it_in_the_fewest_moves),
          CASE(each_land_brings_one_twist_and_the_endless_stages_mix_them),
          CASE(a_lesson_is_tiny_and_cannot_be_won_with_its_twist_left_alone),
          CASE(any_twists_can_be_dealt_for_a_race_a_little_one_or_the_day),
          CASE(every_stage_fits_800x480_whole_and_a_smaller_seat_takes_fewer_colours),
          CASE(the_rules_agree_with_the_referee_wherever_play_goes),
          CASE(a_fault_in_a_twisted_board_is_named),
          CASE(colours_get_their_nearest_names_and_never_the_same))
