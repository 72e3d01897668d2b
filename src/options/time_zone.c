#include "options/time_zone.h"

#include "base/file.h"
#include "base/phrase.h"
#include "options/zone_names.h"

#include <ctype.h>
#include <dirent.h>
#include <glib.h>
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

/* Each of these gives an empty phrase if `text` is not of its kind. */
static struct phrase find_in_database(const char *text)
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

/* "UTC+8", "GMT-03:30" or "+0800", as people mean them: a plus is east of Greenwich. */
static struct phrase read_offset(const char *text)
{
    text += strncmp(text, "utc", 3) == 0 || strncmp(text, "gmt", 3) == 0 ? 3 : 0;
    text += *text == ' ';
    char sign = *text;
    if (sign != '+' && sign != '-')
        return (struct phrase){""};
    text += 1 + (text[1] == ' ');
    size_t digits = strspn(text, "0123456789");
    long number = digits <= 4 ? strtol(text, NULL, 10) : 0;
    long hours = digits > 2 ? number / 100 : number;
    long minutes = digits > 2 ? number % 100 : 0;
    text += digits;
    if (digits <= 2 && *text == ':' && strspn(text + 1, "0123456789") == 2) {
        minutes = strtol(text + 1, NULL, 10);
        text += 3;
    }
    if (*text || digits < 1 || digits > 4 || hours > 14 || minutes > 45 || minutes % 15)
        return (struct phrase){""};
    return phrase_format("UTC%c%02ld:%02ld", sign, hours, minutes);
}

/* "Berlin", "Asia/Beijing", "Eastern Standard Time" or "(UTC+08:00) Beijing, Chongqing". */
static struct phrase find_by_name(const char *text)
{
    static const char *const endings[] = {" time", " standard", " daylight", " summer"};
    static const char *const regions[] = {"europe",   "america",   "asia",
                                          "africa",   "australia", "pacific",
                                          "atlantic", "indian",    "america/argentina"};
    const char *known = zone_for_name(text);
    const char *start = *text == '(' ? strchr(text, ')') : strrchr(text, '/');
    text = start ? start + 1 + (start[1] == ' ') : text;
    struct phrase name = phrase_format("%.*s", (int)strcspn(text, ",("), text);
    g_strchomp(g_strdelimit(name.text, "_", ' '));
    for (int i = 0; i < COUNT(endings); i++)
        if (g_str_has_suffix(name.text, endings[i]))
            name.text[strlen(name.text) - strlen(endings[i])] = '\0';

    known = known ? known : zone_for_name(name.text);
    struct phrase zone = find_in_database(known ? known : "");
    for (int i = 0; i < COUNT(regions) && !*zone.text; i++)
        zone = find_in_database(phrase_format("%s/%s", regions[i], name.text).text);
    return zone;
}

static bool parse_zone(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct phrase zone = find_in_database(text);
    zone = *zone.text ? zone : read_offset(text);
    zone = *zone.text ? zone : find_by_name(text);
    if (*zone.text)
        snprintf(((struct text_value *)value)->text, sizeof(struct text_value), "%s", zone.text);
    return *zone.text != '\0';
}

const struct setting_type time_zone_setting = {parse_zone, print_text_setting, describe_choices,
                                               .size = sizeof(struct text_value)};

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
