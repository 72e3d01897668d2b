#include "transfer/copy.h"

#include "base/file.h"
#include "base/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

struct copying {
    struct copier *copier;
    const char *to; /* NULL to measure */
};

bool copier_fail(struct copier *copier, const char *path, int error, bool writing)
{
    bool is_full = error == ENOSPC || error == EDQUOT;
    bool is_locked = error == EROFS || error == EACCES || error == EPERM;
    if (writing != copier->to_stick)
        copier->remarks->trouble = is_full ? "stick.no_room" : "stick.kiosk_fails";
    else
        copier->remarks->trouble = is_full                ? "stick.full"
                                   : writing && is_locked ? "stick.locked"
                                                          : "stick.fails";
    fault_at(&copier->remarks->faults, (struct place){path, 0}, "cannot be %s (%s)",
             writing ? "written" : "read",
             error == ELOOP ? "its folders are too deep" : strerror(error));
    return false;
}

static bool finish_file(struct copier *copier, int fd, const char *path, int error)
{
    if (!error && fsync(fd) != 0)
        error = errno;
    if (fd >= 0 && close(fd) != 0 && !error)
        error = errno;
    return !error || copier_fail(copier, path, error, true);
}

static int create(const char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0644);
}

bool copier_write(struct copier *copier, const char *path, const struct buffer *text)
{
    int fd = create(path);
    return finish_file(copier, fd, path,
                       fd < 0 ? errno
                              : file_write_all(fd, buffer_text(text), (size_t)text->length));
}

bool copier_sync(struct copier *copier, const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    return finish_file(copier, fd, path, fd < 0 ? errno : 0);
}

bool copier_make_folder(struct copier *copier, const char *path)
{
    return g_mkdir_with_parents(path, 0755) == 0 || copier_fail(copier, path, errno, true);
}

/* No more than was measured, whatever the file claims now. */
static bool copy_file(struct copier *copier, const struct folder_item *from, const char *to)
{
    int in =
        open(from->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | (copier->to_stick ? 0 : O_NOFOLLOW));
    if (in < 0)
        return copier_fail(copier, from->path, errno, false);
    int out = create(to);
    int error = out < 0 ? errno : 0;
    int read_error = 0;
    for (off_t left = from->status.st_size; left > 0 && !error && !read_error;) {
        char chunk[65536];
        ssize_t size = read(in, chunk, (size_t)min_int64(left, sizeof(chunk)));
        if (size <= 0)
            read_error = size < 0 ? errno : EIO;
        else
            error = file_write_all(out, chunk, (size_t)size);
        left -= size;
    }
    close(in);
    return finish_file(copier, out, to, error) &&
           (!read_error || copier_fail(copier, from->path, read_error, false));
}

/* A folder of pictures may hold the settings too, or an old copy of them, with the PIN. */
static bool may_hold_pin(const struct folder_item *item)
{
    g_autofree char *name = g_ascii_strdown(strrchr(item->path, '/') + 1, -1);
    return *item->inside && strstr(name, ".ini") && !g_str_has_prefix(name, "deck.ini") &&
           !g_str_has_prefix(name, "theme.ini");
}

static bool count(struct copier *copier, const struct folder_item *item)
{
    copier->bytes += S_ISREG(item->status.st_mode) ? item->status.st_size : 0;
    if (++copier->files <= MOST_COPIED_FILES && copier->bytes <= (int64_t)MOST_COPIED_MEGABYTES
                                                                     << 20)
        return true;
    copier->remarks->trouble = "stick.too_large";
    return false;
}

static enum walk_step visit(void *context, const struct folder_item *item)
{
    const struct copying *copying = context;
    struct copier *copier = copying->copier;
    bool is_folder = S_ISDIR(item->status.st_mode);
    if (copier->to_stick && !is_folder && may_hold_pin(item))
        return WALK_ON;
    if (!copying->to)
        return count(copier, item) ? WALK_ON : WALK_STOP;
    g_autofree char *to = g_build_filename(copying->to, item->inside, NULL);
    if (is_folder || S_ISREG(item->status.st_mode))
        return (is_folder ? copier_make_folder(copier, to) : copy_file(copier, item, to))
                   ? WALK_ON
                   : WALK_STOP;
    warning_at(&copier->remarks->faults, (struct place){item->path, 0},
               "it is not a plain file, so it is left out");
    return WALK_ON;
}

static bool walk(struct copier *copier, const char *from, const char *to)
{
    int error = folder_walk(from, copier->to_stick, visit, &(struct copying){copier, to});
    return !error || (error != ECANCELED && copier_fail(copier, from, error, false));
}

bool copier_measure(struct copier *copier, const char *from)
{
    return walk(copier, from, NULL);
}

bool copier_copy(struct copier *copier, const char *from, const char *to)
{
    g_autofree char *parent = g_path_get_dirname(to);
    return copier_make_folder(copier, parent) && walk(copier, from, to);
}

static enum walk_step sync_folder(void *copier, const struct folder_item *item)
{
    return !S_ISDIR(item->status.st_mode) || copier_sync(copier, item->path) ? WALK_ON : WALK_STOP;
}

bool copier_sync_folders(struct copier *copier, const char *path)
{
    int error = folder_walk(path, false, sync_folder, copier);
    return !error || (error != ECANCELED && copier_fail(copier, path, error, true));
}
