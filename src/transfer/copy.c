#include "transfer/copy.h"

#include "base/file.h"
#include "base/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool copier_fail(struct copier *copier, const char *path, int error, bool writing)
{
    bool is_full = error == ENOSPC || error == EDQUOT;
    bool is_locked = error == EROFS || error == EACCES || error == EPERM;
    if (error == ELOOP || error == E2BIG) {
        copier->remarks->trouble = error == ELOOP ? "stick.too_deep" : "stick.too_large";
        fault_at(&copier->remarks->faults, (struct place){path, 0}, MESSAGE("fault.past_limit"));
        return false;
    }
    if (writing != copier->to_stick)
        copier->remarks->trouble = is_full ? "stick.no_room" : "stick.kiosk_fails";
    else
        copier->remarks->trouble = is_full                ? "stick.full"
                                   : writing && is_locked ? "stick.locked"
                                                          : "stick.fails";
    fault_at(&copier->remarks->faults, (struct place){path, 0},
             writing ? MESSAGE("fault.write_fails", SYSTEM_ERROR(error))
                     : MESSAGE("fault.read_fails", SYSTEM_ERROR(error)));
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

static bool copier_make_folder(struct copier *copier, const char *path)
{
    return g_mkdir_with_parents(path, 0755) == 0 || copier_fail(copier, path, errno, true);
}

/* No more than was measured, whatever the file claims now. */
static bool copy_file(struct copier *copier, const char *from, off_t length, const char *to)
{
    int in = open(from, O_RDONLY | O_CLOEXEC | O_NONBLOCK | (copier->to_stick ? 0 : O_NOFOLLOW));
    if (in < 0)
        return copier_fail(copier, from, errno, false);
    int out = create(to);
    int error = out < 0 ? errno : 0;
    int read_error = 0;
    for (off_t left = length; left > 0 && !error && !read_error;) {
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
           (!read_error || copier_fail(copier, from, read_error, false));
}

struct listed {
    off_t size; /* -1 for a folder */
    char path[];
};

static int by_name(const void *a, const void *b, void *context)
{
    (void)context;
    return strcmp(a, b);
}

bool copier_add(struct copier *copier, const char *path, const char *name)
{
    if (!copier->files)
        copier->files = g_tree_new_full(by_name, NULL, g_free, g_free);
    if (copier->remarks->trouble || g_tree_lookup(copier->files, name))
        return !copier->remarks->trouble;
    struct stat status;
    /* A link that leads nowhere is left out as the link. */
    if (!(copier->to_stick && stat(path, &status) == 0) && lstat(path, &status) != 0)
        return copier_fail(copier, path, errno, false);
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
        warning_at(&copier->remarks->faults, (struct place){path, 0}, MESSAGE("fault.not_plain"));
        return true;
    }
    struct listed *listed = g_malloc(sizeof(*listed) + strlen(path) + 1);
    listed->size = S_ISREG(status.st_mode) ? status.st_size : -1;
    memcpy(listed->path, path, strlen(path) + 1);
    g_tree_insert(copier->files, g_strdup(name), listed);
    copier->bytes += max_int64(listed->size, 0);
    return (copier_count(copier) <= MOST_COPIED_FILES &&
            copier->bytes <= (int64_t)MOST_COPIED_MEGABYTES << 20) ||
           copier_fail(copier, path, E2BIG, false);
}

bool copier_copy_all(struct copier *copier, const char *folder)
{
    bool done = !copier->remarks->trouble && copier_make_folder(copier, folder);
    for (GTreeNode *node = copier->files ? g_tree_node_first(copier->files) : NULL; done && node;
         node = g_tree_node_next(node)) {
        const struct listed *listed = g_tree_node_value(node);
        g_autofree char *to = g_build_filename(folder, g_tree_node_key(node), NULL);
        g_autofree char *parent = g_path_get_dirname(to);
        done = listed->size < 0 ? copier_make_folder(copier, to)
                                : copier_make_folder(copier, parent) &&
                                      copy_file(copier, listed->path, listed->size, to);
    }
    return done;
}

int copier_count(const struct copier *copier)
{
    return copier->files ? g_tree_nnodes(copier->files) : 0;
}

void copier_free(struct copier *copier)
{
    g_clear_pointer(&copier->files, g_tree_unref);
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
