#include "options/changes.h"

#include "base/alloc.h"
#include "base/folder.h"
#include "config/named_files.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/language_list.h"
#include "options/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FILES_HASHED = 5000 };

struct changes changes_copy(const struct changes *changes)
{
    struct changes copy = {.loaded = changes->loaded};
    for (int i = 0; i < changes->count; i++)
        changes_put(&copy, &changes->items[i]);
    return copy;
}

void changes_free(struct changes *changes)
{
    for (int i = 0; i < changes->count; i++)
        free(changes->items[i].value);
    free(changes->items);
    *changes = (struct changes){0};
}

const struct change *changes_find(const struct changes *changes, const char *name)
{
    for (int i = 0; i < changes->count; i++)
        if (strcmp(changes->items[i].name, name) == 0)
            return &changes->items[i];
    return NULL;
}

static void remove_at(struct changes *changes, int at)
{
    free(changes->items[at].value);
    memmove(changes->items + at, changes->items + at + 1,
            sizeof(*changes->items) * (size_t)(--changes->count - at));
}

void changes_remove(struct changes *changes, const char *name)
{
    for (int i = changes->count - 1; i >= 0; i--)
        if (strcmp(changes->items[i].name, name) == 0)
            remove_at(changes, i);
}

void changes_put(struct changes *changes, const struct change *change)
{
    struct change copy = *change;
    copy.value = change->value ? alloc_string(change->value) : NULL;
    changes_remove(changes, copy.name);
    changes->items =
        alloc_grow(changes->items, &changes->capacity, changes->count + 1, sizeof(copy));
    changes->items[changes->count++] = copy;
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

static struct change change_against(const struct settings *file, struct setting_id id)
{
    struct listing listing = {0};
    setting_write(settings_row(file, id), settings_value(file, id), &listing.text);
    g_autoptr(GPtrArray) paths = settings_list_files(file, id);
    for (guint i = 0; i < paths->len; i++)
        folder_walk(paths->pdata[i], true, list_file, &listing);
    g_autofree char *hash =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, buffer_text(&listing.text), -1);
    buffer_free(&listing.text);
    struct change change = {0};
    g_strlcpy(change.name, settings_name(file, id).text, sizeof(change.name));
    g_strlcpy(change.in_file, hash, sizeof(change.in_file));
    return change;
}

void changes_set(struct changes *changes, const struct settings *file, struct setting_id id,
                 const char *value)
{
    g_autofree char *copy = g_strdup(value);
    struct change change = change_against(file, id);
    change.value = copy;
    changes_put(changes, &change);
}

static bool stands(const struct change *change, const struct settings *file, struct setting_id id)
{
    return strcmp(change->in_file, change_against(file, id).in_file) == 0;
}

bool changes_drop_overruled(struct changes *changes, const struct settings *file)
{
    int count = changes->count;
    struct setting_id id;
    /* One that this version does not know is kept for the version that made it. */
    for (int i = count - 1; i >= 0; i--)
        if (settings_find(file, changes->items[i].name, &id) &&
            !stands(&changes->items[i], file, id))
            remove_at(changes, i);
    return changes->count < count;
}

char *loaded_folder(const char *state_folder, int number)
{
    return g_strdup_printf("%s/loaded-%d", state_folder, number);
}

struct settings *changes_apply(const struct changes *changes, const struct settings *file,
                               const char *state_folder)
{
    struct settings *settings = settings_copy(file);
    if (changes->loaded > 0 && state_folder) {
        g_autofree char *folder = loaded_folder(state_folder, changes->loaded);
        g_autofree char *path = g_build_filename(folder, SETTINGS_FILE, NULL);
        settings->loaded_path = alloc_string(path);
    }
    struct setting_id id;
    for (int i = 0; i < changes->count; i++)
        if (settings_find(file, changes->items[i].name, &id) &&
            stands(&changes->items[i], file, id))
            settings_change(settings, CHANGES_SOURCE, id, changes->items[i].value);
    if (changes->count > 0)
        settings_check(settings);

    struct faults found = {0};
    faults_append_new(&found, &settings->faults, &file->faults);
    faults_log(&found, MOST_CHANGES);
    faults_free(&settings->faults);
    faults_append(&settings->faults, &file->faults);
    faults_append(&settings->faults, &found);
    faults_free(&found);
    return settings;
}
