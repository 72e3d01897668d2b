/* "update.raucb" is whole when it appears, and update.sh deletes it. "update.seen" has its line of
 * the listing. "update.gone" tells update.sh that the share has none any more. */
#include "platform/sync/bundle.h"

#include "base/file.h"
#include "platform/sync/listing.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* The kiosk's records are on the same disk. */
enum { BYTES_KEPT_FREE = 32 << 20 };

static const struct listed_file *choose(const struct share_listing *listing, const char *board)
{
    struct phrase mark = phrase_format("-%s", board);
    const struct listed_file *best = NULL;
    bool best_is_named = false;
    for (guint i = 0; i < listing->files->len; i++) {
        const struct listed_file *file = &g_array_index(listing->files, struct listed_file, i);
        bool is_named = strcasestr(file->path, mark.text) != NULL;
        if (!best ||
            (is_named == best_is_named ? strverscmp(file->path, best->path) > 0 : is_named)) {
            best = file;
            best_is_named = is_named;
        }
    }
    return best;
}

static bool is_on_disk(const char *path, int64_t size)
{
    struct stat status;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool is_whole = fd >= 0 && fstat(fd, &status) == 0 && status.st_size == size && fsync(fd) == 0;
    if (fd >= 0)
        close(fd);
    return is_whole;
}

static struct outcome check_still(const struct staging *staging, const struct listed_file *file)
{
    struct buffer lines = {0};
    struct outcome outcome = rclone_list(staging->rclone, BUNDLE_RULE "- **\n", &lines);
    struct share_listing again = share_listing_parse(buffer_text(&lines));
    if (!outcome.cause && !share_listing_has(&again, file))
        outcome.cause = CAUSE_COPYING;
    share_listing_free(&again);
    buffer_free(&lines);
    return outcome;
}

static struct outcome fetch_while_still(const struct staging *staging,
                                        const struct listed_file *file, const char *path)
{
    struct statvfs disk;
    if (statvfs(staging->folder, &disk) == 0 &&
        (int64_t)(disk.f_bavail * disk.f_frsize) < file->size + BYTES_KEPT_FREE)
        return (struct outcome){.cause = CAUSE_NO_ROOM};
    g_usleep((gulong)staging->pause * 1000);
    struct outcome outcome = check_still(staging, file);
    if (!outcome.cause)
        outcome = rclone_fetch_file(staging->rclone, file->path, file->size, path);
    if (!outcome.cause)
        outcome = check_still(staging, file);
    if (!outcome.cause && !is_on_disk(path, file->size))
        outcome.cause = CAUSE_COPYING;
    return outcome;
}

struct outcome bundle_fetch(const struct staging *staging, const char *bundles, const char *board)
{
    g_autofree char *part = g_build_filename(staging->folder, "update.part", NULL);
    g_autofree char *whole = g_build_filename(staging->folder, "update.raucb", NULL);
    g_autofree char *seen = g_build_filename(staging->folder, "update.seen", NULL);
    g_autofree char *gone = g_build_filename(staging->folder, "update.gone", NULL);
    struct outcome outcome = {0};
    if (access(whole, F_OK) == 0)
        return outcome;
    /* After a power cut. */
    unlink(part);
    g_autofree char *last = NULL;
    g_file_get_contents(seen, &last, NULL, NULL);
    struct share_listing listing = share_listing_parse(bundles);
    const struct listed_file *file = choose(&listing, board);
    if (!file && last) {
        rename(seen, gone);
    } else if (file && g_strcmp0(last, file->line) != 0) {
        outcome = fetch_while_still(staging, file, part);
        if (!outcome.cause && rename(part, whole) != 0)
            outcome = (struct outcome){CAUSE_OTHER, phrase_format("%s", strerror(errno))};
        if (!outcome.cause)
            file_write(seen, &(struct buffer){file->line, .length = (int)strlen(file->line)});
        unlink(part);
    }
    share_listing_free(&listing);
    return outcome;
}
