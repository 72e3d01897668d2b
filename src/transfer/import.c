#include "transfer/import.h"

#include "base/file.h"
#include "base/file_name.h"
#include "base/folder.h"
#include "config/reading.h"
#include "records/format.h"
#include "transfer/backup.h"
#include "transfer/references.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* The records must still fit after a Load. */
enum { BYTES_KEPT_FREE = 4 * LARGEST_SAVED_FILE, MOST_FOLDERS = 500 };

/* One that cannot be read may have, and loading it will tell of the trouble. */
static bool has_settings(const char *folder)
{
    struct buffer path = {0};
    struct stat status;
    file_name_inside(&path, folder, SETTINGS_FILE);
    bool found = lstat(path.data, &status) == 0 ? S_ISREG(status.st_mode) : errno == EIO;
    buffer_free(&path);
    return found;
}

struct folder_list {
    struct buffer *lines;
    int count;
};

static enum walk_step list_folder(void *context, const struct folder_item *item)
{
    struct folder_list *list = context;
    /* An image's drive has examples, which are no kiosk's settings. */
    if (S_ISDIR(item->status.st_mode) && g_utf8_validate(item->inside, -1, NULL) &&
        !strchr(item->inside, '\n') && strcmp(item->inside, "examples") != 0 &&
        list->count < MOST_FOLDERS && has_settings(item->path)) {
        buffer_printf(list->lines, "%s\n", item->inside);
        list->count++;
    }
    return *item->inside ? WALK_PAST : WALK_ON;
}

void import_list(const char *root, struct buffer *lines, struct remarks *remarks)
{
    struct folder_list list = {lines, 0};
    int error = folder_walk(root, false, list_folder, &list);
    if (error)
        copier_fail(&(struct copier){.remarks = remarks}, root, error, false);
    else if (list.count == 0)
        remarks->trouble = "stick.empty";
}

struct import import_begin(const struct kiosk *kiosk)
{
    /* While saving fails, the stored state may still need a folder that would be cleared away. */
    return (struct import){
        kiosk_devices(kiosk)->saving_fails ? NULL
                                           : configuration_state_folder(kiosk_configuration(kiosk)),
        records_saved(kiosk_records(kiosk))->changes.loaded, .size = kiosk_size(kiosk)};
}

static enum walk_step clear_unused(void *context, const struct folder_item *item)
{
    const struct import *import = context;
    if (g_str_has_prefix(item->inside, "loaded-") &&
        strtol(item->inside + strlen("loaded-"), NULL, 10) != import->number_in_use)
        folder_remove(item->path);
    return *item->inside ? WALK_PAST : WALK_ON;
}

static bool has_room(const struct import *import, const struct copier *copier)
{
    struct statvfs disk;
    if (statvfs(import->state_folder, &disk) != 0 ||
        (int64_t)(disk.f_bavail * disk.f_frsize) >=
            copier->bytes + (int64_t)copier->files * (int64_t)disk.f_frsize + BYTES_KEPT_FREE)
        return true;
    copier->remarks->trouble = "stick.no_room";
    return false;
}

/* Returns false if there is such a file, and it cannot be used. */
static bool read_records(struct import *import, const char *folder, const char *name)
{
    bool absent;
    struct saved *saved = backup_read(folder, name, &absent);
    bool is_usable = saved || absent;
    if (import->fetched.records)
        saved_destroy(saved);
    else
        import->fetched.records = saved;
    return is_usable;
}

static void find_records(struct import *import, const char *copy, const char *old_state,
                         struct remarks *remarks)
{
    bool is_whole = read_records(import, copy, RECORDS_FILE);
    if (old_state) {
        is_whole &= read_records(import, old_state, "state");
        is_whole &= read_records(import, old_state, "state.previous");
    }
    if (!is_whole && !import->fetched.records)
        warning_at(&remarks->faults, (struct place){old_state ? "state" : RECORDS_FILE, 0},
                   "it is damaged or from a newer version, so the records cannot be restored");
}

bool import_copy(struct import *import, const char *folder, const char *old_state,
                 struct remarks *remarks)
{
    struct copier copier = {.remarks = remarks};
    if (!import->state_folder) {
        remarks->trouble = "stick.not_saving";
        return false;
    }
    if (access(folder, F_OK) != 0)
        return copier_fail(&copier, folder, errno, false);
    if (!has_settings(folder)) {
        remarks->trouble = "stick.empty";
        return false;
    }
    import->fetched.number = import->number_in_use + 1;
    g_autofree char *copy = loaded_folder(import->state_folder, import->fetched.number);
    g_mkdir_with_parents(import->state_folder, 0700);
    folder_walk(import->state_folder, true, clear_unused, import);
    bool copied = copier_measure(&copier, folder) && has_room(import, &copier) &&
                  copier_copy(&copier, folder, copy) && copier_sync_folders(&copier, copy) &&
                  copier_sync(&copier, import->state_folder);
    if (copied)
        find_records(import, copy, old_state, remarks);
    faults_drop_folder(&remarks->faults, folder);
    return copied;
}

struct fence {
    const char *folder;
    struct faults *faults;
    int file_count;
};

static void refuse_outsider(void *context, const char *path, struct place place)
{
    struct fence *fence = context;
    if (strcmp(path, fence->folder) != 0 && !file_name_below(path, fence->folder))
        fault_at(fence->faults, place,
                 "it names a file outside the folder; copy that in, and name it from there");
}

static enum walk_step count_file(void *context, const struct folder_item *item)
{
    ((struct fence *)context)->file_count += S_ISREG(item->status.st_mode);
    return WALK_ON;
}

static void check_paths(const struct settings *settings, struct fence *fence)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
        for (guint i = 0; i < paths->len; i++) {
            int faults = fence->faults->count;
            char *real = realpath(paths->pdata[i], NULL);
            refuse_outsider(fence, real ? real : "",
                            settings_place(settings, settings->sections[id.section].section,
                                           settings_row(settings, id)->key));
            free(real);
            if (fence->faults->count > faults)
                continue;
            references_visit(paths->pdata[i], refuse_outsider, fence);
            folder_walk(paths->pdata[i], false, count_file, fence);
        }
    }
}

/* An old stick has the staff's volume and brightness in its state. */
static void apply_old_choices(const struct saved *saved, struct settings *settings)
{
    struct records *old = records_create(saved);
    records_configure(old, settings);
    records_apply_choices(old, settings);
    records_destroy(old);
}

bool import_check(struct import *import, struct remarks *remarks)
{
    g_autofree char *copy = loaded_folder(import->state_folder, import->fetched.number);
    g_autofree char *path = g_build_filename(copy, SETTINGS_FILE, NULL);
    struct settings *settings = import->fetched.settings = settings_with_defaults(path);
    settings_read_file(settings, true);
    faults_append(&remarks->faults, &settings->faults);

    /* Nothing that the settings name is opened until all of it is known to be inside. */
    char *real = realpath(copy, NULL);
    struct faults outsiders = {0};
    struct fence fence = {real ? real : copy, &outsiders, 0};
    check_paths(settings, &fence);
    import->file_count = fence.file_count;
    free(real);
    if (outsiders.count == 0) {
        struct settings *trial = settings_copy(settings);
        settings_check(trial);
        resources_check(trial, import->size, &remarks->faults);
    }
    faults_append(&remarks->faults, &outsiders);
    faults_free(&outsiders);
    faults_drop_folder(&remarks->faults, copy);

    if (remarks->faults.count > 0)
        remarks->trouble = "stick.faults";
    else if (import->fetched.records)
        apply_old_choices(import->fetched.records, settings);
    return !remarks->trouble;
}

void import_drop(struct import *import)
{
    if (import->fetched.number > 0) {
        g_autofree char *copy = loaded_folder(import->state_folder, import->fetched.number);
        folder_remove(copy);
    }
    settings_destroy(import->fetched.settings);
    saved_destroy(import->fetched.records);
    import->fetched = (struct fetched){0};
}
