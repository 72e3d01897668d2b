#include "platform/store.h"

#include "base/alloc.h"
#include "base/log.h"
#include "base/message.h"
#include "platform/state_files.h"

#include <stdlib.h>
#include <string.h>

/* Routine saves are spaced out to spare SD cards; a power cut loses that much play at most. */
enum { URGENT_DELAY = SECOND, ROUTINE_DELAY = 5 * SECOND, ROUTINE_SPACING = 2 * MINUTE };
enum { SLOW_SAVE = 5 * SECOND, MOST_REREADS = 10 };

struct store {
    struct job job;
    char *folder;
    struct job_runner *runner;
    struct state_search search; /* nothing is saved while it has an error or a newer file */
    int rereads;
    bool busy, failing, was_slow;
    bool has_saved, owes_save;
    bool saves_change;   /* the job has something that was to be saved at once */
    atomic_bool working; /* the runner has begun the job */
    msec due_at, saved_at, slow_at;

    /* The job's. */
    struct records *records;
    struct buffer text;
    struct state_search reread;
    int error;
};

static void report_search(struct store *store)
{
    if (store->search.newer)
        log_trouble(WORDED("staff.not_saving"),
                    "state: the state in %s is from a newer version, so it is left alone and "
                    "nothing will be saved; upgrade the program, or move the file away",
                    store->folder);
    else if (store->search.error)
        log_trouble(WORDED("staff.not_saving"),
                    "state: cannot read the state in %s (%s); it is left alone, and saving resumes "
                    "once it can be read",
                    store->folder, strerror(store->search.error));
    state_files_set_aside(store->folder, &store->search);
}

struct store *store_open(const char *folder, struct job_runner *runner)
{
    struct store *store = NEW(struct store);
    *store = (struct store){.runner = runner, .due_at = NEVER, .saved_at = LONG_AGO};
    if (folder) {
        store->folder = alloc_string(folder);
        store->search = state_files_read(folder, false);
        report_search(store);
    }
    return store;
}

void store_close(struct store *store)
{
    buffer_free(&store->text);
    state_search_free(&store->search);
    free(store->folder);
    free(store);
}

const struct saved *store_loaded(const struct store *store)
{
    return store->search.found;
}

static void save(struct job *job)
{
    struct store *store = (struct store *)job;
    store->working = true;
    store->error = state_files_write(store->folder, &store->search, &store->text);
}

static void finish_save(struct job *job)
{
    struct store *store = (struct store *)job;
    if (store->error && !store->failing)
        log_trouble(WORDED("staff.not_saving"),
                    "state: cannot save in %s (%s); play goes on, and saving resumes once the disk "
                    "can be written",
                    store->folder, strerror(store->error));
    else if (!store->error && store->failing)
        log_info("state: saving works again");
    store->failing = store->error != 0;
    store->has_saved = true;
    store->owes_save = false;
    store->busy = false;
}

static void reread(struct job *job)
{
    struct store *store = (struct store *)job;
    store->working = true;
    store->reread = state_files_read(store->folder, ++store->rereads >= MOST_REREADS);
}

static void finish_reread(struct job *job)
{
    struct store *store = (struct store *)job;
    store->busy = false;
    if (store->reread.error) {
        state_search_free(&store->reread);
        return;
    }
    if (store->reread.found) {
        log_info("state: the state in %s could be read now", store->folder);
        records_merge(store->records, store->search.found, store->reread.found);
    }
    state_search_free(&store->search);
    store->search = store->reread;
    report_search(store);
}

static bool has_work(const struct store *store, const struct records *records)
{
    return store->folder && !store->busy && !store->search.newer &&
           (records_unsaved(records) != UNSAVED_NOTHING || store->owes_save ||
            store_is_failing(store));
}

static void begin_work(struct store *store, struct records *records, struct job_runner *runner)
{
    store->saves_change = !store->search.error && records_unsaved(records) == UNSAVED_AT_ONCE;
    if (store->search.error) {
        store->job = (struct job){.work = reread, .finish = finish_reread};
    } else {
        store->job = (struct job){.work = save, .finish = finish_save};
        records_save(records, &store->text);
    }
    store->records = records;
    store->busy = true;
    store->working = false;
    store->slow_at = store->due_at = NEVER;
    job_submit(runner, &store->job);
}

/* Said once: a worn card stays slow. Returns when to look again. */
static msec watch_save(struct store *store, msec now)
{
    if (!store->busy || store->was_slow)
        return NEVER;
    if (!store->working)
        return now + SECOND;
    store->slow_at = earlier(store->slow_at, now + SLOW_SAVE);
    if (now < store->slow_at)
        return store->slow_at;
    store->was_slow = true;
    log_trouble(
        WORDED("fault.slow_disk"),
        "state: saving in %s takes over %d s; play goes on, but the disk may be wearing out",
        store->folder, (int)(SLOW_SAVE / SECOND));
    return NEVER;
}

msec store_update(struct store *store, struct records *records, msec now)
{
    if (!has_work(store, records))
        return watch_save(store, now);
    enum unsaved unsaved = store->search.error ? UNSAVED_ROUTINE
                           : store->owes_save  ? UNSAVED_AT_ONCE
                                               : records_unsaved(records);
    msec routine = later(now + ROUTINE_DELAY, store->saved_at + ROUTINE_SPACING);
    store->due_at = earlier(store->due_at, unsaved == UNSAVED_AT_ONCE  ? now
                                           : unsaved == UNSAVED_URGENT ? now + URGENT_DELAY
                                                                       : routine);
    if (now >= store->due_at) {
        store->saved_at = now;
        begin_work(store, records, store->runner);
    }
    return earlier(store->due_at, watch_save(store, now));
}

void store_flush(struct store *store, struct records *records)
{
    if (has_work(store, records) && store->search.error)
        begin_work(store, records, NULL);
    if (has_work(store, records) && !store->search.error)
        begin_work(store, records, NULL);
}

bool store_is_saving_change(const struct store *store, const struct records *records)
{
    bool can_save = store->folder && !store->search.newer && !store->search.error;
    return (store->busy && store->saves_change) ||
           (can_save && records_unsaved(records) == UNSAVED_AT_ONCE);
}

bool store_prove_saving(struct store *store)
{
    store->owes_save = !store->has_saved;
    return store->has_saved && !store_is_failing(store);
}

bool store_is_failing(const struct store *store)
{
    return store->failing || store->search.newer || store->search.error;
}
