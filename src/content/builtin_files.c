#include "content/builtin_files.h"

#include "base/pages.h"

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

/* They lie one after another. Reading one maps its neighbours too, so all go together. */
void builtin_files_release(void)
{
    const struct builtin_file *last = builtin_files;
    while (last[1].name)
        last++;
    pages_release((struct embedded){builtin_files->contents.bytes, last->contents.end});
}
