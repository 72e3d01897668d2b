#include "transfer/import.h"

#include "base/file_name.h"
#include "base/folder.h"
#include "config/reading.h"
#include "options/offers.h"
#include "options/overlay.h"
#include "records/format.h"
#include "transfer/backup.h"
#include "transfer/contents.h"
#include "transfer/review.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* The records must still fit after a Load. */
enum { BYTES_KEPT_FREE = 4 * LARGEST_SAVED_FILE, MOST_FOLDERS = 500 };
/* How far down a stick is searched for one setting's files. */
enum { DEEPEST_FILE = 3 };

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
    const struct setting *setting; /* whose files are wanted */
    int seen;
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
    struct folder_list list = {.lines = lines};
    int error = folder_walk(root, false, list_folder, &list);
    if (error)
        copier_fail(&(struct copier){.remarks = remarks}, root, error, false);
    else if (list.count == 0)
        remarks->trouble = "stick.empty";
}

static enum walk_step list_file(void *context, const struct folder_item *item)
{
    struct folder_list *list = context;
    int depth = 1;
    for (const char *at = item->inside; *at; at++)
        depth += *at == '/';
    if (!g_utf8_validate(item->inside, -1, NULL) || strchr(item->inside, '\n') ||
        strlen(item->inside) >= sizeof(struct phrase))
        return WALK_PAST;
    if (*item->inside && !S_ISLNK(item->status.st_mode) &&
        setting_takes_file(list->setting, item->path)) {
        buffer_printf(list->lines, "%s\n", item->inside);
        list->count++;
    }
    return list->count == MOST_FOLDERS || ++list->seen == MOST_COPIED_FILES ? WALK_STOP
           : depth < DEEPEST_FILE                                           ? WALK_ON
                                                                            : WALK_PAST;
}

void import_list_files(const char *root, struct setting_id id, struct buffer *lines,
                       struct remarks *remarks)
{
    struct settings *settings = settings_with_defaults("");
    struct folder_list list = {lines, .setting = settings_row(settings, id)};
    settings_destroy(settings);
    int error = folder_walk(root, false, list_file, &list);
    if (error && error != ECANCELED)
        copier_fail(&(struct copier){.remarks = remarks}, root, error, false);
    else if (list.count == 0)
        remarks->trouble = "stick.no_files";
}

struct import import_begin(const struct kiosk *kiosk)
{
    const struct saved *saved = records_saved(kiosk_records(kiosk));
    /* While saving fails, the stored state may still need a folder that would be cleared away. */
    return (struct import){kiosk_devices(kiosk)->saving_fails
                               ? NULL
                               : configuration_state_folder(kiosk_configuration(kiosk)),
                           changes_copy(&saved->changes),
                           saved->id,
                           .size = kiosk_size(kiosk),
                           .languages = kiosk_options(kiosk)->languages,
                           .decoder = configuration_decoder(kiosk_configuration(kiosk))};
}

static enum walk_step clear_unused(void *context, const struct folder_item *item)
{
    const struct import *import = context;
    g_autofree char *start = loaded_folders_start(import->state_folder);
    if (g_str_has_prefix(item->path, start) &&
        !changes_use_folder(&import->in_use, (int)strtol(item->path + strlen(start), NULL, 10)))
        folder_remove(item->path);
    return *item->inside ? WALK_PAST : WALK_ON;
}

static bool has_room(const struct import *import, const struct copier *copier)
{
    struct statvfs disk;
    if (statvfs(import->state_folder, &disk) != 0 ||
        (int64_t)(disk.f_bavail * disk.f_frsize) >=
            copier->bytes + (int64_t)copier_count(copier) * (int64_t)disk.f_frsize +
                BYTES_KEPT_FREE)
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
    if (import->load->records)
        saved_destroy(saved);
    else
        import->load->records = saved;
    return is_usable;
}

static void find_records(struct import *import, const char *folder, const char *old_state,
                         struct remarks *remarks)
{
    bool is_whole = read_records(import, folder, RECORDS_FILE);
    if (old_state) {
        is_whole &= read_records(import, old_state, "state");
        is_whole &= read_records(import, old_state, "state.previous");
    }
    if (!is_whole && !import->load->records)
        warning_at(&remarks->faults, (struct place){old_state ? "state" : RECORDS_FILE, 0},
                   MESSAGE("fault.no_records"));
}

struct fetching {
    struct copier copier;
    const char *folder; /* as a real path */
};

/* Its path below the folder, for g_free. NULL if it is outside, or a link leads to it. */
static char *name_inside(const char *path, const char *folder)
{
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(plain);
    g_autofree char *real_parent = realpath(parent, NULL);
    if (g_strcmp0(parent, real_parent) != 0)
        return NULL;
    return g_strdup(strcmp(plain, folder) == 0 ? "" : file_name_below(plain, folder));
}

/* What is outside is passed over here, and reported when the copy is checked. */
static void fetch_file(void *context, const char *path, struct place named_at)
{
    (void)named_at;
    struct fetching *fetching = context;
    g_autofree char *name = name_inside(path, fetching->folder);
    g_autofree char *plain = name ? g_build_filename(fetching->folder, name, NULL) : NULL;
    if (name)
        copier_add(&fetching->copier, plain, name);
}

static void fetch_setting(struct fetching *fetching, const struct settings *settings,
                          struct setting_id id)
{
    g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = name_inside(paths->pdata[i], fetching->folder);
        if (!name)
            continue;
        g_autofree char *path = g_build_filename(fetching->folder, name, NULL);
        struct stat status;
        fetch_file(fetching, path, (struct place){0});
        int error =
            lstat(path, &status) == 0 && S_ISDIR(status.st_mode)
                ? contents_visit(settings, id, path,
                                 &(struct content_search){fetch_file, fetching, false,
                                                          &fetching->copier.remarks->faults})
                : 0;
        if (error)
            copier_fail(&fetching->copier, path, error, false);
    }
}

static struct settings *settings_made(const char *folder, const struct buffer *text)
{
    g_autofree char *path = g_build_filename(folder, SETTINGS_FILE, NULL);
    struct settings *settings = settings_with_defaults(path);
    settings_read_text(settings, text->data, (size_t)text->length);
    return settings;
}

/* `made` is optional: settings that stand in for the folder's own. */
static bool copy_named(struct import *import, const char *folder, const struct buffer *made,
                       struct remarks *remarks)
{
    struct fetching fetching = {{.remarks = remarks}, folder};
    struct copier *copier = &fetching.copier;
    g_autofree char *copy = loaded_folder(import->state_folder, import->load->number);
    struct settings *settings =
        made ? settings_made(folder, made) : layers_read(&import->layers, folder);
    if (!made && !*import->layers.stamp)
        fetch_file(&fetching, settings->path, (struct place){0});
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        g_autofree char *path = layers_find_settings(&import->layers, layer, folder);
        if (path)
            fetch_file(&fetching, path, (struct place){0});
    }
    for (struct setting_id id = BEFORE_FIRST_SETTING;
         !remarks->trouble && settings_next(settings, &id);)
        fetch_setting(&fetching, settings, id);
    settings_destroy(settings);
    g_autofree char *copied_ini = g_build_filename(copy, SETTINGS_FILE, NULL);
    bool copied = !remarks->trouble && has_room(import, copier) && copier_copy_all(copier, copy) &&
                  (!made || copier_write(copier, copied_ini, made)) &&
                  copier_sync_folders(copier, copy) && copier_sync(copier, import->state_folder);
    copier_free(copier);
    return copied;
}

static bool copy_folder(struct import *import, const char *folder, const struct buffer *made,
                        const char *old_state, struct remarks *remarks)
{
    if (!import->state_folder) {
        remarks->trouble = "stick.not_saving";
        return false;
    }
    g_autofree char *real = realpath(folder, NULL);
    if (!real)
        return copier_fail(&(struct copier){.remarks = remarks}, folder, errno, false);
    bool is_plain = !made && !*import->layers.stamp;
    if (is_plain && !has_settings(real)) {
        remarks->trouble = "stick.empty";
        return false;
    }
    import->load = load_create(import->in_use.loaded + 1);
    g_mkdir_with_parents(import->state_folder, 0700);
    folder_walk(import->state_folder, true, clear_unused, import);
    bool copied = copy_named(import, real, made, remarks);
    if (copied && is_plain)
        find_records(import, real, old_state, remarks);
    layers_find_saved(&import->layers, real);
    faults_drop_folder(&remarks->faults, real);
    return copied;
}

bool import_copy(struct import *import, const char *folder, const char *old_state,
                 struct remarks *remarks)
{
    return copy_folder(import, folder, NULL, old_state, remarks);
}

bool import_copy_file(struct import *import, const char *root, const char *name,
                      struct setting_id id, struct remarks *remarks)
{
    struct settings *settings = settings_with_defaults("");
    const struct setting *setting = settings_row(settings, id);
    /* A folder may be called like one of the choices, such as "food". */
    g_autofree char *lower = g_ascii_strdown(name, -1);
    bool is_keyword =
        g_strv_contains(setting->choices, lower) || setting_is_zero_word(setting, lower);
    g_autofree char *path = g_strconcat(is_keyword ? "./" : "", name, NULL);
    struct buffer made = {0};
    buffer_printf(&made, "[%s]\n%s = ", settings->sections[id.section].section->name, setting->key);
    ini_write_value(path, &made);
    settings_destroy(settings);
    bool copied = copy_folder(import, root, &made, NULL, remarks);
    buffer_free(&made);
    return copied;
}

/* On a share it may be a copy that has stalled, and nobody is at the kiosk to read a warning. */
static bool has_cut_picture(const struct faults *faults)
{
    for (const char *line = NULL; (line = faults_next(faults, line));)
        if (strstr(fault_parts(line).message, WORDED("fault.damaged")))
            return true;
    return false;
}

bool import_check(struct import *import, struct remarks *remarks)
{
    struct load *load = import->load;
    g_autofree char *copy = loaded_folder(import->state_folder, load->number);
    load->owner = !load->records || !load->records->id ? OWNER_NOBODY
                  : load->records->id == import->id    ? OWNER_THIS_KIOSK
                                                       : OWNER_ANOTHER_KIOSK;
    load->settings = layers_read(&import->layers, copy);
    review_copy(load, copy, import->size, &import->languages, import->decoder, &remarks->faults);
    if (*import->layers.stamp)
        layers_choose(&import->layers, copy, &import->in_use, load);
    faults_drop_folder(&remarks->faults, copy);
    if (remarks->faults.count > 0 || (load->shared && has_cut_picture(&remarks->faults)))
        remarks->trouble = "stick.faults";
    return !remarks->trouble;
}

void import_end(struct import *import, const struct remarks *remarks)
{
    if (import->load && remarks->trouble) {
        g_autofree char *copy = loaded_folder(import->state_folder, import->load->number);
        folder_remove(copy);
    }
    load_release(import->load);
    changes_free(&import->in_use);
}
