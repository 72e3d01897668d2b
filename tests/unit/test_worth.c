/* What a win is worth. */
#include "seat/journey/worth.h"
#include "unit/support/test.h"

#define WON(stars, ...)                                                                            \
    {                                                                                              \
        stars, true, __VA_ARGS__                                                                   \
    }
#define TILES(stars, ...)                                                                          \
    {                                                                                              \
        stars, .has_running_score = true, __VA_ARGS__                                              \
    }

TEST(each_kind_of_win_has_its_worth)
{
    /* clang-format off */
    static const struct {
        const char *name;
        struct outcome outcome;
        struct worth worth; /* {visit, Today, reward}, keeps its score, is a record */
    } rows[] = {
        {"unfinished",        {0},                                        {{0, 0, 0}, false, false}},
        {"three stars",       WON(3, false),                              {{3, 3, 3}, true,  true}},
        {"two stars",         WON(2, false),                              {{2, 2, 2}, true,  true}},
        {"one star",          WON(1, false),                              {{1, 1, 0}, false, false}},
        {"hinted",            WON(2, .is_hinted = true),                  {{2, 0, 0}, false, false}},
        {"loaded",            WON(3, .is_loaded = true),                  {{3, 0, 0}, false, false}},
        {"two players",       WON(3, .is_shared = true),                  {{3, 3, 0}, false, false}},
        {"a race",            WON(3, .is_race = true),                    {{3, 3, 0}, false, false}},
        {"below the level",   WON(3, .is_below_level = true),             {{3, 3, 0}, false, false}},
        {"2048, no star",     TILES(0, .is_won = false),                  {{0, 0, 0}, true,  false}},
        {"2048, two stars",   TILES(2, .is_won = false),                  {{2, 2, 0}, true,  true}},
        {"2048, won",         TILES(3, .is_won = true),                   {{3, 3, 3}, true,  true}},
        {"2048, below",       TILES(3, .is_won = true, .is_below_level = true), {{3, 3, 0}, true, false}},
        {"2048, hinted",      TILES(3, .is_won = true, .is_hinted = true), {{3, 0, 0}, false, false}},
        {"2048, a race",      TILES(3, .is_won = true, .is_race = true),  {{3, 3, 0}, false, false}},
        {"2048, loaded",      TILES(3, .is_won = true, .is_loaded = true), {{3, 0, 0}, false, false}},
    };
    /* clang-format on */
    for (int i = 0; i < COUNT(rows); i++) {
        struct worth worth = worth_of(rows[i].outcome);
        struct worth wanted = rows[i].worth;
        expect(memcmp(&worth.stars, &wanted.stars, sizeof(worth.stars)) == 0 &&
                   worth.keeps_score == wanted.keeps_score && worth.is_record == wanted.is_record,
               "%s is worth {%d, %d, %d}, %d, %d", rows[i].name, worth.stars.visit,
               worth.stars.today, worth.stars.reward, worth.keeps_score, worth.is_record);
    }
}

TEST(a_stage_pays_only_what_it_adds_to_its_best)
{
    static const struct stars steps[][2] = {{{1, 0, 0}, {1, 0, 0}},
                                            {{2, 2, 2}, {1, 2, 2}},
                                            {{3, 3, 0}, {1, 1, 0}},
                                            {{1, 1, 0}, {0, 0, 0}},
                                            {{3, 3, 3}, {0, 0, 1}}};
    struct stars paid = {0};
    for (int i = 0; i < COUNT(steps); i++) {
        struct stars rise = stars_top_up(&paid, steps[i][0]);
        assert_memory_equal(&rise, &steps[i][1], sizeof(rise));
    }
}

RUN_TESTS(CASE(each_kind_of_win_has_its_worth), CASE(a_stage_pays_only_what_it_adds_to_its_best))
