#include "config/named_files.h"

#include "base/file_name.h"
#include "config/reading.h"

#include <unistd.h>

const char *settings_home(const struct settings *settings, struct setting_id id)
{
    const char *home = settings_origin(settings, id)->home;
    return home ? home : settings->path;
}

GPtrArray *settings_list_homes(const struct settings *settings)
{
    GPtrArray *homes = g_ptr_array_new_with_free_func(g_free);
    if (settings->loaded_path)
        g_ptr_array_add(homes, g_strdup(settings->loaded_path));
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        const char *home = settings_origin(settings, id)->home;
        if (home && !g_ptr_array_find_with_equal_func(homes, home, g_str_equal, NULL))
            g_ptr_array_add(homes, g_strdup(home));
    }
    g_ptr_array_add(homes, g_strdup(settings->path));
    return homes;
}

bool settings_lack_file(const struct settings *settings, struct setting_id id)
{
    const struct setting *setting = settings_row(settings, id);
    const char *name = settings_value(settings, id);
    /* A background may be a colour, and a deck one of the choices. */
    if (!setting->files || !*name || *name == '#' || g_strv_contains(setting->choices, name))
        return false;
    struct buffer path = {0};
    settings_add_path(settings, settings->sections[id.section].section, setting->key, &path);
    bool is_missing = access(buffer_text(&path), F_OK) != 0;
    buffer_free(&path);
    return is_missing;
}

void settings_add_path(const struct settings *settings, const struct setting_section *section,
                       const char *key, struct buffer *path)
{
    struct setting_id id = settings_id(settings, section, key);
    const struct text_value *name = settings_value(settings, id);
    if (!*name->text)
        return;
    int start = path->length;
    const char *home = settings_home(settings, id);
    file_name_beside(path, home, name->text);
    if (home != settings->path && access(path->data + start, F_OK) != 0) {
        buffer_truncate(path, start);
        file_name_beside(path, settings->path, name->text);
    }
}

void settings_check_file(const struct settings *settings, const struct setting_section *section,
                         const char *key, bool (*is_usable)(const char *path, struct buffer *error),
                         struct faults *faults)
{
    struct buffer path = {0};
    struct buffer cause = {0};
    settings_add_path(settings, section, key, &path);
    if (path.length > 0 && !is_usable(path.data, &cause))
        settings_refuse_file(settings, section, key, buffer_text(&cause), faults);
    buffer_free(&cause);
    buffer_free(&path);
}
