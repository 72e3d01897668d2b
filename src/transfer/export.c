#include "transfer/export.h"

#include "base/alloc.h"
#include "base/folder.h"
#include "base/utf8.h"
#include "config/printing.h"
#include "options/reward_settings.h"
#include "options/translations.h"
#include "records/format.h"
#include "transfer/backup.h"
#include "transfer/gathering.h"
#include "transfer/reports.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* All that is ever in it was written by a Save, so any Save may clear it away. */
#define SCRATCH_FOLDER ".puzzle-kiosk.new"

enum { MOST_NAMESAKES = 500 };

struct export
{
    struct settings *settings;
    struct languages languages;
    struct saved *backup;
    struct reports reports;
};

struct export *export_begin(struct kiosk *kiosk)
{
    struct export *export = NEW(struct export);
    const char *name = kiosk_name(kiosk_options(kiosk));
    kiosk_make_id(kiosk);
    const struct saved *saved = records_saved(kiosk_records(kiosk));
    export->settings = settings_copy(kiosk_settings(kiosk));
    export->backup = backup_create(saved, name);
    const struct reward_settings *reward = settings_values(export->settings, &reward_section);
    export->reports = reports_print(kiosk, *reward->picture.text || saved->vouchers.count > 0);
    return export;
}

void export_destroy(struct export *export)
{
    settings_destroy(export->settings);
    languages_free(&export->languages);
    saved_destroy(export->backup);
    reports_free(&export->reports);
    free(export);
}

struct phrase export_folder_name(const char *kiosk)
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

/* Whether there is nothing there but what this kiosk's Save wrote. */
static bool can_replace(const struct export *export, const char *folder)
{
    struct stat status;
    if (lstat(folder, &status) != 0)
        return true;
    bool absent;
    struct saved *backup =
        S_ISDIR(status.st_mode) ? backup_read(folder, RECORDS_FILE, &absent) : NULL;
    bool can = backup && backup->id == export->backup->id && backup_is_untouched(backup, folder);
    saved_destroy(backup);
    return can;
}

static bool write_in(struct copier *copier, const char *folder, const char *name,
                     const struct buffer *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return copier_write(copier, path, text);
}

static bool write_settings(struct copier *copier, const char *folder, struct settings *settings,
                           const struct strings *strings)
{
    struct buffer text = {0};
    for (const char *const *key = WORDS("saved.about", "saved.apply", "saved.kept"); *key; key++)
        buffer_printf(&text, "; %s\n", strings_get(strings, *key));
    settings_offer_translations(settings);
    settings_print_explained(settings, strings_find, strings, &text);
    g_autoptr(GString) for_windows = g_string_new(text.data);
    g_string_replace(for_windows, "\n", "\r\n", 0);
    buffer_truncate(&text, 0);
    buffer_add(&text, for_windows->str);
    bool written = write_in(copier, folder, SETTINGS_FILE, &text);
    buffer_free(&text);
    return written;
}

static bool write_backup(struct copier *copier, const char *folder, struct saved *backup)
{
    int error = backup_seal(backup, folder);
    if (error)
        return copier_fail(copier, folder, error, false);
    struct buffer text = {0};
    saved_print(backup, &text);
    bool written = write_in(copier, folder, RECORDS_FILE, &text);
    buffer_free(&text);
    return written;
}

static bool fill(struct export *export, const char *folder, struct copier *copier)
{
    g_autofree char *ini = g_build_filename(folder, SETTINGS_FILE, NULL);
    struct faults ignored = {0};
    settings_load_languages(export->settings, &export->languages, &ignored);
    faults_free(&ignored);
    gather_files(export->settings, ini, copier);
    bool done = copier_copy_all(copier, folder) &&
                write_settings(copier, folder, export->settings, export->languages.staff);
    for (int i = 0; done && i < export->reports.count; i++)
        done =
            write_in(copier, folder, export->reports.files[i].name, &export->reports.files[i].text);
    return done && write_backup(copier, folder, export->backup) &&
           copier_sync_folders(copier, folder);
}

/* A path that is not there is as good as moved. */
static bool move(struct copier *copier, const char *root, const char *from, const char *to)
{
    return (rename(from, to) == 0 || errno == ENOENT || copier_fail(copier, from, errno, true)) &&
           copier_sync(copier, root);
}

/* A folder is removed only under the scratch name, so that a cut leaves no part of one in view. */
static bool discard(struct copier *copier, const char *root, const char *folder,
                    const char *scratch)
{
    folder_remove(scratch);
    bool moved = move(copier, root, folder, scratch);
    folder_remove(scratch);
    return moved;
}

/* At every step the stick has a whole Save that Load can see: `folder` or `previous`. */
static bool replace(struct export *export, const char *root, const char *folder,
                    const char *previous, struct copier *copier)
{
    g_autofree char *scratch = g_build_filename(root, SCRATCH_FOLDER, NULL);
    folder_remove(scratch);
    bool done = (access(folder, F_OK) != 0 || discard(copier, root, previous, scratch)) &&
                fill(export, scratch, copier) && move(copier, root, folder, previous) &&
                move(copier, root, scratch, folder) && discard(copier, root, previous, scratch);
    folder_remove(scratch);
    faults_drop_folder(&copier->remarks->faults, scratch);
    return done && copier_sync(copier, root);
}

bool export_write(struct export *export, const char *root, struct phrase *name,
                  struct remarks *remarks)
{
    struct copier copier = {remarks, .to_stick = true};
    struct phrase plain =
        export_folder_name(kiosk_name(settings_values(export->settings, &kiosk_section)));
    if (access(root, F_OK) != 0)
        return copier_fail(&copier, root, errno, true);
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        *name = number == 1 ? plain : phrase_format("%s %d", plain.text, number);
        g_autofree char *folder = g_build_filename(root, name->text, NULL);
        g_autofree char *previous = g_strconcat(folder, " (previous)", NULL);
        if (can_replace(export, folder) && can_replace(export, previous)) {
            bool done = replace(export, root, folder, previous, &copier);
            copier_free(&copier);
            return done;
        }
    }
    remarks->trouble = "stick.namesakes";
    return false;
}

void export_add_page(const char *page, const char *root)
{
    g_autofree char *name = g_path_get_basename(page);
    g_autofree char *scratch = g_build_filename(root, SCRATCH_FOLDER, NULL);
    g_autofree char *copy = g_build_filename(scratch, name, NULL);
    g_autofree char *place = g_build_filename(root, name, NULL);
    struct stat status;
    if (access(page, R_OK) != 0 || lstat(place, &status) == 0)
        return;
    struct remarks ignored = {0};
    struct copier copier = {&ignored, .to_stick = true};
    if (copier_add(&copier, page, name) && copier_copy_all(&copier, scratch))
        move(&copier, root, copy, place);
    folder_remove(scratch);
    copier_free(&copier);
    faults_free(&ignored.faults);
}
