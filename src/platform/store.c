#include "platform/store.h"

#include "base/alloc.h"
#include "base/file.h"
#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define CURRENT "state"
#define PREVIOUS "state.previous"
#define UNFINISHED "state.new"

/* Routine saves are spaced out to spare SD cards; a power cut loses that much play at most. */
enum { URGENT_DELAY = SECOND, ROUTINE_DELAY = 5 * SECOND, ROUTINE_SPACING = 2 * MINUTE };
enum { SLOW_SAVE = 5 * SECOND };

struct store {
    struct job job;
    char *folder;
    struct job_runner *runner;
    struct saved *loaded;
    bool read_only; /* what is there must not be overwritten */
    bool saving, failing, was_slow;
    atomic_bool writing; /* the job is past any others that were before it */
    msec due_at, saved_at, slow_at;
    struct buffer text; /* the job's, while saving */
    int error;          /* likewise */
};

static struct buffer path_in(const struct store *store, const char *name, const char *ending)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/%s%s", store->folder, name, ending);
    return path;
}

/* Returns whether the search is over. */
static bool load_file(struct store *store, const char *name)
{
    struct buffer path = path_in(store, name, "");
    struct buffer aside = path_in(store, name, ".damaged");
    struct buffer text = {0};
    int error = file_read(path.data, LARGEST_SAVED_FILE, &text);
    struct saved *saved = NEW(struct saved);
    enum parse_result result = saved_parse(saved, buffer_text(&text), (size_t)text.length);
    if (error == EACCES || error == EPERM) {
        log_warning("state: cannot read %s (%s), so nothing will be saved; mend its permissions",
                    path.data, strerror(error));
        store->read_only = true;
    } else if (result == SAVED_NEWER) {
        log_warning(
            "state: %s is from a newer version, so it is left alone and nothing will be saved; "
            "upgrade the program, or move the file away",
            path.data);
        store->read_only = true;
    } else if (result == SAVED_GOOD && !error) {
        store->loaded = saved;
    } else if (error != ENOENT && error != ENOTDIR) {
        bool moved = rename(path.data, aside.data) == 0;
        store->read_only |= !moved;
        log_warning(
            "state: %s is damaged; it is kept%s%s, and the last good state is used if there is one",
            path.data, moved ? " as " : "", moved ? aside.data : "");
    }
    if (store->loaded != saved)
        free(saved);
    buffer_free(&text);
    buffer_free(&aside);
    buffer_free(&path);
    return store->loaded != NULL;
}

static int write_whole(int folder, const struct buffer *text)
{
    int fd =
        openat(folder, UNFINISHED, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (fd < 0)
        return errno;
    int error = 0;
    for (ssize_t done = 0; !error && done < text->length;) {
        ssize_t written = write(fd, text->data + done, (size_t)(text->length - done));
        if (written > 0)
            done += written;
        else if (written == 0 || errno != EINTR)
            error = written == 0 ? ENOSPC : errno;
    }
    if (!error && fsync(fd) != 0)
        error = errno;
    if (close(fd) != 0 && !error)
        error = errno;
    return error;
}

/* Between the two renames there is no current file, and loading takes the previous one. */
static int replace_state(int folder, const struct buffer *text)
{
    int error = write_whole(folder, text);
    if (!error && renameat(folder, CURRENT, folder, PREVIOUS) != 0 && errno != ENOENT)
        error = errno;
    if (!error && (renameat(folder, UNFINISHED, folder, CURRENT) != 0 || fsync(folder) != 0))
        error = errno;
    if (error)
        unlinkat(folder, UNFINISHED, 0);
    return error;
}

static void save(struct job *job)
{
    struct store *store = (struct store *)job;
    store->writing = true;
    file_make_folders(store->folder);
    int folder = open(store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    store->error = folder < 0 ? errno : replace_state(folder, &store->text);
    if (folder >= 0)
        close(folder);
}

static void note_result(struct job *job)
{
    struct store *store = (struct store *)job;
    if (store->error && !store->failing)
        log_warning("state: cannot save in %s (%s); play goes on, and saving resumes once the disk "
                    "can be written",
                    store->folder, strerror(store->error));
    else if (!store->error && store->failing)
        log_info("state: saving works again");
    store->failing = store->error != 0;
    store->writing = false;
    store->saving = false;
}

struct store *store_open(const char *folder, struct job_runner *runner)
{
    struct store *store = NEW(struct store);
    *store = (struct store){{.work = save, .finish = note_result},
                            folder ? alloc_string(folder) : NULL,
                            runner,
                            .due_at = NEVER,
                            .saved_at = LONG_AGO};
    if (folder && !load_file(store, CURRENT))
        load_file(store, PREVIOUS);
    return store;
}

void store_close(struct store *store)
{
    buffer_free(&store->text);
    free(store->loaded);
    free(store->folder);
    free(store);
}

const struct saved *store_loaded(const struct store *store)
{
    return store->loaded;
}

static bool has_work(const struct store *store, const struct records *records)
{
    return store->folder && !store->read_only && !store->saving &&
           (records_unsaved(records) != UNSAVED_NOTHING || store->failing);
}

static void begin_save(struct store *store, struct records *records, struct job_runner *runner)
{
    records_save(records, &store->text);
    store->saving = true;
    store->slow_at = NEVER;
    store->due_at = NEVER;
    job_submit(runner, &store->job);
}

/* Said once: a worn card stays slow. Returns when to look again. */
static msec watch_save(struct store *store, msec now)
{
    if (!store->saving || store->was_slow)
        return NEVER;
    if (!store->writing)
        return now + SECOND;
    store->slow_at = earlier(store->slow_at, now + SLOW_SAVE);
    if (now < store->slow_at)
        return store->slow_at;
    store->was_slow = true;
    log_warning(
        "state: saving in %s takes over %d s; play goes on, but the disk may be wearing out",
        store->folder, (int)(SLOW_SAVE / SECOND));
    return NEVER;
}

msec store_update(struct store *store, struct records *records, msec now)
{
    if (!has_work(store, records))
        return watch_save(store, now);
    bool urgent = records_unsaved(records) == UNSAVED_URGENT;
    store->due_at = earlier(store->due_at,
                            urgent ? now + URGENT_DELAY
                                   : later(now + ROUTINE_DELAY, store->saved_at + ROUTINE_SPACING));
    if (now >= store->due_at) {
        store->saved_at = now;
        begin_save(store, records, store->runner);
    }
    return earlier(store->due_at, watch_save(store, now));
}

void store_flush(struct store *store, struct records *records)
{
    if (has_work(store, records))
        begin_save(store, records, NULL);
}

bool store_is_failing(const struct store *store)
{
    return store->failing || store->read_only;
}
