#include "base/folder.h"

#include "base/message.h"

#include <errno.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

int folder_entry_is_wanted(const struct dirent *entry)
{
    static const char *const strays[] = {"Thumbs.db", "desktop.ini", "__MACOSX", "$RECYCLE.BIN",
                                         "System Volume Information"};
    for (int i = 0; i < COUNT(strays); i++)
        if (strcasecmp(entry->d_name, strays[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

bool folder_is_readable(const char *path, struct buffer *error)
{
    DIR *folder = opendir(path);
    return folder ? closedir(folder) == 0 : refuse_with(error, SYSTEM_ERROR(errno));
}

struct walk {
    size_t start_length;
    bool follow_links;
    int (*filter)(const struct dirent *entry);
    folder_visitor *visit;
    void *context;
};

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_FOLDER */
static int walk_from(const struct walk *walk, const char *path, int depth)
{
    struct folder_item item = {path, .inside = path + walk->start_length + (depth > 0)};
    /* A link that leads nowhere is visited as the link. */
    if (!(walk->follow_links && stat(path, &item.status) == 0) && lstat(path, &item.status) != 0)
        return errno;
    enum walk_step step = walk->visit(walk->context, &item);
    if (step != WALK_ON || !S_ISDIR(item.status.st_mode))
        return step == WALK_STOP ? ECANCELED : 0;
    if (depth == DEEPEST_FOLDER)
        return ELOOP;
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, walk->filter, alphasort);
    int error = count < 0 ? errno : 0;
    for (int i = 0; i < count; i++) {
        g_autofree char *inner = g_strconcat(path, "/", entries[i]->d_name, NULL);
        error = error ? error : walk_from(walk, inner, depth + 1);
        free(entries[i]);
    }
    free(entries);
    return error;
}

int folder_walk(const char *path, bool follow_links, folder_visitor *visit, void *context)
{
    return walk_from(
        &(struct walk){strlen(path), follow_links, folder_entry_is_wanted, visit, context}, path,
        0);
}

static int is_inside(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

int folder_walk_all(const char *path, folder_visitor *visit, void *context)
{
    return walk_from(&(struct walk){strlen(path), false, is_inside, visit, context}, path, 0);
}

static int remove_item(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_item, DEEPEST_FOLDER, FTW_DEPTH | FTW_PHYS);
}
