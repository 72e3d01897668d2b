/* SEEDS=200 makes the sweep of the stages a long one. */
#include "content/deck_loader.h"
#include "games/memory/report.h"
#include "games/memory/stages.h"
#include "games/memory/twists/table.h"
#include "unit/support/memory_climbers.h"
#include "unit/support/test.h"

static struct memory_bench *bench;

static struct round *deal_with(unsigned twists, int sets, enum players players, uint64_t seed)
{
    struct twist_mix mix = twists_mix(twists);
    bench->host.is_slow = bench->host.is_covered = false;
    memory_bench_deal(bench, (struct deal){{.players = players}, .seed = seed},
                      (struct deal_plan){{sets * mix.set_size, sets}, mix}, 0);
    return &bench->round;
}

/* The one with that picture after `skip` others. */
static int card_of(int picture, int skip)
{
    for (int card = 0; card < bench->round.table.count; card++)
        if (bench->round.table.cards[card] == picture && skip-- == 0)
            return card;
    expect(false, "no card has picture %d", picture);
}

static void pick(int picture, int skip)
{
    round_pick(&bench->round, card_of(picture, skip));
}

static struct game_report report_now(void)
{
    struct game_report report;
    memory_report(&bench->round, &report);
    return report;
}

static int shown_count(void)
{
    return __builtin_popcountll(bench->round.glimpse.shown);
}

TEST(a_peek_shows_every_card_for_a_while_and_costs_no_turn)
{
    struct round *round = deal_with(TWIST_PEEK, 4, PLAYERS_ONE, 1);
    memory_bench_wait(bench, 1500);
    assert_int_equal(shown_count(), 8);
    assert_int_equal(round_coach(round, (struct action[MOST_COACHED]){0}), 0);
    memory_bench_wait(bench, 2500);
    assert_int_equal(shown_count(), 8);
    memory_bench_wait(bench, 1000);
    assert_int_equal(shown_count() + round->table.turns, 0);
    for (int card = 0; card < 8; card++)
        assert_true(round->view.cards[card].returns_at != NEVER);
}

TEST(a_peek_waits_while_the_board_is_covered_and_then_has_all_its_time)
{
    for (msec covered_at = 0; covered_at <= 4000; covered_at += 2000) {
        deal_with(TWIST_PEEK, 4, PLAYERS_ONE, 1);
        memory_bench_wait(bench, covered_at);
        bench->host.is_covered = true;
        memory_bench_wait(bench, 60000);
        assert_int_equal(shown_count(), 0);
        bench->host.is_covered = false;
        memory_bench_wait(bench, 4000);
        assert_int_equal(shown_count(), 8);
    }
}

TEST(a_tap_ends_a_peek_and_chooses_its_card_unless_it_came_too_soon)
{
    for (msec tap_at = 0; tap_at <= 2000; tap_at += 1000) {
        struct round *round = deal_with(TWIST_PEEK, 4, PLAYERS_ONE, 1);
        memory_bench_wait(bench, tap_at);
        round_pick(round, 5);
        memory_bench_wait(bench, 1500);
        assert_int_equal(shown_count(), tap_at < 2000 ? 7 : 0);
        memory_bench_wait(bench, 9000);
        assert_true(round_is_face_up(round, 5) && round->view.cards[5].returns_at == NEVER);
    }
}

TEST(for_a_slow_player_a_peek_and_a_miss_last_until_the_next_choice)
{
    struct round *round = deal_with(TWIST_PEEK, 4, PLAYERS_ONE, 1);
    bench->host.is_slow = true;
    memory_bench_wait(bench, 60000);
    assert_int_equal(shown_count(), 8);
    pick(0, 0);
    assert_int_equal(shown_count(), 0);
    pick(1, 0);
    memory_bench_wait(bench, 60000);
    assert_true(round_is_face_up(round, card_of(0, 0)) && round_is_face_up(round, card_of(1, 0)));
    assert_true(round->view.cards[card_of(0, 0)].returns_at == NEVER && !report_now().thinking);
    pick(1, 0);
    assert_true(round_up_count(round) == 1 && round_is_face_up(round, card_of(1, 0)));
    assert_true(round->view.cards[card_of(0, 0)].returns_at != NEVER);
    assert_true(round->view.cards[card_of(1, 0)].returns_at == NEVER);
}

TEST(fireflies_light_the_cards_beside_a_match_and_a_miss_has_none)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct round *round = deal_with(TWIST_FIREFLIES, 8, PLAYERS_ONE, seed);
        const int pair[] = {card_of(0, 0), card_of(0, 1)};
        uint64_t beside = 0;
        assert_int_equal(grid_row_of(&round->view.grid, 15), 3);
        for (int i = 0; i < 32; i++)
            if (abs(i / 2 % 4 - pair[i % 2] % 4) + abs(i / 2 / 4 - pair[i % 2] / 4) == 1)
                beside |= card_bit(i / 2);
        pick(0, 0);
        pick(1, 0);
        memory_bench_wait(bench, 1500);
        assert_int_equal(shown_count(), 0);
        pick(0, 0);
        pick(0, 1);
        memory_bench_wait(bench, 1600);
        assert_int_equal(round->glimpse.shown, beside & ~card_bit(pair[0]) & ~card_bit(pair[1]));
        int lit = shown_count();
        round_pick(round, __builtin_ctzll(round->glimpse.shown));
        assert_int_equal(shown_count(), lit - 1);
        memory_bench_wait(bench, 4000);
        assert_int_equal(shown_count(), 0);
    }
}

TEST(the_cards_that_miss_change_places_with_their_faces_and_no_others_move)
{
    struct round *round = deal_with(TWIST_SWAP | TWIST_SHADOWS, 6, PLAYERS_ONE, 3);
    const struct memory_table old = round->table;
    for (int a = 0; a < 12; a++) {
        int b = card_of((old.cards[a] + 1) % 6, 0);
        for (int times = 1; times <= 2; times++) {
            round_pick(round, a);
            round_pick(round, b);
            memory_bench_wait(bench, 2000);
            for (int card = 0; card < 12; card++) {
                int from = times == 2 ? card : card == a ? b : card == b ? a : card;
                int belief = round->opponent.beliefs[card];
                assert_true(round->table.cards[card] == old.cards[from] &&
                            round->table.faces[card] == old.faces[from]);
                assert_true(round->view.cards[card].picture == old.cards[from] &&
                            round->view.cards[card].side == old.faces[from]);
                assert_true((belief == UNSEEN || belief == old.cards[from]) &&
                            round->opponent.backs[card] == old.faces[from]);
            }
        }
    }
}

TEST(a_triple_needs_all_three_and_a_turn_ends_at_the_first_card_that_differs)
{
    struct round *round = deal_with(TWIST_TRIPLES, 3, PLAYERS_TWO, 1);
    pick(0, 0);
    pick(1, 0);
    memory_bench_wait(bench, 2000);
    assert_true(round->table.turns == 1 && round->table.player == 1 && round->table.up_count == 0);
    pick(0, 0);
    pick(0, 1);
    memory_bench_wait(bench, 9000);
    assert_true(round->table.turns == 1 && round->table.up_count == 2);
    pick(1, 0);
    memory_bench_wait(bench, 2000);
    assert_true(round->table.turns == 2 && memory_cards_left(&round->table) == 9);
    for (int i = 0; i < 3; i++)
        pick(2, i);
    memory_bench_wait(bench, 2000);
    assert_true(round->table.pairs[0] == 1 && round->table.player == 0);
    assert_int_equal(memory_cards_left(&round->table), 6);
}

TEST(each_set_has_each_of_its_faces_once_and_in_any_order)
{
    static const struct {
        unsigned twists;
        int counts[LARGEST_SET];
    } mixes[] = {{TWIST_SHADOWS, {1, 1, 0}},
                 {TWIST_DOTS, {1, 1, 0}},
                 {TWIST_DOTS | TWIST_SUMS, {0, 1, 1}},
                 {TWIST_SHADOWS | TWIST_TRIPLES, {2, 1, 0}},
                 {TWIST_DOTS | TWIST_SUMS | TWIST_TRIPLES, {1, 1, 1}}};
    for (int mix = 0; mix < COUNT(mixes); mix++) {
        unsigned first_faces = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            const struct memory_table *table =
                &deal_with(mixes[mix].twists, 5, PLAYERS_ONE, seed)->table;
            int counts[5][LARGEST_SET] = {0};
            for (int card = 0; card < table->count; card++)
                counts[table->cards[card]][table->faces[card]]++;
            for (int set = 0; set < 5; set++)
                assert_memory_equal(counts[set], mixes[mix].counts, sizeof(*counts));
            first_faces |= 1u << table->faces[0];
        }
        assert_true(__builtin_popcount(first_faces) >= 2);
    }
}

/* The share of two silhouettes that lies in both. */
static float overlap(const struct image *a, const struct image *b)
{
    int both = 0;
    int either = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        int covers = (int)(image_row(a, i / a->width)[i % a->width] >> 31) +
                     (int)(image_row(b, i / a->width)[i % a->width] >> 31);
        both += covers == 2;
        either += covers > 0;
    }
    return (float)both / (float)either;
}

static void paint_shadow(const struct picture *picture, struct image *image)
{
    struct offscreen offscreen = {0};
    offscreen_begin(&offscreen, 32, 32);
    offscreen_silhouette(&offscreen, picture, 32, BLACK);
    source_fill(offscreen.sources, NULL);
    *image = offscreen.sources->scaled;
    assert_true(image->width == 32 && image->height == 32);
    offscreen_free(&offscreen);
}

TEST(no_two_shadows_of_a_deal_are_alike)
{
    static const char *const decks[] = {"animals", "food", "vehicles", "sea"};
    struct twist_mix mix = twists_mix(TWIST_SHADOWS);
    for (int i = 0; i < COUNT(decks); i++) {
        struct deck *deck = deck_load_builtin(decks[i]);
        struct image shadows[MOST_PICTURES] = {0};
        int count = 0;
        dealt_deck_use(&bench->round.deck, deck);
        const struct dealt_deck *dealt =
            &deal_with(TWIST_SHADOWS, mix.most_sets, PLAYERS_ONE, 1)->deck;
        for (; mix.items[0]->likes(dealt_deck_pair(dealt, count)->pictures[0]); count++) {
            const struct picture *picture = dealt_deck_pair(dealt, count)->pictures[0];
            paint_shadow(picture, &shadows[count]);
            for (int other = 0; other < count; other++)
                expect(overlap(&shadows[count], &shadows[other]) < 0.8f, "%s is like %s: %.2f",
                       picture->name, dealt_deck_pair(dealt, other)->pictures[0]->name,
                       (double)overlap(&shadows[count], &shadows[other]));
        }
        assert_true(count >= mix.most_sets);
        while (count-- > 0)
            image_free(&shadows[count]);
        deck_release(deck);
    }
    dealt_deck_use(&bench->round.deck, NULL);
}

static void assert_is_won(struct deal deal)
{
    struct deal_plan plan = memory_bench_plan(bench, deal);
    memory_bench_play(bench, deal, plan, STRONG);
    struct game_report report = report_now();
    expect(report.status == STATUS_WON && report.twists == deal.choice.twists,
           "rung %d with twists %x and seed %d", deal.choice.rung, deal.choice.twists,
           (int)deal.seed);
}

TEST(every_stage_is_won_with_any_of_its_twists_alone_in_a_race_and_against_the_robot)
{
    const char *asked = getenv("SEEDS");
    int seeds = asked ? (int)strtol(asked, NULL, 10) : 1;
    for (int i = 0; i < 2 * RUNGS * seeds; i++) {
        int rung = i % (2 * RUNGS);
        unsigned all = memory_stage_at(rung).stage.twists;
        assert_int_equal(all != 0, rung >= 2);
        for (unsigned twists = all; twists; twists = (twists - 1) & all)
            assert_is_won((struct deal){{.rung = rung, .twists = twists}, .seed = (uint64_t)i});
        assert_is_won((struct deal){{.players = PLAYERS_KIOSK, .rung = rung, .twists = all},
                                    .seed = (uint64_t)i});
        assert_is_won((struct deal){{.rung = i % 11, .twists = all, .is_warm_up = i % 11 == 0},
                                    .seed = (uint64_t)i,
                                    .race = true});
    }
}

TEST(every_stage_has_its_whole_size_and_pattern_at_800x480_and_fewer_cards_on_a_small_seat)
{
    const struct rect usual = bench->host.area;
    for (int rung = 2; rung < 3 * RUNGS; rung++) {
        struct memory_stage stage = memory_stage_at(rung);
        struct deal deal = {{.rung = rung, .twists = stage.stage.twists}};
        struct deal_plan plan = memory_bench_plan(bench, deal);
        memory_bench_deal(bench, deal, plan, 0);
        const struct card_grid *grid = &bench->round.view.grid;
        assert_int_equal(plan.size.cards, stage.cards);
        assert_int_equal(grid->jewel_count > 0, rung % RUNGS_A_LAND == RUNGS_A_LAND - 1);
        assert_true(!plan.pattern ||
                    pattern_find(plan.pattern, 'X', (struct point[MOST_CARDS]){0}) == stage.cards);
        assert_true(min_float(grid->cards[0].w, grid->cards[0].h) + grid->gap >= 72);

        bench->host.area = rect_at(0, 0, 260, 190);
        int fewer = memory_bench_plan(bench, deal).size.cards;
        assert_in_range(fewer, 8, min_int(stage.cards, 12));
        bench->host.area = usual;
    }
}

TEST(a_lesson_is_tiny_and_gives_two_stars_however_it_goes)
{
    for (int i = 0; i < TWIST_COUNT; i++) {
        struct deal deal = {{.rung = 40, .twists = 1u << i, .is_lesson = true}};
        memory_bench_deal(bench, deal, memory_bench_plan(bench, deal), 0);
        assert_in_range(bench->round.table.count, 4, 6);
        for (int turn = 0; turn < 80; turn++) {
            pick(0, 0);
            pick(1, 0);
            memory_bench_wait(bench, 2000);
        }
        assert_true(report_now().moves == 80 && report_now().stars == 2);
    }
}

static float mean_stars(struct deal_plan plan, enum climber climber)
{
    const int deals = 40;
    int stars = 0;
    for (int seed = 0; seed < deals; seed++) {
        memory_bench_play(bench, (struct deal){.seed = (uint64_t)seed}, plan, climber);
        stars += report_now().stars;
    }
    return (float)stars / (float)deals;
}

TEST(a_twist_gives_each_player_about_the_stars_of_a_plain_deal_with_as_many_sets)
{
    for (int i = 0; i < TWIST_COUNT * CLIMBERS; i++) {
        struct twist_mix mix = twists_mix(1u << i / CLIMBERS);
        enum climber climber = (enum climber)(i % CLIMBERS);
        float plain = mean_stars((struct deal_plan){{12, 6}, twists_mix(0)}, climber);
        float twisted = mean_stars((struct deal_plan){{6 * mix.set_size, 6}, mix}, climber);
        expect(fabsf(twisted - plain) <= 0.35f, "%s gives climber %d %.2f stars, not %.2f",
               mix.items[0]->twist.name, climber, (double)twisted, (double)plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_peek_shows_every_card_for_a_while_and_costs_no_turn),
        CASE(a_peek_waits_while_the_board_is_covered_and_then_has_all_its_time),
        CASE(a_tap_ends_a_peek_and_chooses_its_card_unless_it_came_too_soon),
        CASE(for_a_slow_player_a_peek_and_a_miss_last_until_the_next_choice),
        CASE(fireflies_light_the_cards_beside_a_match_and_a_miss_has_none),
        CASE(the_cards_that_miss_change_places_with_their_faces_and_no_others_move),
        CASE(a_triple_needs_all_three_and_a_turn_ends_at_the_first_card_that_differs),
        CASE(each_set_has_each_of_its_faces_once_and_in_any_order),
        CASE(no_two_shadows_of_a_deal_are_alike),
        CASE(every_stage_is_won_with_any_of_its_twists_alone_in_a_race_and_against_the_robot),
        CASE(every_stage_has_its_whole_size_and_pattern_at_800x480_and_fewer_cards_on_a_small_seat),
        CASE(a_lesson_is_tiny_and_gives_two_stars_however_it_goes),
        CASE(a_twist_gives_each_player_about_the_stars_of_a_plain_deal_with_as_many_sets)};
    bench = memory_bench_create();
    int failures = cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
    memory_bench_destroy(bench);
    return failures;
}
