#include "options/zone_database.h"

#include "base/file.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define DATABASE "/usr/share/zoneinfo"

static int plain(char letter)
{
    return letter == ' ' || letter == '-' ? '_' : tolower((unsigned char)letter);
}

static bool is_spelling_of(const char *name, const char *typed, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (plain(name[i]) != plain(typed[i]))
            return false;
    return name[0] != '.' && !name[length];
}

/* Adds to `path` the entry of that folder which `typed` names. */
static bool descend(struct phrase *path, const char *typed, size_t length)
{
    DIR *folder = opendir(path->text);
    if (!folder)
        return false;
    const struct dirent *entry;
    while ((entry = readdir(folder)) && !is_spelling_of(entry->d_name, typed, length))
        continue;
    bool found = entry != NULL;
    if (found)
        *path = phrase_format("%s/%s", path->text, entry->d_name);
    closedir(folder);
    return found;
}

static bool is_zone_file(const char *path)
{
    struct buffer contents = {0};
    bool is_zone = file_read(path, 64 * 1024, &contents) == 0 &&
                   strncmp(buffer_text(&contents), "TZif", 4) == 0;
    buffer_free(&contents);
    return is_zone;
}

struct phrase zone_database_find(const char *text)
{
    struct phrase path = {DATABASE};
    while (*text) {
        size_t length = strcspn(text, "/");
        if (!descend(&path, text, length))
            return (struct phrase){""};
        text += length + (text[length] == '/');
    }
    return phrase_format("%s", is_zone_file(path.text) ? path.text + strlen(DATABASE "/") : "");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void time_zones_list(GPtrArray *names)
{
    struct buffer table = {0};
    guint first = names->len;
    file_read(DATABASE "/zone.tab", 256 * 1024, &table);
    g_auto(GStrv) lines = g_strsplit(buffer_text(&table), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        if (**line != '#' && g_strv_length(fields) >= 3)
            g_ptr_array_add(names, g_strdup(fields[2]));
    }
    g_ptr_array_add(names, g_strdup("UTC"));
    qsort(names->pdata + first, names->len - first, sizeof(char *), compare_names);
    buffer_free(&table);
}
