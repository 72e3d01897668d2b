#include "content/builtin_files.h"
#include "content/deck_file.h"
#include "content/deck_loader.h"
#include "games/memory/opponent.h"
#include "games/memory/view/fact_panel.h"
#include "games/memory/view/view.h"
#include "seat/layout.h"
#include "text/builtin_strings.h"
#include "ui/label.h"
#include "unit/support/test.h"

#include <stdio.h>

TEST(every_size_deals_whole_pairs_as_evenly_as_it_can)
{
    struct random random = {1};
    for (int cards = 4; cards <= MOST_CARDS; cards += 2) {
        for (int pictures = 2; pictures <= cards / 2; pictures++) {
            struct memory_table table = memory_deal(cards, pictures, 2, 1, &random);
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
        struct memory_table table = memory_deal(20, 4, 2, 1, &random);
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
    struct memory_table table = memory_deal(20, 10, 2, 2, &(struct random){seed});
    struct opponent opponent;
    opponent_start(&opponent, &table, false, forgetfulness, seed);
    while (memory_cards_left(&table) > 0) {
        for (int i = 0; i < 2; i++) {
            int card = opponent_choose(&opponent, table.up, i);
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

static const char *const builtin_decks[] = {"animals", "food", "vehicles", "sea", "meals"};

TEST(the_built_in_decks_have_no_fault_and_no_picture_twice)
{
    static const int counts[] = {26, 26, 26, 18, 12};
    for (int i = 0; i < COUNT(builtin_decks); i++) {
        struct deck *deck = deck_load_builtin(builtin_decks[i]);
        const struct embedded *ini = builtin_file_find("", deck->file);
        struct deck_file file = {0};
        struct faults faults = {0};
        deck_file_read_text(&file, deck->file, ini->bytes, embedded_size(*ini), &faults);
        assert_string_equal(buffer_text(&faults.lines), "");
        assert_int_equal(deck->count, counts[i]);
        assert_int_equal(deck->back != NULL, file.back != NULL);
        for (int a = 0; a < 2 * deck->count; a++) {
            const struct picture *picture = deck->pairs[a / 2].pictures[a % 2];
            assert_int_equal(picture != NULL, file.pairs[a / 2].pictures[a % 2] != NULL);
            for (int b = 0; picture && b < a; b++) {
                const struct picture *other = deck->pairs[b / 2].pictures[b % 2];
                assert_true(!other || other->identity != picture->identity);
            }
        }
        deck_file_free(&file);
        deck_release(deck);
    }
}

TEST(every_built_in_fact_is_in_every_language_and_in_the_fonts)
{
    struct typesetter type;
    typesetter_init(&type);
    struct deck *deck = deck_load_builtin("meals");
    struct language_list languages = {0};
    for (const struct builtin_strings *table; (table = builtin_strings_at(languages.count));)
        snprintf(languages.codes[languages.count++], sizeof(*languages.codes), "%s", table->code);
    for (int pair = 0; pair < deck->count; pair++) {
        const struct captions *captions = &deck->pairs[pair].captions;
        assert_int_equal(captions->count, languages.count);
        for (int i = 0; i < languages.count; i++)
            assert_ptr_equal(captions_in(captions, languages.codes[i]).fact,
                             captions->entries[i].words);
    }
    struct faults faults = {0};
    deck_check_captions(deck, &languages, &type, &faults);
    assert_string_equal(buffer_text(&faults.lines), "");
    deck_release(deck);
    typesetter_destroy(&type);
}

struct fact_audit {
    const char *where;
    struct caption caption;
    struct rect room;
    int lines;
};

static bool covers(struct rect outer, struct rect inner)
{
    outer = rect_inset(outer, -1);
    return rect_contains(outer, point_at(inner.x, inner.y)) &&
           rect_contains(outer, point_at(rect_right(inner), rect_bottom(inner)));
}

static void check_fact_line(void *context, const struct label_report *label)
{
    struct fact_audit *audit = context;
    audit->lines++;
    expect(!label->cut && label->size >= SMALLEST_TEXT && covers(audit->room, label->room) &&
               covers(label->room, label->taken),
           "%s: \"%s\" does not fit", audit->where, label->text);
}

/* On the board that the shell gives Memory at this size. */
static void check_facts(struct typesetter *type, int width, int height, int cards,
                        const struct deck *deck)
{
    struct ui_scale scale = ui_scale_for(width, height, 0, 0);
    struct rect area = layout_arrange(&scale, (struct layout_needs){0}).board.area;
    struct card_grid grid = grid_arrange(
        area, (struct grid_needs){cards, SHAPES_MIXED, 1, deck_longest_caption(deck)}, &scale);
    struct phrase where = phrase_format("%dx%d, %d cards", width, height, cards);
    expect(covers(area, grid.fact) && covers(area, grid.block), "%s: off the board", where.text);
    expect(grid.fact.x >= rect_right(grid.block) || grid.fact.y >= rect_bottom(grid.block),
           "%s: the fact covers cards", where.text);
    expect(min_float(grid.cards[0].w, grid.cards[0].h) + grid.gap >= SMALLEST_TARGET,
           "%s: the cards are too small", where.text);

    static struct canvas canvas;
    for (int i = 0; builtin_strings_at(i / deck->count); i++) {
        const struct strings strings = {.language = builtin_strings_at(i / deck->count)->code};
        struct fact_audit audit = {
            where.text, captions_in(&deck->pairs[i % deck->count].captions, strings.language),
            .room = grid.fact};
        typesetter_begin_frame(type, 0);
        canvas_begin(&canvas, width, height);
        draw_fact_panel(&(struct scene){&canvas, type, &strings, &scale,
                                        .colours = &(struct theme_colours){.paper = WHITE},
                                        .extras = {.on_label = check_fact_line, &audit}},
                        audit.caption, grid.fact, 1);
        assert_true(audit.lines > (audit.caption.name != NULL));
    }
}

TEST(facts_fit_beside_the_cards_at_every_size)
{
    static const int sizes[][2] = {{480, 320},   {800, 480},  {1024, 600},  {1366, 768},
                                   {1920, 1080}, {1920, 480}, {3840, 2160}, {720, 720}};
    struct deck *meals = deck_load_builtin("meals");
    struct deck *wordy = deck_create();
    struct buffer fact = {0};
    struct typesetter type;
    typesetter_init(&type);
    while (fact.length < LONGEST_FACT)
        buffer_add(&fact, "Badgers maintain underground burrows. ");
    buffer_truncate(&fact, LONGEST_FACT);
    struct deck_pair pair = {.line = 1};
    struct cell_place place = {"deck.ini", 1, 0};
    struct faults faults = {0};
    captions_add(&pair.captions, CAPTION_FACT, "", fact.data, place, &faults);
    captions_add(&pair.captions, CAPTION_NAME, "", "The badger of the Welsh hills", place, &faults);
    assert_int_equal(faults.count, 0);
    deck_add(wordy, pair);
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        for (int cards = 8; cards <= 24; cards += 4)
            check_facts(&type, sizes[i / 2][i % 2], sizes[i / 2][!(i % 2)], cards, meals);
        for (int cards = 2; cards <= 30; cards += 2)
            check_facts(&type, sizes[i / 2][i % 2], sizes[i / 2][!(i % 2)], cards, wordy);
    }
    typesetter_destroy(&type);
    buffer_free(&fact);
    deck_release(wordy);
    deck_release(meals);
}

TEST(there_is_room_for_bubbles_and_no_card_lies_in_it)
{
    static const int sizes[][2] = {{480, 320}, {1280, 720}, {1920, 480}, {720, 720}};
    for (int i = 0; i < 4 * COUNT(sizes); i++) {
        struct ui_scale scale = ui_scale_for(sizes[i / 4][i % 2], sizes[i / 4][!(i % 2)], 0, 0);
        struct rect area = layout_arrange(&scale, (struct layout_needs){0}).board.area;
        int players = 1 + i / 2 % 2;
        struct card_grid grid =
            grid_arrange(area, (struct grid_needs){20, .players = players}, &scale);
        assert_true(bubbles_arrange(&grid, players, 10, &scale).size > 0);
        for (int card = 0; card < 20; card++)
            for (int tray = 0; tray < players; tray++)
                assert_false(rect_contains(grid.trays[tray], rect_centre(grid.cards[card])));
    }
}

TEST(a_face_shows_within_200_ms_and_the_flip_ends_at_600)
{
    struct card_view card = {.returns_at = NEVER};
    card_turn(&card, true, 1000);
    assert_true(tween_at(&card.turn, 1200) > 0.75f);
    assert_true(tween_at(&card.turn, 1500) < 1);
    assert_int_equal(tween_end(&card.turn), 1600);
}

RUN_TESTS(CASE(every_size_deals_whole_pairs_as_evenly_as_it_can),
          CASE(every_picture_is_as_likely_in_every_place),
          CASE(the_opponent_has_only_luck_and_memory_and_cards_are_conserved),
          CASE(the_built_in_decks_have_no_fault_and_no_picture_twice),
          CASE(every_built_in_fact_is_in_every_language_and_in_the_fonts),
          CASE(facts_fit_beside_the_cards_at_every_size),
          CASE(there_is_room_for_bubbles_and_no_card_lies_in_it),
          CASE(a_face_shows_within_200_ms_and_the_flip_ends_at_600))
