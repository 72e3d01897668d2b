#include "content/builtin_files.h"

#include <glib.h>
#include <strings.h>

const struct embedded *builtin_file_find(const char *folder, const char *name)
{
    g_autofree char *joined = g_build_filename("/", folder, name, NULL);
    g_autofree char *path = g_canonicalize_filename(joined, NULL);
    for (const struct builtin_file *file = builtin_files; file->name; file++)
        if (strcasecmp(file->name, path + 1) == 0)
            return &file->contents;
    return NULL;
}
