#include "transfer/backup.h"

#include "base/alloc.h"
#include "base/file.h"
#include "records/format.h"

#include <errno.h>

void backup_print(const struct saved *saved, struct buffer *text)
{
    struct saved *backup = NEW(struct saved);
    saved_restore(backup, saved);
    backup->id = saved->id;
    saved_print(backup, text);
    saved_destroy(backup);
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
    }
    buffer_free(&text);
    return saved;
}
