/* Passports' codes, how they grow, and how they are stored. */
#include "records/format.h"
#include "records/records.h"
#include "unit/support/test.h"

static struct saved saved;
static struct saved other;
static struct buffer text;

/* With one sticker, and one stage of one game. */
static struct passport passport_with(struct passport_code code, int number)
{
    struct passport passport = {code, (enum age)(number % AGE_COUNT),
                                .progress.stickers = 1u << number % MOST_STICKERS};
    struct map_progress *map = &passport.progress.maps[number % game_count];
    *map = (struct map_progress){number % RUNGS + 1, .twists_met = 1u << number % 32};
    map->stars[number % RUNGS] = (uint8_t)(1 + number % 3);
    return passport;
}

/* Each from the same seed, as after as many restarts with one --seed. */
static void issue(struct passports *passports, int count)
{
    for (int i = 0; i < count; i++) {
        struct passport passport = passport_with(
            passports_new_code(passports, i % AVATAR_COUNT, random_stream((uint64_t)i / 4, "")), i);
        assert_true(passports_put(passports, &passport));
    }
}

static const struct passport *find(const struct saved *in, struct passport_code code)
{
    return passports_find(&in->passports, code, AVATAR_COUNT);
}

static void assert_same(const struct passport *found, struct passport wanted)
{
    assert_non_null(found);
    struct passport copy = *found;
    assert_memory_equal(&copy.code, &wanted.code, sizeof(wanted.code));
    assert_int_equal(copy.age, wanted.age);
    assert_false(progress_merge(&copy.progress, &wanted.progress));
    assert_false(progress_merge(&wanted.progress, &found->progress));
}

TEST(one_slip_never_enters_another_passport)
{
    saved_clear(&saved);
    issue(&saved.passports, PASSPORTS_KEPT);
    assert_int_equal(saved.passports.count, PASSPORTS_KEPT);
    for (int i = 0; i < PASSPORTS_KEPT; i += 7) {
        const struct passport *own = &saved.passports.items[i];
        for (int part = 0; part < CODE_PARTS; part++) {
            for (int choice = 0; choice < (part == 0 ? AVATAR_COUNT : CODE_PICTURES); choice++) {
                struct passport_code slip = own->code;
                slip.parts[part] = (uint8_t)choice;
                assert_ptr_equal(find(&saved, slip), choice == own->code.parts[part] ? own : NULL);
            }
        }
        const uint8_t *parts = own->code.parts;
        assert_null(find(&saved, (struct passport_code){{parts[0], parts[3], parts[2], parts[1]}}));
        assert_ptr_equal(passports_find(&saved.passports, own->code, 1), own);
    }
    assert_null(passports_find(&saved.passports, example_code, 1));
}

TEST(the_one_used_longest_ago_makes_room)
{
    saved_clear(&saved);
    issue(&saved.passports, PASSPORTS_KEPT);
    struct passport first = saved.passports.items[0];
    struct passport second = saved.passports.items[1];
    assert_false(passports_put(&saved.passports, &(struct passport){.code = first.code}));
    issue(&saved.passports, 1);
    assert_int_equal(saved.passports.count, PASSPORTS_KEPT);
    assert_same(find(&saved, first.code), first);
    assert_null(find(&saved, second.code));
}

TEST(a_full_store_is_read_back_in_its_order_and_leaves_room_in_the_file)
{
    saved_clear(&saved);
    issue(&saved.passports, PASSPORTS_KEPT);
    for (int i = 0; i < PASSPORTS_KEPT; i++)
        for (int game = 0; game < game_count && i % 50 > 0; game++)
            saved.passports.items[i].progress.maps[game].twists_met = UINT32_MAX;
    saved_print(&saved, &text);
    assert_in_range(text.length, 1, LARGEST_SAVED_FILE / 6);
    assert_int_equal(saved_parse(&other, text.data, (size_t)text.length), SAVED_GOOD);
    assert_int_equal(other.unknown_lines.length, 0);
    for (int i = 0; i < PASSPORTS_KEPT; i++)
        assert_same(&other.passports.items[i], saved.passports.items[i]);
}

TEST(two_with_one_code_lose_nothing_in_a_merge_or_a_load)
{
    for (int is_load = 0; is_load <= 1; is_load++) {
        saved_clear(&saved);
        saved_clear(&other);
        issue(&other.passports, PASSPORTS_KEPT);
        struct passport oldest = other.passports.items[0];
        struct passport next = other.passports.items[1];
        struct passport stranger = passport_with(example_code, 5);
        struct passport twin = passport_with(oldest.code, 7);
        passports_put(&saved.passports, &stranger);
        passports_put(&saved.passports, &twin);
        if (is_load)
            saved_restore(&saved, &other);
        else
            saved_merge(&saved, NULL, &other);
        assert_true(progress_merge(&twin.progress, &oldest.progress));
        assert_same(find(&saved, twin.code), twin);
        assert_same(find(&saved, stranger.code), stranger);
        assert_null(find(&saved, next.code));
        assert_same(&saved.passports.items[0], other.passports.items[2]);
    }
}

TEST(news_is_saved_at_once_only_when_it_shows)
{
    static const struct {
        int number;
        bool is_shown;
        enum unsaved unsaved;
    } steps[] = {{1, true, UNSAVED_AT_ONCE},
                 {1, true, UNSAVED_NOTHING},
                 {2, false, UNSAVED_ROUTINE},
                 {2, true, UNSAVED_AT_ONCE}};
    struct records *records = records_create(NULL);
    for (int i = 0; i < COUNT(steps); i++) {
        struct passport passport = passport_with(example_code, steps[i].number);
        records_keep_passport(records, &passport, steps[i].is_shown);
        assert_int_equal(records_unsaved(records), steps[i].unsaved);
        if (steps[i].is_shown)
            records_save(records, &text);
    }
    records_destroy(records);
}

RUN_TESTS(CASE(one_slip_never_enters_another_passport), CASE(the_one_used_longest_ago_makes_room),
          CASE(a_full_store_is_read_back_in_its_order_and_leaves_room_in_the_file),
          CASE(two_with_one_code_lose_nothing_in_a_merge_or_a_load),
          CASE(news_is_saved_at_once_only_when_it_shows))
