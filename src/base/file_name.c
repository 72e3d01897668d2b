#include "base/file_name.h"

#include <dirent.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

/* macOS stores accents apart from their letters, so they are brought to one form too. */
static char *comparable(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

/* `path` is a folder with its slash, or empty. Appends the entry that `name` means, if any. */
static bool add_entry(struct buffer *path, const char *name)
{
    int length = path->length;
    buffer_add(path, name);
    if (access(buffer_text(path), F_OK) == 0)
        return true;
    buffer_truncate(path, length);
    DIR *folder = opendir(length > 0 ? path->data : ".");
    g_autofree char *wanted = comparable(name);
    for (const struct dirent *entry;
         folder && path->length == length && (entry = readdir(folder));) {
        g_autofree char *found = comparable(entry->d_name);
        if (strcmp(found, wanted) == 0)
            buffer_add(path, entry->d_name);
    }
    if (folder)
        closedir(folder);
    return path->length > length;
}

/* Appends the parts of `name` to `path` if they all exist. */
static bool add_parts(struct buffer *path, const char *name)
{
    int length = path->length;
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    bool found = true;
    for (int i = 0; found && parts[i]; i++) {
        found = !*parts[i] || add_entry(path, parts[i]);
        if (*parts[i] && parts[i + 1])
            buffer_add(path, "/");
    }
    if (!found)
        buffer_truncate(path, length);
    return found;
}

static bool add_other_spelling(struct buffer *path, const char *name)
{
    if (g_ascii_isalpha(name[0]) && name[1] == ':') {
        for (const char *rest = name; (rest = strpbrk(rest, "/\\")) && rest[1];)
            if (add_parts(path, ++rest))
                return true;
        return false;
    }
    g_autofree char *from_notepad = g_strconcat(name, ".txt", NULL);
    return add_parts(path, name) ||
           (g_str_has_suffix(name, ".ini") && add_parts(path, from_notepad));
}

void file_name_beside(struct buffer *out, const char *neighbour, const char *path)
{
    struct buffer found = {0};
    const char *slash = strrchr(neighbour, '/');
    if (*path == '/')
        buffer_append(&found, path++, 1);
    else if (slash)
        buffer_append(&found, neighbour, (size_t)(slash + 1 - neighbour));
    int folder_length = found.length;
    buffer_add(&found, path);
    if (access(found.data, F_OK) != 0) {
        buffer_truncate(&found, folder_length);
        if (!add_other_spelling(&found, path))
            buffer_add(&found, path);
    }
    buffer_add(out, buffer_text(&found));
    buffer_free(&found);
}

bool file_name_inside(struct buffer *out, const char *folder, const char *name)
{
    g_autofree char *neighbour = g_build_filename(folder, "/", NULL);
    int start = out->length;
    file_name_beside(out, neighbour, name);
    return access(out->data + start, F_OK) == 0;
}

bool file_name_is_same(const char *path, const char *other)
{
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    g_autofree char *other_plain = other ? g_canonicalize_filename(other, NULL) : NULL;
    return g_strcmp0(plain, other_plain) == 0;
}

const char *file_name_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}
