#include "config/named_files.h"

#include "base/file_name.h"
#include "config/reading.h"

#include <unistd.h>

const char *settings_home(const struct settings *settings, struct setting_id id)
{
    return settings->loaded_path && settings->sections[id.section].changed[id.row]
               ? settings->loaded_path
               : settings->path;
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
