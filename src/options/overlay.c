#include "options/overlay.h"

#include "base/file_name.h"
#include "base/folder.h"
#include "config/named_files.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/device_settings.h"
#include "options/language_list.h"
#include "options/options.h"

#include <string.h>
#include <unistd.h>

enum { MOST_FILES_HASHED = 5000 };

static bool can_name_files(const struct setting *setting)
{
    return setting->files || setting->type == &language_list_setting;
}

GPtrArray *settings_list_files(const struct settings *settings, struct setting_id id)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    const struct setting *setting = settings_row(settings, id);
    if (setting->type == &language_list_setting) {
        const struct language_list *list = settings_value(settings, id);
        for (int i = 0; i < list->count; i++)
            languages_list_files(list->codes[i], settings_home(settings, id), paths);
    } else if (setting->files) {
        struct buffer path = {0};
        settings_add_path(settings, settings->sections[id.section].section, setting->key, &path);
        if (access(buffer_text(&path), F_OK) == 0)
            g_ptr_array_add(paths, g_strdup(path.data));
        buffer_free(&path);
    }
    return paths;
}

struct listing {
    struct buffer text;
    int count;
};

/* With no times, which FAT and copying both change. */
static enum walk_step list_file(void *context, const struct folder_item *item)
{
    struct listing *listing = context;
    if (S_ISREG(item->status.st_mode))
        buffer_printf(&listing->text, "\n%s %jd", item->inside, (intmax_t)item->status.st_size);
    return ++listing->count < MOST_FILES_HASHED ? WALK_ON : WALK_STOP;
}

/* Saved states hold hashes of this text, so a value must be written as earlier versions wrote it.
 */
static struct change change_against_file(const struct settings *file, struct setting_id id)
{
    struct listing listing = {0};
    setting_write(settings_row(file, id), settings_value(file, id), &listing.text);
    g_autoptr(GPtrArray) paths = settings_list_files(file, id);
    for (guint i = 0; i < paths->len; i++)
        folder_walk(paths->pdata[i], true, list_file, &listing);
    struct change change = change_against(settings_name(file, id).text, buffer_text(&listing.text));
    buffer_free(&listing.text);
    return change;
}

static bool names_nothing(const struct settings *file)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(file, &id);)
        if (settings_set_at(file, id).line > 0)
            return false;
    return true;
}

/* An empty or unreadable file, a mistyped value or a missing picture is an accident, and no later
 * change. */
static bool has_no_say(const struct settings *file, struct setting_id id)
{
    struct place place = settings_set_at(file, id);
    return place.source ? faults_have_at(&file->faults, place) || settings_lack_file(file, id)
                        : names_nothing(file);
}

enum standing {
    STANDS,
    RENEWED,   /* it stands against what the file says now */
    SUSPENDED, /* the file wins, but the change is kept in case the file is put back */
    OVERRULED,
};

static bool is_file_older_than_state(const struct overlay *overlay)
{
    g_autofree char *path =
        overlay->state_folder ? g_build_filename(overlay->state_folder, "state", NULL) : NULL;
    struct stat file;
    struct stat state;
    return path && stat(overlay->file->path, &file) == 0 && stat(path, &state) == 0 &&
           file.st_mtime <= state.st_mtime;
}

static enum standing standing_of(const struct overlay *overlay, const struct change *change,
                                 struct setting_id id)
{
    const struct settings *file = overlay->file;
    if (strcmp(change->in_file, change_against_file(file, id).in_file) == 0 || has_no_say(file, id))
        return STANDS;
    /* The file is the same, and only the reading of it was corrected. */
    if (change->is_old && is_file_older_than_state(overlay))
        return RENEWED;
    /* Only a matrix in the file replaces the result of a calibration. */
    if (file->sections[id.section].section == &input_section) {
        const struct input_settings *input = settings_values(file, &input_section);
        if (input->calibration.kind != CALIBRATION_MATRIX)
            return input->calibration.kind == CALIBRATION_AUTO ? RENEWED : SUSPENDED;
    }
    /* A deleted line looks the same as a file that was cut short. */
    return settings_set_at(file, id).source ? OVERRULED : SUSPENDED;
}

static const char *home_of(const struct overlay *overlay, int folder)
{
    if (folder == 0 || !overlay->state_folder)
        return NULL;
    g_autofree char *path = loaded_folder(overlay->state_folder, folder);
    g_autofree char *ini = g_build_filename(path, SETTINGS_FILE, NULL);
    return g_intern_string(ini);
}

static void apply_change(const struct overlay *overlay, const struct change *change,
                         struct setting_id id, struct settings *settings)
{
    settings_change(settings, CHANGES_SOURCE, id, change->value);
    settings_entry(settings, id).origin->home = home_of(overlay, change->folder);
}

static bool finds_its_files(const struct overlay *overlay, const struct change *change,
                            struct setting_id id)
{
    if (!home_of(overlay, change->folder))
        return false;
    struct settings *trial = settings_copy(overlay->file);
    apply_change(overlay, change, id, trial);
    g_autoptr(GPtrArray) paths = settings_list_files(trial, id);
    g_autofree char *folder = loaded_folder(overlay->state_folder, change->folder);
    g_autofree char *start = g_build_filename(folder, "/", NULL);
    settings_destroy(trial);
    return paths->len > 0 && g_str_has_prefix(paths->pdata[0], start);
}

static int folder_before(const struct changes *changes, int number)
{
    int found = 0;
    for (int i = 0; i < changes->count; i++)
        if (changes->items[i].folder < number)
            found = max_int(found, changes->items[i].folder);
    return found;
}

static void set(const struct overlay *overlay, struct setting_id id, const char *value,
                bool tries_earlier_loads)
{
    g_autofree char *copy = g_strdup(value);
    struct change change = change_against_file(overlay->file, id);
    const struct change *earlier = changes_find(overlay->changes, change.name);
    if (earlier && has_no_say(overlay->file, id))
        change = *earlier;
    change.value = copy;
    change.folder = overlay->changes->loaded;
    while (change.folder > 0 && !finds_its_files(overlay, &change, id))
        change.folder = tries_earlier_loads ? folder_before(overlay->changes, change.folder) : 0;
    changes_put(overlay->changes, &change);
}

void overlay_set(struct overlay *overlay, struct setting_id id, const char *value)
{
    set(overlay, id, value, true);
    overlay->fresh++;
}

void overlay_set_loaded(struct overlay *overlay, struct setting_id id, const char *value)
{
    set(overlay, id, value, false);
    overlay->fresh++;
    overlay->is_load = true;
}

/* A change whose key this version does not know is kept for the version that made it. */
static struct settings *apply_standing(const struct overlay *overlay)
{
    struct changes *changes = overlay->changes;
    struct settings *settings = settings_copy(overlay->file);
    settings->loaded_path = home_of(overlay, changes->loaded);
    faults_append(&settings->faults, &overlay->file->faults);
    for (int i = 0; i < changes->count; i++) {
        struct change *change = &changes->items[i];
        struct setting_id id;
        enum standing standing = settings_find(overlay->file, change->name, &id)
                                     ? standing_of(overlay, change, id)
                                     : SUSPENDED;
        if (standing == RENEWED)
            memcpy(change->in_file, change_against_file(overlay->file, id).in_file,
                   sizeof(change->in_file));
        change->is_old = false;
        if (standing != SUSPENDED && !can_name_files(settings_row(settings, id)))
            change->folder = 0;
        if (standing == OVERRULED)
            changes_remove(changes, changes->items[i--].name);
        else if (standing != SUSPENDED)
            apply_change(overlay, change, id, settings);
    }
    return settings;
}

/* The row that the section's check blames, or -1 if nothing clashes. */
static int blamed_row(const struct settings *settings, int index)
{
    const struct setting_section *section = settings->sections[index].section;
    struct buffer message = {0};
    const char *key =
        section->check ? section->check(settings->sections[index].values, &message) : NULL;
    buffer_free(&message);
    return key ? section_find_row(section, key) : -1;
}

static bool default_ends_clash(const struct settings *settings, struct setting_id id)
{
    struct settings *trial = settings_copy(settings);
    settings_change(trial, CHANGES_SOURCE, id, NULL);
    bool ends = blamed_row(trial, id.section) < 0;
    settings_destroy(trial);
    return ends;
}

static bool is_fresh(const struct overlay *overlay, struct setting_id id)
{
    const struct changes *changes = overlay->changes;
    const struct change *change = changes_find(changes, settings_name(overlay->file, id).text);
    return change && change - changes->items >= changes->count - overlay->fresh;
}

/* A value of the file's gives way only to a fresh change. */
static bool can_give_way(const struct overlay *overlay, const struct settings *settings,
                         struct setting_id id)
{
    return overlay->fresh > 0 ? settings_set_at(settings, id).source && !is_fresh(overlay, id)
                              : settings_origin(settings, id)->changed;
}

/* Finds a setting that must give way: one that ends a clash by itself, or else any that is in it.
 */
static bool find_loser(const struct overlay *overlay, const struct settings *settings,
                       struct setting_id *loser)
{
    for (int index = 0; index < settings->section_count; index++) {
        int blamed = blamed_row(settings, index);
        int count = settings->sections[index].section->row_count;
        /* One value that is wrong beside the others is refused, with the cause. */
        if (blamed < 0 ||
            (!overlay->is_load && is_fresh(overlay, (struct setting_id){index, .row = blamed})))
            continue;
        for (int step = 0; step < 2 * count; step++) {
            *loser = (struct setting_id){index, .row = (blamed + step) % count};
            if (can_give_way(overlay, settings, *loser) &&
                (step >= count || default_ends_clash(settings, *loser)))
                return true;
        }
    }
    return false;
}

/* The fresh changes stay the last. */
static void override_with_default(const struct overlay *overlay, struct setting_id id)
{
    struct changes *changes = overlay->changes;
    set(overlay, id, NULL, false);
    for (int i = 0; i < overlay->fresh; i++)
        changes_put(changes, &changes->items[changes->count - 1 - overlay->fresh]);
}

struct settings *overlay_apply(const struct overlay *overlay, struct faults *notes)
{
    struct settings *settings = apply_standing(overlay);
    for (struct setting_id id; find_loser(overlay, settings, &id);) {
        struct phrase name = settings_name(settings, id);
        g_autofree char *value = settings_text(settings, id);
        warning_at(notes, (struct place){CHANGES_SOURCE, 0},
                   MESSAGE("fault.clash", name.text, value));
        if (settings_origin(settings, id)->changed)
            changes_remove(overlay->changes, name.text);
        else
            override_with_default(overlay, id);
        settings_destroy(settings);
        settings = apply_standing(overlay);
    }
    settings_check(settings);
    return settings;
}

struct settings *settings_with_changes(const struct settings *file, const struct changes *changes,
                                       const char *state_folder)
{
    struct changes copy = changes ? changes_copy(changes) : (struct changes){0};
    struct faults notes = {0};
    struct settings *settings =
        overlay_apply(&(struct overlay){file, &copy, .state_folder = state_folder}, &notes);
    faults_free(&notes);
    changes_free(&copy);
    return settings;
}
