#include "transfer/export.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "base/folder.h"
#include "base/utf8.h"
#include "config/printing.h"
#include "config/reading.h"
#include "records/report.h"
#include "transfer/backup.h"
#include "transfer/references.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NAMESAKES = 99 };

struct export
{
    struct settings *settings;
    int64_t id;
    struct buffer report, records;
};

struct export *export_begin(struct kiosk *kiosk)
{
    struct export *export = NEW(struct export);
    const struct records *records = kiosk_records(kiosk);
    export->id = kiosk_id(kiosk);
    export->settings = settings_copy(kiosk_settings(kiosk));
    records_apply_choices(records, export->settings);
    report_print(records_saved(records), kiosk_name(kiosk_options(kiosk)), &export->report);
    backup_print(records_saved(records), &export->records);
    return export;
}

void export_destroy(struct export *export)
{
    settings_destroy(export->settings);
    buffer_free(&export->report);
    buffer_free(&export->records);
    free(export);
}

/* As Windows takes it, and short enough for any file system. */
static struct phrase folder_name(const char *kiosk)
{
    g_autofree char *valid = g_utf8_make_valid(kiosk, -1);
    const char *start = valid + strspn(valid, ". ");
    struct phrase name = phrase_format("%.*s", utf8_prefix_length(start, 56), start);
    g_strdelimit(name.text, "<>:\"/\\|?*\t", '_');
    for (size_t end = strlen(name.text); end > 0 && strchr(". ", name.text[end - 1]);)
        name.text[--end] = '\0';
    bool is_device = g_regex_match_simple("^(con|prn|aux|nul|com\\d|lpt\\d) *(\\.|$)", name.text,
                                          G_REGEX_CASELESS, 0);
    return phrase_format("%s%s", is_device || !*name.text ? "kiosk_" : "", name.text);
}

static bool is_free_or_ours(const struct export *export, const char *folder)
{
    struct stat status;
    if (lstat(folder, &status) != 0)
        return true;
    bool absent;
    struct saved *saved =
        S_ISDIR(status.st_mode) ? backup_read(folder, RECORDS_FILE, &absent) : NULL;
    bool is_ours = saved && saved->id == export->id;
    saved_destroy(saved);
    return is_ours;
}

struct gathering {
    struct copier copier;
    const char *to;
    char *homes[2]; /* the folders of what was loaded and of the INI file; either may be NULL */
};

static char *real_folder_of(const char *file)
{
    g_autofree char *folder = file ? g_path_get_dirname(file) : NULL;
    return folder ? realpath(folder, NULL) : NULL;
}

/* Its path from the settings, if it can keep that. */
static const char *usual_name(const struct gathering *gathering, const char *path)
{
    char *const *homes = gathering->homes;
    if (homes[0] && file_name_below(path, homes[0]))
        return file_name_below(path, homes[0]);
    const char *name = homes[1] ? file_name_below(path, homes[1]) : NULL;
    g_autofree char *rival = name && homes[0] ? g_build_filename(homes[0], name, NULL) : NULL;
    return rival && access(rival, F_OK) == 0 ? NULL : name;
}

static void gather(struct gathering *gathering, const char *path, const char *name)
{
    g_autofree char *to = g_build_filename(gathering->to, name, NULL);
    if (!gathering->copier.remarks->trouble && copier_measure(&gathering->copier, path))
        copier_copy(&gathering->copier, path, to);
}

static void gather_reference(void *context, const char *path, struct place place)
{
    struct gathering *gathering = context;
    g_autofree char *folder = real_folder_of(place.source);
    if (folder && file_name_below(path, folder))
        return;
    if (usual_name(gathering, path) && !strstr(path, ".ini"))
        gather(gathering, path, usual_name(gathering, path));
    else
        warning_at(&gathering->copier.remarks->faults, place,
                   "\"%s\" is outside the kiosk's folder, so it is not saved", path);
}

/* Copies what a setting names, and points the setting at the copy. */
static void gather_setting(struct gathering *gathering, struct settings *settings,
                           struct setting_id id)
{
    const struct setting *setting = settings_row(settings, id);
    g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *folder = real_folder_of(paths->pdata[i]);
        g_autofree char *last = g_path_get_basename(paths->pdata[i]);
        g_autofree char *path = g_canonicalize_filename(last, folder ? folder : "/");
        g_autofree char *own_name = g_path_get_basename(path);
        g_autofree char *other_name = setting->files
                                          ? g_strconcat(setting->key, "-", own_name, NULL)
                                          : g_strconcat("lang/", own_name, NULL);
        const char *name = usual_name(gathering, path) ? usual_name(gathering, path) : other_name;
        gather(gathering, path, name);
        references_visit(path, gather_reference, gathering);
        struct buffer value = {0};
        ini_write_value(name, &value);
        if (setting->files)
            settings_change(settings, CHANGES_SOURCE, id, value.data);
        buffer_free(&value);
    }
}

static bool write_in(struct copier *copier, const char *folder, const char *name,
                     const struct buffer *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return copier_write(copier, path, text);
}

static bool write_settings(struct copier *copier, const char *folder,
                           const struct settings *settings)
{
    struct buffer text = {0};
    buffer_add(&text,
               "; The settings of a kiosk. Paths are relative to this file.\n"
               "; To apply it, choose Load in a kiosk's staff menu. An empty pin keeps its PIN.\n");
    settings_print_explained(settings, &text);
    g_autoptr(GString) for_windows = g_string_new(text.data);
    g_string_replace(for_windows, "\n", "\r\n", 0);
    buffer_truncate(&text, 0);
    buffer_add(&text, for_windows->str);
    bool written = write_in(copier, folder, SETTINGS_FILE, &text);
    buffer_free(&text);
    return written;
}

static bool fill(struct export *export, const char *folder, struct remarks *remarks)
{
    struct settings *settings = export->settings;
    struct gathering gathering = {
        {remarks, .to_stick = true},
        folder,
        {real_folder_of(settings->loaded_path), real_folder_of(settings->path)}};
    struct copier *copier = &gathering.copier;
    copier_make_folder(copier, folder);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        gather_setting(&gathering, settings, id);
    free(gathering.homes[0]);
    free(gathering.homes[1]);
    return !remarks->trouble && write_settings(copier, folder, settings) &&
           write_in(copier, folder, REPORT_FILE, &export->report) &&
           write_in(copier, folder, RECORDS_FILE, &export->records) &&
           copier_sync_folders(copier, folder);
}

struct carrying {
    const char *folder;
    int error;
};

/* What the operator has put in the folder stays there. */
static enum walk_step carry_over(void *context, const struct folder_item *item)
{
    struct carrying *carrying = context;
    g_autofree char *to = g_build_filename(carrying->folder, item->inside, NULL);
    if (access(to, F_OK) != 0 && rename(item->path, to) != 0)
        carrying->error = errno;
    return *item->inside ? WALK_PAST : WALK_ON;
}

static bool replace(struct export *export, const char *root, const char *name,
                    struct remarks *remarks)
{
    struct copier copier = {remarks, .to_stick = true};
    g_autofree char *folder = g_build_filename(root, name, NULL);
    g_autofree char *new = g_strdup_printf("%s/.%s.new", root, name);
    g_autofree char *old = g_strdup_printf("%s/.%s.old", root, name);
    folder_remove(new);
    bool done = fill(export, new, remarks);
    /* With no folder, an old one is all that a Save left when it was cut short. */
    if (done && access(folder, F_OK) == 0) {
        folder_remove(old);
        done = rename(folder, old) == 0 || copier_fail(&copier, folder, errno, true);
    }
    if (done && rename(new, folder) != 0) {
        done = copier_fail(&copier, folder, errno, true);
        rename(old, folder);
    }
    done = done && copier_sync(&copier, root);
    struct carrying carrying = {folder, 0};
    if (done)
        folder_walk(old, false, carry_over, &carrying);
    done = done && (!carrying.error || copier_fail(&copier, old, carrying.error, true));
    folder_remove(done ? old : new);
    faults_drop_folder(&remarks->faults, new);
    return done && copier_sync(&copier, root);
}

bool export_write(struct export *export, const char *root, struct phrase *name,
                  struct remarks *remarks)
{
    struct phrase plain =
        folder_name(kiosk_name(settings_values(export->settings, &kiosk_section)));
    if (access(root, F_OK) != 0)
        return copier_fail(&(struct copier){remarks, .to_stick = true}, root, errno, true);
    /* Another kiosk's folder is never replaced, nor this one's from before it was written anew. */
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        *name = number == 1 ? plain : phrase_format("%s %d", plain.text, number);
        g_autofree char *folder = g_build_filename(root, name->text, NULL);
        if (is_free_or_ours(export, folder))
            return replace(export, root, name->text, remarks);
    }
    remarks->trouble = "stick.namesakes";
    return false;
}
