#include "games/memory/opponent.h"
#include "games/memory/sprites.h"
#include "unit/support/test.h"

TEST(every_size_deals_whole_pairs_as_evenly_as_it_can)
{
    struct random random = {1};
    for (int cards = 4; cards <= MOST_CARDS; cards += 2) {
        for (int pictures = 2; pictures <= cards / 2; pictures++) {
            struct memory_table table = memory_deal(cards, pictures, 1, &random);
            int counts[MOST_PICTURES] = {0};
            for (int i = 0; i < cards; i++)
                counts[table.cards[i]]++;
            for (int picture = 0; picture < pictures; picture++) {
                assert_int_equal(counts[picture] % 2, 0);
                assert_in_range(counts[picture] / 2, cards / 2 / pictures,
                                divide_up(cards / 2, pictures));
            }
            assert_int_equal(memory_pictures_left(&table), pictures);
        }
    }
}

TEST(every_picture_is_as_likely_in_every_place)
{
    /* 60 degrees of freedom; chi-squared passes 100 once in a thousand. */
    int counts[20][4] = {{0}};
    struct random random = {2};
    const int expected = 5000;
    for (int deal = 0; deal < 4 * expected; deal++) {
        struct memory_table table = memory_deal(20, 4, 1, &random);
        for (int i = 0; i < 20; i++)
            counts[i][table.cards[i]]++;
    }
    double chi_squared = 0;
    for (int i = 0; i < 80; i++) {
        int surplus = counts[i / 4][i % 4] - expected;
        chi_squared += (double)surplus * surplus / expected;
    }
    assert_true(chi_squared < 100);
}

/* Returns the turns that the opponent takes to clear a table. */
static int play_out(uint64_t seed, int forgetfulness, bool *first_turn_lucky)
{
    struct memory_table table = memory_deal(20, 10, 2, &(struct random){seed});
    struct opponent opponent;
    opponent_start(&opponent, 20, forgetfulness, seed);
    while (memory_cards_left(&table) > 0) {
        for (int i = 0; i < 2; i++) {
            int card = opponent_choose(&opponent, i ? table.up[0] : NO_CARD);
            assert_true(card != NO_CARD && memory_can_turn(&table, card));
            memory_turn(&table, card);
            opponent_see(&opponent, card, table.cards[card]);
        }
        int player = table.player;
        bool paired = memory_settle(&table);
        assert_int_equal(table.player == player, paired);
        assert_int_equal(memory_cards_left(&table) + 2 * (table.pairs[0] + table.pairs[1]), 20);
        for (int i = 0; i < 2 && paired; i++)
            opponent_see(&opponent, table.up[i], GAP);
        opponent_end_turn(&opponent);
        *first_turn_lucky = table.turns == 1 ? paired : *first_turn_lucky;
    }
    return table.turns;
}

TEST(the_opponent_has_only_luck_and_memory_and_cards_are_conserved)
{
    int turns[3] = {0};
    int lucky_starts = 0;
    for (uint64_t seed = 0; seed < 1900; seed++) {
        bool lucky = false;
        for (int i = 0; i < 3; i++)
            turns[i] += play_out(seed, i * 25, &lucky);
        lucky_starts += lucky;
    }
    assert_in_range(lucky_starts, 70, 130);
    assert_near(turns[0] / 1900.0, 15.7, 0.4);
    assert_true(turns[1] > turns[0] * 1.2 && turns[2] > turns[1] * 1.2);
}

TEST(the_font_has_every_picture_of_every_deck_and_none_repeats)
{
    static const char *const names[] = {"animals", "food", "vehicles"};
    struct typesetter type;
    typesetter_init(&type);
    struct canvas canvas = {0};
    for (int i = 0; i < COUNT(names) * DECK_PICTURES; i++) {
        const uint32_t *pictures = builtin_deck_find(names[i / DECK_PICTURES])->pictures;
        canvas_begin(&canvas, 100, 100);
        assert_true(
            draw_pictograph(&canvas, &type, pictures[i % DECK_PICTURES], point_at(50, 50), 80));
        for (int earlier_one = 0; earlier_one < i % DECK_PICTURES; earlier_one++)
            assert_int_not_equal(pictures[earlier_one], pictures[i % DECK_PICTURES]);
    }
    canvas_free(&canvas);
    typesetter_destroy(&type);
}

RUN_TESTS(CASE(every_size_deals_whole_pairs_as_evenly_as_it_can),
          CASE(every_picture_is_as_likely_in_every_place),
          CASE(the_opponent_has_only_luck_and_memory_and_cards_are_conserved),
          CASE(the_font_has_every_picture_of_every_deck_and_none_repeats))
