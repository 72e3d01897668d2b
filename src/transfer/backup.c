#include "transfer/backup.h"

#include "base/alloc.h"
#include "base/file.h"
#include "base/folder.h"
#include "records/format.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct saved *backup_create(const struct saved *saved, const char *kiosk)
{
    struct saved *backup = NEW(struct saved);
    backup->id = saved->id;
    saved_restore(backup, saved);
    buffer_printf(&backup->unknown_lines, "kiosk %s\n", kiosk);
    return backup;
}

struct sealing {
    GChecksum *sum;
    int64_t bytes, most_bytes;
    int error;
};

int checksum_add_file(GChecksum *sum, const char *path)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return errno;
    unsigned char chunk[65536];
    for (size_t size; (size = fread(chunk, 1, sizeof(chunk), file)) > 0;)
        g_checksum_update(sum, chunk, (gssize)size);
    int error = ferror(file) ? EIO : 0;
    fclose(file);
    return error;
}

static enum walk_step add_item(void *context, const struct folder_item *item)
{
    struct sealing *sealing = context;
    if (strcmp(item->inside, RECORDS_FILE) == 0)
        return WALK_ON;
    bool is_file = S_ISREG(item->status.st_mode);
    int64_t size = is_file ? item->status.st_size : 0;
    g_autofree char *heading = g_strdup_printf("%s/%o/%" PRId64 "/", item->inside,
                                               (unsigned)(item->status.st_mode & S_IFMT), size);
    g_checksum_update(sealing->sum, (const guchar *)heading, -1);
    sealing->bytes += size;
    /* A film that somebody has added is not read. */
    if (sealing->bytes > sealing->most_bytes)
        sealing->error = EFBIG;
    else if (is_file)
        sealing->error = checksum_add_file(sealing->sum, item->path);
    return sealing->error ? WALK_STOP : WALK_ON;
}

/* The folder's bytes, and a hash of every name and byte in it. */
static int make_seal(const char *folder, int64_t most_bytes, struct phrase *seal)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    struct sealing sealing = {sum, .most_bytes = most_bytes};
    int error = folder_walk_all(folder, add_item, &sealing);
    *seal = phrase_format("%" PRId64 " %s", sealing.bytes, g_checksum_get_string(sum));
    return sealing.error ? sealing.error : error;
}

int backup_seal(struct saved *backup, const char *folder)
{
    struct phrase seal;
    int error = make_seal(folder, INT64_MAX, &seal);
    buffer_printf(&backup->unknown_lines, "seal %s\n", seal.text);
    return error;
}

static struct phrase rest_of_line(const struct saved *backup, const char *start)
{
    g_auto(GStrv) lines = g_strsplit(buffer_text(&backup->unknown_lines), "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, start))
            return phrase_format("%s", *line + strlen(start));
    return (struct phrase){""};
}

struct phrase backup_kiosk(const struct saved *backup)
{
    return rest_of_line(backup, "kiosk ");
}

bool backup_is_untouched(const struct saved *backup, const char *folder)
{
    struct phrase sealed = rest_of_line(backup, "seal ");
    struct phrase found;
    return make_seal(folder, strtoll(sealed.text, NULL, 10), &found) == 0 &&
           strcmp(found.text, sealed.text) == 0;
}

/* Format 2 left the name that an image gives itself only in the name of the folder. */
static void name_after_folder(struct saved *backup, const char *folder)
{
    g_autofree char *name = g_path_get_basename(folder);
    if (g_regex_match_simple("^kiosk-[0-9a-f]{6}( |$)", name, 0, 0))
        buffer_printf(&backup->unknown_lines, "kiosk %.*s\n", (int)strcspn(name, " "), name);
}

struct saved *backup_read(const char *folder, const char *name, bool *absent)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct buffer text = {0};
    struct saved *saved = NEW(struct saved);
    int error = file_read(path, LARGEST_SAVED_FILE, &text);
    *absent = error == ENOENT;
    if (error || saved_parse(saved, buffer_text(&text), (size_t)text.length) != SAVED_GOOD) {
        saved_destroy(saved);
        saved = NULL;
    } else if (!*backup_kiosk(saved).text) {
        name_after_folder(saved, folder);
    }
    buffer_free(&text);
    return saved;
}
