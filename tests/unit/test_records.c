/* Best scores, days, and their formats. */
#include "base/alloc.h"
#include "config/printing.h"
#include "options/overlay.h"
#include "records/format.h"
#include "records/report.h"
#include "unit/support/test_kiosk.h"

enum { SORT, MEMORY, TILES };

static struct saved saved;
static struct saved loaded;
static struct buffer text;

static enum parse_result parse_sealed(const char *lines)
{
    uint32_t hash = 2166136261u;
    for (const char *at = lines; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 16777619u;
    buffer_truncate(&text, 0);
    buffer_printf(&text, "%send %08x\n", lines, (unsigned)hash);
    return saved_parse(&loaded, text.data, (size_t)text.length);
}

static void parse_fixture(const char *name)
{
    struct phrase file = file_text("tests/fixtures", name);
    assert_int_equal(saved_parse(&loaded, file.text, strlen(file.text)), SAVED_GOOD);
}

static void configure(struct records *records, const char *ini)
{
    struct settings *settings = settings_from(ini);
    records_configure(records, settings);
    settings_destroy(settings);
}

static void assert_in_force(const struct records *records, const char *ini, const char *name,
                            const char *wanted)
{
    struct settings *file = settings_from(ini);
    struct settings *settings = settings_with_changes(file, &records_saved(records)->changes, NULL);
    struct setting_id id;
    assert_true(settings_find(settings, name, &id));
    g_autofree char *value = settings_text(settings, id);
    assert_string_equal(value, wanted);
    settings_destroy(settings);
    settings_destroy(file);
}

static void count_days(int first, int count, bool doubtful)
{
    for (int i = 0; i < count; i++)
        saved_add_day(&saved,
                      &(struct day){date_days_before(first, -i),
                                    doubtful,
                                    {9999, 86400, {9999, 9999, 9999}, {999, 999, 999}, 9999}},
                      1);
}

TEST(a_new_best_is_unsaved_and_a_worse_score_is_not)
{
    static const struct {
        int64_t moves;
        enum unsaved unsaved;
    } wins[] = {
        {9, UNSAVED_ROUTINE}, {9, UNSAVED_NOTHING}, {10, UNSAVED_NOTHING}, {8, UNSAVED_ROUTINE}};
    struct records *records = records_create(NULL);
    for (int i = 0; i < COUNT(wins); i++) {
        records_offer_best(records, &(struct best){SORT, LEVEL_EASY, {"any"}, wins[i].moves});
        assert_int_equal(records_unsaved(records), wins[i].unsaved);
        records_save(records, &text);
    }
    records_destroy(records);
}

TEST(every_setting_that_changes_a_game_gives_it_records_of_its_own)
{
    static const struct {
        int game;
        const char *ini;
    } changes[] = {{SORT, "[sort]\nrules = match"}, {SORT, "[sort]\ncolours = 8"},
                   {SORT, "[sort]\ncapacity = 5"},  {SORT, "[sort]\nspare = 3"},
                   {MEMORY, "[memory]\ncards = 6"}, {MEMORY, "[memory]\npictures = 7"},
                   {TILES, "[2048]\nsize = 5"},     {TILES, "[2048]\ntarget = 16"},
                   {TILES, "[2048]\nspawn = 2"},    {TILES, "[2048]\nfours = 0"},
                   {TILES, "[2048]\nundo = no"}};
    struct records *records = records_create(NULL);
    for (int i = -3; i < COUNT(changes); i++) {
        configure(records, i < 0 ? "" : changes[i].ini);
        struct best best = records_best(records, i < 0 ? i + 3 : changes[i].game, LEVEL_CUSTOM);
        assert_int_equal(best.score, 0);
        best.score = 100 + i;
        records_offer_best(records, &best);
    }
    for (int i = 0; i < COUNT(changes); i++) {
        configure(records, changes[i].ini);
        assert_int_equal(records_best(records, changes[i].game, LEVEL_CUSTOM).score, 100 + i);
    }
    records_destroy(records);
}

TEST(a_game_under_way_scores_under_the_rules_of_its_deal)
{
    struct virtual_clock clock = {start_kiosk("[2048]\nsize = 3", 320, 240, NULL)};
    run_commands(&clock, "open 2048");
    kiosk_reload(clock.kiosk, settings_from(""));
    run_commands(&clock, "swipe left;swipe up;swipe right;swipe down;swipe left;swipe up");
    assert_int_equal(records_best(kiosk_records(clock.kiosk), TILES, LEVEL_HARD).score, 0);
    kiosk_reload(clock.kiosk, settings_from("[2048]\nsize = 3"));
    assert_true(records_best(kiosk_records(clock.kiosk), TILES, LEVEL_HARD).score > 0);
    kiosk_destroy(clock.kiosk);
}

TEST(years_of_use_stay_bounded_and_read_back_whole)
{
    saved_clear(&saved);
    for (int i = 0; i < 3 * BESTS_KEPT; i++)
        saved_offer_best(&saved,
                         &(struct best){TILES, LEVEL_CUSTOM, rules_format("%d", i), 1 << 30});
    count_days(20990101, 1, false);
    count_days(20270101, 1500, false);
    assert_int_equal(saved.day_count, DAYS_KEPT);
    assert_int_equal(saved.days[DAYS_KEPT - 1].date, date_days_before(20270101, -1499));
    assert_string_equal(saved.bests[BESTS_KEPT - 1].rules.text, "599");
    saved_print(&saved, &text);
    assert_true(text.length < 48 * 1024);
    assert_int_equal(saved_parse(&loaded, text.data, (size_t)text.length), SAVED_GOOD);
    for (int i = 0; i < DAYS_KEPT; i++)
        assert_memory_equal(&loaded.days[i].usage, &saved.days[i].usage, sizeof(struct usage));
    assert_memory_equal(loaded.bests, saved.bests, sizeof(saved.bests));
}

TEST(a_wrong_clock_pushes_out_no_real_day)
{
    static const struct {
        int date;
        bool unset;
    } wrong[] = {{20230601}, {19700101}, {20250601}, {20280601, true}, {20990101, true}};
    for (int i = 0; i < 2 * COUNT(wrong); i++) {
        int real = i % 2 ? DAYS_KEPT : DAYS_KEPT - 10;
        saved_clear(&saved);
        count_days(20270101, real, false);
        count_days(wrong[i / 2].date, 30, wrong[i / 2].unset);
        /* The doubt outlives a restart. */
        saved_print(&saved, &text);
        assert_int_equal(saved_parse(&saved, text.data, (size_t)text.length), SAVED_GOOD);
        count_days(date_days_before(20270101, -real), DAYS_KEPT - real, false);
        assert_int_equal(saved.days[0].date, 20270101);
        assert_int_equal(saved.days[DAYS_KEPT - 1].date, 20280101);
    }
}

TEST(a_machine_whose_clock_is_never_set_keeps_its_latest_year)
{
    saved_clear(&saved);
    count_days(20270101, 400, true);
    assert_int_equal(saved.day_count, DAYS_KEPT);
    assert_int_equal(saved.days[DAYS_KEPT - 1].date, date_days_before(20270101, -399));
}

TEST(what_another_version_stored_is_kept_and_the_rest_is_used)
{
    static const char *const unknown[] = {"\nbest chess easy 12\n", "\nbest sort tiny 3 free\n",
                                          "\nchoice contrast 5 6\n", "\nweather %s fine\n",
                                          " sort 2 1 chess 9 8\n"};
    assert_int_equal(
        parse_sealed("puzzle-kiosk state 1\nbest chess easy 12\nbest sort tiny 3 free\n"
                     "choice contrast 5 6\nweather %s fine\nchoice volume 70 40\n"
                     "day 2027-01-04 3 60 chess 9 8 sort 2 1\n"),
        SAVED_GOOD);
    for (int round = 0; round < 2; round++) {
        struct records *records = records_create(&loaded);
        configure(records, "");
        assert_in_force(records, "", "sound.volume", "70");
        records_count(records, 20270104, false, &(struct usage){1});
        assert_int_equal(records_saved(records)->days[0].usage.visits, 4 + round);
        records_save(records, &text);
        for (int i = 0; i < COUNT(unknown); i++)
            expect(strstr(text.data, unknown[i]), "%s is not in %s", unknown[i], text.data);
        assert_int_equal(saved_parse(&loaded, text.data, (size_t)text.length), SAVED_GOOD);
        records_destroy(records);
    }
}

TEST(the_scores_of_format_1_go_to_the_rules_in_force)
{
    parse_fixture("state-1");
    struct records *records = records_create(&loaded);
    configure(records, "[2048]\nsize = 5");
    assert_int_equal(records_unsaved(records), UNSAVED_URGENT);
    records_save(records, &text);
    assert_string_equal(text.data, file_text("tests/fixtures", "state-3").text);
    records_destroy(records);
}

static void assert_loads_whole(const char *fixture)
{
    parse_fixture(fixture);
    struct records *records = records_create(&loaded);
    configure(records, "");
    assert_int_equal(records_best(records, SORT, LEVEL_EASY).score, 7);
    assert_int_equal(records_best(records, TILES, LEVEL_HARD).score, 0);
    configure(records, "[2048]\nsize = 5");
    assert_int_equal(records_best(records, TILES, LEVEL_HARD).score, 20480);
    assert_in_force(records, "", "display.brightness", "80");
    assert_in_force(records, "[display]\nbrightness = 50", "display.brightness", "50");
    assert_in_force(records, "", "input.calibration", "-1 0 1 0 1 0");
    assert_in_force(records, "[input]\ncalibration = ask", "input.calibration", "ask");
    assert_true(loaded.day_count == 2 && loaded.days[1].date == 20270105 &&
                loaded.days[0].usage.seconds == 5400 && loaded.days[0].usage.wins[MEMORY] == 9);
    records_destroy(records);
}

TEST(formats_2_and_3_load_whole)
{
    assert_loads_whole("state-2");
    assert_loads_whole("state-3");
}

TEST(a_calibration_of_format_2_stands_against_what_the_file_said)
{
    static const char *const files[][2] = {{"0 0 0 0 0 0 ask", "ask"},
                                           {"1 0 0.100000001 0 1 0", "1 0 0.1 0 1 0"}};
    for (int i = 0; i < COUNT(files); i++) {
        parse_sealed(
            phrase_format("puzzle-kiosk state 2\ncalibration 0 1.5 0 1 0 0.25 %s\n", files[i][0])
                .text);
        struct records *records = records_create(&loaded);
        assert_in_force(records, phrase_format("[input]\ncalibration = %s", files[i][1]).text,
                        "input.calibration", "0 1.5 0 1 0 0.25");
        records_destroy(records);
    }
}

TEST(a_days_rewards_hold_while_the_clock_shows_another_date)
{
    struct records *records = records_create(NULL);
    static const int dates[] = {20270104, 20270104, 20270105, 20190101};
    for (int i = 0; i < COUNT(dates); i++)
        records_count(records, dates[i], false, &(struct usage){.rewards = 1});
    records_offer_visit(records, 20270106, (struct ranked_visit){1, 5});
    assert_int_equal(records_today(records, 20270104).rewards, 2);
    records_count(records, 20270104, true, &(struct usage){.rewards = 1});
    assert_int_equal(records_today(records, 20270104).rewards, 3);
    records_destroy(records);
}

TEST(counts_on_an_unset_clock_stay_apart_from_the_real_ones_of_that_date)
{
    saved_clear(&saved);
    for (int i = 1; i <= 3; i++)
        saved_add_day(&saved, &(struct day){20270104, i != 2, {i, .rewards = i, .shares = {{i}}}},
                      1);
    saved_print(&saved, &text);
    assert_int_equal(saved_parse(&loaded, text.data, (size_t)text.length), SAVED_GOOD);
    buffer_truncate(&text, 0);
    report_print(&loaded, "A", &text);
    assert_string_equal(
        strchr(text.data, '\n'),
        "\n\"A\",2027-01-04,sort,2,0,0,0,0\r\n\"A\",2027-01-04,unknown,0,0,0,0,2\r\n"
        "\"A\",2027-01-04 (clock not set),sort,4,0,0,0,0\r\n"
        "\"A\",2027-01-04 (clock not set),unknown,0,0,0,0,4\r\n");
    assert_int_equal(saved_usage_on(&loaded, 20270104).visits, 6);
}

TEST(any_cut_or_changed_bit_is_damage_and_only_a_whole_file_is_newer)
{
    for (int format = 1; format <= SAVED_FORMAT; format++) {
        struct phrase file = file_text("tests/fixtures", phrase_format("state-%d", format).text);
        size_t size = strlen(file.text);
        for (size_t at = 0; at < size; at++) {
            assert_int_equal(saved_parse(&loaded, file.text, at), SAVED_DAMAGED);
            for (int bit = 0; bit < 8; bit++) {
                file.text[at] = (char)(file.text[at] ^ 1 << bit);
                assert_int_equal(saved_parse(&loaded, file.text, size), SAVED_DAMAGED);
                file.text[at] = (char)(file.text[at] ^ 1 << bit);
            }
        }
    }
    assert_int_equal(parse_sealed("puzzle-kiosk state 4\nanything\n"), SAVED_NEWER);
}

TEST(today_keeps_five_visits_in_order_and_each_animal_once)
{
    static const struct ranked_visit offers[] = {{0, 3}, {1, 9}, {2, 0}, {0, 12}, {3, 9},
                                                 {4, 1}, {5, 2}, {6, 1}, {7, 5},  {1, 4}};
    static const struct ranked_visit best[] = {{0, 12}, {1, 9}, {3, 9}, {7, 5}, {5, 2}};
    struct today today = {0};
    for (int i = 0; i < COUNT(offers); i++)
        today_offer(&today, offers[i]);
    assert_int_equal(today.count, COUNT(best));
    assert_memory_equal(today.best, best, sizeof(best));
}

TEST(vouchers_keep_their_order_and_their_limit_and_stay_redeemed)
{
    static struct vouchers own;
    static struct vouchers older;
    struct random random = random_stream(1, "codes");
    for (int i = 1; i <= VOUCHERS_KEPT + 5; i++) {
        int code = vouchers_new_code(&own, random);
        for (int kept = 0; kept < own.count && i % 100 == 0; kept++)
            assert_int_not_equal(own.items[kept].code, code);
        vouchers_put(&own, &(struct voucher){code, i, .is_redeemed = i == 10});
        /* Now and then it draws the same number twice. */
        if (i % 100 != 99)
            random_next(&random);
        if (i == 20)
            older = own;
    }
    older.items[9].is_redeemed = false;
    older.items[10].is_redeemed = true;
    vouchers_merge(&own, &older);
    assert_int_equal(own.count, VOUCHERS_KEPT);
    for (int i = 0; i < own.count; i++) {
        assert_int_equal(own.items[i].number, i + 6);
        assert_int_equal(own.items[i].is_redeemed, i + 6 == 10 || i + 6 == 11);
    }
}

TEST(today_and_rewards_are_stored_and_merge_with_what_was_found_late)
{
    assert_int_equal(parse_sealed("puzzle-kiosk state 2\nday 2027-01-04 1 9\nrewards 2027-01-04 "
                                  "2\ntoday 2027-01-04 2 owl 7 fox 3\n"),
                     SAVED_GOOD);
    struct records *records = records_create(NULL);
    records_offer_visit(records, 20270104, (struct ranked_visit){1, 5});
    records_count(records, 20270104, false, &(struct usage){.rewards = 1});
    records_keep_voucher(records, &(struct voucher){482913, .number = 1});
    assert_int_equal(records_unsaved(records), UNSAVED_AT_ONCE);
    records_merge(records, NULL, &loaded);
    records_save(records, &text);
    assert_non_null(strstr(
        text.data,
        "\nday 2027-01-04 1 9\nrewards 2027-01-04 3\ntoday 2027-01-04 3 owl 7 panda 5 fox 3\n"));

    records_reset_scores(records);
    assert_true(records_today(records, 20270104).count == 0 &&
                records_today(records, 20270104).rewards == 3);
    assert_int_equal(records_today(records, 20270105).rewards, 0);
    records_destroy(records);
}

TEST(changes_since_the_start_outlast_a_state_that_was_found_late)
{
    struct saved *base = NEW(struct saved);
    struct saved *found = NEW(struct saved);
    struct saved *now = NEW(struct saved);
    changes_put(&base->changes, &(struct change){.name = "sort.level"});
    changes_put(&found->changes, &(struct change){.name = "sort.level"});
    changes_put(&found->changes, &(struct change){.name = "kiosk.name"});
    now->changes.loaded = 2;
    saved_merge(now, base, found);
    assert_int_equal(now->changes.loaded, 2);
    assert_int_equal(now->changes.count, 1);
    assert_non_null(changes_find(&now->changes, "kiosk.name"));
    saved_destroy(base);
    saved_destroy(found);
    saved_destroy(now);
}

RUN_TESTS(CASE(changes_since_the_start_outlast_a_state_that_was_found_late),
          CASE(today_keeps_five_visits_in_order_and_each_animal_once),
          CASE(today_and_rewards_are_stored_and_merge_with_what_was_found_late),
          CASE(vouchers_keep_their_order_and_their_limit_and_stay_redeemed),
          CASE(a_new_best_is_unsaved_and_a_worse_score_is_not),
          CASE(every_setting_that_changes_a_game_gives_it_records_of_its_own),
          CASE(a_game_under_way_scores_under_the_rules_of_its_deal),
          CASE(years_of_use_stay_bounded_and_read_back_whole),
          CASE(a_wrong_clock_pushes_out_no_real_day),
          CASE(a_machine_whose_clock_is_never_set_keeps_its_latest_year),
          CASE(what_another_version_stored_is_kept_and_the_rest_is_used),
          CASE(the_scores_of_format_1_go_to_the_rules_in_force), CASE(formats_2_and_3_load_whole),
          CASE(a_calibration_of_format_2_stands_against_what_the_file_said),
          CASE(a_days_rewards_hold_while_the_clock_shows_another_date),
          CASE(counts_on_an_unset_clock_stay_apart_from_the_real_ones_of_that_date),
          CASE(any_cut_or_changed_bit_is_damage_and_only_a_whole_file_is_newer))
