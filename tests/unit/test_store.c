/* Saving, with each of its system calls failing or being the last. */
#include "platform/store.h"
#include "unit/support/test_kiosk.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

static enum { WORKS, DIES, FAILS_ONCE, STAYS_FULL } fate;
static int calls_left;
static struct buffer calls;
static int failing_reads;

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

int __real_file_read(const char *path, int limit, struct buffer *contents);
int __wrap_file_read(const char *path, int limit, struct buffer *contents);

int __wrap_file_read(const char *path, int limit, struct buffer *contents)
{
    if (failing_reads == 0 || !strstr(path, "/state") || access(path, F_OK) != 0)
        return __real_file_read(path, limit, contents);
    failing_reads--;
    return EIO;
}

/* Every write is a short one. */
ssize_t __wrap_write(int fd, const void *bytes, size_t size)
{
    return is_struck('w') ? -1 : __real_write(fd, bytes, size < 32 ? size : 32);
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

static void set_volume(struct kiosk *kiosk, int volume)
{
    run_commands(&(struct virtual_clock){kiosk}, phrase_format("set sound.volume=%d", volume).text);
}

static int volume_in(const struct saved *saved)
{
    return (int)strtol(changes_find(&saved->changes, "sound.volume")->value, NULL, 10);
}

static void save_volume(const char *folder, int volume)
{
    struct store *store = store_open(folder, NULL);
    struct kiosk *kiosk = start_kiosk("", 64, 64, store_loaded(store));
    set_volume(kiosk, volume);
    store_flush(store, kiosk_records(kiosk));
    kiosk_destroy(kiosk);
    store_close(store);
}

static int stored_volume(const char *folder)
{
    struct store *store = store_open(folder, NULL);
    int volume = store_loaded(store) ? volume_in(store_loaded(store)) : -1;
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
    set_volume(clock.kiosk, 70);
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
        set_volume(clock.kiosk, min_int(second, 90));
        store_update(store, kiosk_records(clock.kiosk), kiosk_now(clock.kiosk));
        virtual_clock_skip(&clock, SECOND);
        if (second % 30 == 0 && held_job) {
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

static void run_for(struct store *store, struct virtual_clock *clock, int minutes)
{
    for (int i = 0; i < 2 * minutes; i++) {
        store_update(store, kiosk_records(clock->kiosk), kiosk_now(clock->kiosk));
        virtual_clock_skip(clock, 30 * SECOND);
    }
}

TEST(damage_on_a_read_only_disk_is_set_aside_once_it_can_be_written)
{
    const char *folder = fresh_folder();
    save_volume(folder, 10);
    save_volume(folder, 20);
    put_file(folder, "state", "junk");
    capture_log();
    fate = STAYS_FULL;
    calls_left = 0;
    struct store *store = store_open(folder, NULL);
    struct virtual_clock clock = {start_kiosk("", 64, 64, store_loaded(store))};
    assert_int_equal(volume_in(records_saved(kiosk_records(clock.kiosk))), 10);
    set_volume(clock.kiosk, 30);
    run_for(store, &clock, 5);
    assert_true(store_is_failing(store));
    fate = WORKS;
    run_for(store, &clock, 5);
    assert_int_equal(log_lines("is damaged"), 1);
    assert_int_equal(stored_volume(folder), 30);
    assert_string_equal(file_text(folder, "state.damaged").text, "junk");
    kiosk_destroy(clock.kiosk);
    store_close(store);
}

/* Returns the visits that are stored afterwards. */
static int64_t visit_once(const char *folder, int read_errors, int minutes)
{
    failing_reads = read_errors;
    struct store *store = store_open(folder, NULL);
    struct virtual_clock clock = {start_kiosk("", 64, 64, store_loaded(store))};
    run_commands(&clock, "open sort");
    run_for(store, &clock, minutes);
    store_flush(store, kiosk_records(clock.kiosk));
    kiosk_destroy(clock.kiosk);
    store_close(store);
    failing_reads = 0;
    store = store_open(folder, NULL);
    int64_t visits = store_loaded(store)->days[0].usage.visits;
    store_close(store);
    return visits;
}

TEST(a_passing_read_error_loses_neither_the_stored_state_nor_the_new)
{
    const char *folder = fresh_folder();
    capture_log();
    visit_once(folder, 0, 0);
    for (int errors = 0; errors < 6; errors++) {
        save_volume(folder, 10 + errors);
        assert_int_equal(visit_once(folder, errors, errors > 2 ? 10 : 0), 2 + errors);
        assert_int_equal(stored_volume(folder), 10 + errors);
    }
    assert_int_equal(log_lines("damaged"), 0);
}

TEST(a_lasting_read_error_becomes_damage_so_that_saving_resumes)
{
    const char *folder = fresh_folder();
    capture_log();
    visit_once(folder, 0, 0);
    visit_once(folder, 0, 0);
    assert_int_equal(visit_once(folder, 1000, 5), 2);
    assert_int_equal(visit_once(folder, 1000, 40), 1);
    assert_int_equal(log_lines("state is damaged"), 1);
    assert_non_null(strstr(file_text(folder, "state.damaged").text, "day 2027-01-04 2 "));
}

RUN_TESTS(CASE(a_save_is_written_synced_renamed_and_its_folder_synced),
          CASE(a_death_or_a_failure_at_any_step_leaves_the_old_state_or_the_new),
          CASE(on_a_full_disk_play_goes_on_with_one_log_line_and_saving_resumes),
          CASE(saves_that_wait_their_turn_blame_no_disk_and_the_latest_state_arrives),
          CASE(an_hour_of_play_is_gathered_into_few_saves),
          CASE(damage_on_a_read_only_disk_is_set_aside_once_it_can_be_written),
          CASE(a_passing_read_error_loses_neither_the_stored_state_nor_the_new),
          CASE(a_lasting_read_error_becomes_damage_so_that_saving_resumes))
