#include "options/time_zone.h"

#include "base/file.h"
#include "base/phrase.h"

#include <ctype.h>
#include <dirent.h>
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

static bool parse_zone(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct phrase path = {DATABASE};
    while (*text) {
        size_t length = strcspn(text, "/");
        if (!descend(&path, text, length))
            return false;
        text += length + (text[length] == '/');
    }
    if (!is_zone_file(path.text))
        return false;
    snprintf(((struct text_value *)value)->text, sizeof(struct text_value), "%s",
             path.text + strlen(DATABASE "/"));
    return true;
}

const struct setting_type time_zone_setting = {parse_zone, print_text_setting, describe_choices,
                                               .size = sizeof(struct text_value)};
