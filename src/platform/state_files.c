#include "platform/state_files.h"

#include "base/alloc.h"
#include "base/file.h"
#include "base/log.h"
#include "base/message.h"
#include "records/format.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define CURRENT "state"
#define PREVIOUS "state.previous"
#define UNFINISHED "state.new"

static const char *const names[STATE_FILES] = {CURRENT, PREVIOUS};

/* Returns 0 or an errno value. */
static int set_aside(int folder, const char *name)
{
    struct phrase aside = phrase_format("%s.damaged", name);
    return renameat(folder, name, folder, aside.text) == 0 || errno == ENOENT ? 0 : errno;
}

static void load_file(const char *folder, int index, bool last_try, struct state_search *search)
{
    struct buffer path = {0};
    struct buffer text = {0};
    buffer_printf(&path, "%s/%s", folder, names[index]);
    int error = file_read(path.data, LARGEST_SAVED_FILE, &text);
    bool forbidden = error == EACCES || error == EPERM;
    bool lasting = error == EFBIG || error == EISDIR || error == ESPIPE || (last_try && !forbidden);
    struct saved *saved = NEW(struct saved);
    enum parse_result result = saved_parse(saved, buffer_text(&text), (size_t)text.length);
    bool absent = error == ENOENT || error == ENOTDIR;
    if (error && !absent && !lasting)
        search->error = error;
    else if (result == SAVED_GOOD)
        search->found = saved;
    else if (result == SAVED_NEWER)
        search->newer = true;
    else
        search->damaged[index] = !absent;
    if (search->found != saved)
        saved_destroy(saved);
    buffer_free(&text);
    buffer_free(&path);
}

struct state_search state_files_read(const char *folder, bool last_try)
{
    struct state_search search = {0};
    for (int i = 0; i < STATE_FILES && !search.found; i++)
        load_file(folder, i, last_try, &search);
    return search;
}

void state_search_free(struct state_search *search)
{
    saved_destroy(search->found);
    search->found = NULL;
}

void state_files_set_aside(const char *folder, struct state_search *search)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int i = 0; i < STATE_FILES; i++) {
        if (!search->damaged[i])
            continue;
        log_trouble(WORDED("fault.damaged_state"),
                    "state: %s/%s is damaged; it is kept as %s.damaged, and the last good state is "
                    "used if there is one",
                    folder, names[i], names[i]);
        search->damaged[i] = set_aside(fd, names[i]) != 0;
    }
    if (fd >= 0)
        close(fd);
}

static int write_whole(int folder, const struct buffer *text)
{
    int fd =
        openat(folder, UNFINISHED, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (fd < 0)
        return errno;
    int error = file_write_all(fd, buffer_text(text), (size_t)text->length);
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

int state_files_write(const char *folder, struct state_search *search, const struct buffer *text)
{
    g_mkdir_with_parents(folder, 0700);
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = 0;
    for (int i = 0; i < STATE_FILES && !error; i++) {
        error = search->damaged[i] ? set_aside(fd, names[i]) : 0;
        search->damaged[i] = error != 0;
    }
    error = error ? error : replace_state(fd, text);
    close(fd);
    return error;
}
