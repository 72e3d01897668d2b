/* Saving, with each of its system calls failing or being the last. */
#include "platform/store.h"
#include "unit/support/test_kiosk.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

static enum { WORKS, DIES, FAILS_ONCE, STAYS_FULL } fate;
static int calls_left;
static struct buffer calls;

static bool is_struck(char call)
{
    buffer_append(&calls, &call, 1);
    if (fate == WORKS || calls_left-- > 0)
        return false;
    if (fate == DIES)
        _exit(0);
    fate = fate == FAILS_ONCE ? WORKS : fate;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
ssize_t __real_write(int fd, const void *bytes, size_t size);
ssize_t __wrap_write(int fd, const void *bytes, size_t size);
int __wrap_fsync(int fd);
int __real_renameat(int from_folder, const char *from, int to_folder, const char *to);
int __wrap_renameat(int from_folder, const char *from, int to_folder, const char *to);

/* Every write is a short one. */
ssize_t __wrap_write(int fd, const void *bytes, size_t size)
{
    return is_struck('w') ? -1 : __real_write(fd, bytes, size < 24 ? size : 24);
}

int __wrap_fsync(int fd)
{
    return fd < 0 || is_struck('s') ? -1 : 0;
}

int __wrap_renameat(int from_folder, const char *from, int to_folder, const char *to)
{
    return is_struck('r') ? -1 : __real_renameat(from_folder, from, to_folder, to);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void save_volume(const char *folder, int volume)
{
    struct store *store = store_open(folder, NULL);
    struct kiosk *kiosk = start_kiosk("", 64, 64, store_loaded(store));
    records_choose(kiosk_records(kiosk), CHOICE_VOLUME, volume);
    store_flush(store, kiosk_records(kiosk));
    kiosk_destroy(kiosk);
    store_close(store);
}

static int stored_volume(const char *folder)
{
    struct store *store = store_open(folder, NULL);
    int volume = store_loaded(store) ? store_loaded(store)->choices[CHOICE_VOLUME].value : -1;
    store_close(store);
    return volume;
}

TEST(a_save_is_written_synced_renamed_and_its_folder_synced)
{
    buffer_truncate(&calls, 0);
    save_volume(fresh_folder(), 10);
    assert_string_equal(calls.data, "wwwsrrs");
}

TEST(a_death_or_a_failure_at_any_step_leaves_the_old_state_or_the_new)
{
    capture_log();
    for (int trial = 0; trial < 14; trial++) {
        const char *folder = fresh_folder();
        save_volume(folder, 10);
        save_volume(folder, 20);
        calls_left = trial / 2;
        if (trial % 2) {
            fate = FAILS_ONCE;
            save_volume(folder, 30);
        } else if (fork() == 0) {
            fate = DIES;
            save_volume(folder, 30);
            _exit(1);
        } else {
            int status;
            assert_true(wait(&status) > 0 && status == 0);
        }
        assert_int_equal(stored_volume(folder), trial / 2 < 6 ? 20 : 30);
        save_volume(folder, 40);
        assert_int_equal(stored_volume(folder), 40);
    }
    assert_int_equal(log_lines("damaged"), 0);
}

TEST(on_a_full_disk_play_goes_on_with_one_log_line_and_saving_resumes)
{
    const char *folder = fresh_folder();
    struct store *store = store_open(folder, NULL);
    struct virtual_clock clock = {start_kiosk("", 64, 64, NULL)};
    capture_log();
    fate = STAYS_FULL;
    calls_left = 0;
    records_choose(kiosk_records(clock.kiosk), CHOICE_VOLUME, 70);
    for (int minute = 0; minute < 30; minute++) {
        fate = minute < 20 ? fate : WORKS;
        store_update(store, kiosk_records(clock.kiosk), kiosk_now(clock.kiosk));
        virtual_clock_skip(&clock, MINUTE);
        assert_true(store_is_failing(store) || minute < 1 || minute >= 20);
    }
    assert_false(store_is_failing(store));
    assert_int_equal(log_lines("cannot save"), 1);
    assert_int_equal(stored_volume(folder), 70);
    kiosk_destroy(clock.kiosk);
    store_close(store);
}

static struct job *held_job;

static void hold(struct job_runner *runner, struct job *job)
{
    (void)runner;
    assert_null(held_job);
    held_job = job;
}

TEST(saves_that_wait_their_turn_blame_no_disk_and_the_latest_state_arrives)
{
    const char *folder = fresh_folder();
    struct store *store = store_open(folder, &(struct job_runner){hold});
    struct virtual_clock clock = {start_kiosk("", 64, 64, NULL)};
    capture_log();
    for (int second = 1; second <= 180; second++) {
        records_choose(kiosk_records(clock.kiosk), CHOICE_VOLUME, min_int(second, 90));
        store_update(store, kiosk_records(clock.kiosk), kiosk_now(clock.kiosk));
        virtual_clock_skip(&clock, SECOND);
        if (second % 30 == 0) {
            job_submit(NULL, held_job);
            held_job = NULL;
        }
    }
    assert_int_equal(log_lines("state:"), 0);
    assert_int_equal(stored_volume(folder), 90);
    kiosk_destroy(clock.kiosk);
    store_close(store);
}

TEST(an_hour_of_play_is_gathered_into_few_saves)
{
    struct store *store = store_open(fresh_folder(), NULL);
    struct virtual_clock clock = {start_kiosk("", 320, 240, NULL)};
    buffer_truncate(&calls, 0);
    for (int second = 0; second < 3600; second++) {
        run_commands(&clock, "open sort;skip 1000");
        store_update(store, kiosk_records(clock.kiosk), kiosk_now(clock.kiosk));
    }
    int saves = 0;
    for (const char *at = calls.data; (at = strstr(at, "rr")); at += 2)
        saves++;
    assert_in_range(saves, 25, 31);
    kiosk_destroy(clock.kiosk);
    store_close(store);
}

TEST(a_new_best_is_unsaved_and_a_worse_score_is_not)
{
    struct records *records = records_create(NULL);
    struct buffer text = {0};
    static const struct {
        int64_t moves;
        enum unsaved unsaved;
    } wins[] = {
        {9, UNSAVED_ROUTINE}, {9, UNSAVED_NOTHING}, {10, UNSAVED_NOTHING}, {8, UNSAVED_ROUTINE}};
    for (int i = 0; i < COUNT(wins); i++) {
        records_offer_score(records, 0, LEVEL_EASY, wins[i].moves);
        assert_int_equal(records_unsaved(records), wins[i].unsaved);
        records_save(records, &text);
    }
    buffer_free(&text);
    records_destroy(records);
}

static struct saved saved;
static struct saved loaded;

TEST(years_of_use_stay_bounded_and_read_back_whole)
{
    saved.best[2][LEVEL_CUSTOM] = 1 << 30;
    saved.calibrated = true;
    saved.calibration = (struct transform){-1.0123456f, 1e-7f, 0.25f, 0.98f, 1, -0.01f};
    saved_usage_on(&saved, 20990101)->visits = 1;
    for (int day = 0; day < 1500; day++) {
        struct usage *usage = saved_usage_on(&saved, date_days_before(20270101, -day));
        *usage = (struct usage){9999, 86400, {9999, 9999, 9999}, {999, 999, 999}};
    }
    assert_int_equal(saved.day_count, DAYS_KEPT);
    assert_int_equal(saved.days[DAYS_KEPT - 1].date, date_days_before(20270101, -1499));
    struct buffer text = {0};
    saved_print(&saved, &text);
    assert_true(text.length < 32 * 1024);
    assert_int_equal(saved_parse(&loaded, text.data, (size_t)text.length), SAVED_GOOD);
    assert_memory_equal(loaded.days, saved.days, sizeof(saved.days));
    assert_memory_equal(loaded.best, saved.best, sizeof(saved.best));
    assert_memory_equal(&loaded.calibration, &saved.calibration, sizeof(saved.calibration));
    buffer_free(&text);
}

TEST(the_first_format_loads_whole_and_any_damage_to_it_is_noticed)
{
    struct phrase text = file_text("tests/fixtures", "state-1");
    size_t size = strlen(text.text);
    assert_int_equal(saved_parse(&loaded, text.text, size), SAVED_GOOD);
    assert_int_equal(loaded.best[0][LEVEL_EASY], 7);
    assert_int_equal(loaded.best[2][LEVEL_HARD], 20480);
    assert_true(loaded.choices[CHOICE_BRIGHTNESS].value == 80 &&
                loaded.choices[CHOICE_BRIGHTNESS].in_file == 100);
    assert_true(loaded.calibrated && loaded.calibration.xx == -1 && loaded.calibration.x == 1);
    assert_true(loaded.day_count == 2 && loaded.days[1].date == 20270105 &&
                loaded.days[0].usage.seconds == 5400 && loaded.days[0].usage.wins[1] == 9);

    for (size_t at = 0; at < size; at++) {
        assert_int_equal(saved_parse(&loaded, text.text, at), SAVED_DAMAGED);
        text.text[at] ^= 1;
        assert_int_not_equal(saved_parse(&loaded, text.text, size), SAVED_GOOD);
        text.text[at] ^= 1;
    }
}

RUN_TESTS(CASE(a_save_is_written_synced_renamed_and_its_folder_synced),
          CASE(a_death_or_a_failure_at_any_step_leaves_the_old_state_or_the_new),
          CASE(on_a_full_disk_play_goes_on_with_one_log_line_and_saving_resumes),
          CASE(saves_that_wait_their_turn_blame_no_disk_and_the_latest_state_arrives),
          CASE(an_hour_of_play_is_gathered_into_few_saves),
          CASE(a_new_best_is_unsaved_and_a_worse_score_is_not),
          CASE(years_of_use_stay_bounded_and_read_back_whole),
          CASE(the_first_format_loads_whole_and_any_damage_to_it_is_noticed))
