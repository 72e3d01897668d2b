#include "transfer/review.h"

#include "base/file.h"
#include "base/file_name.h"
#include "base/folder.h"
#include "config/reading.h"
#include "kiosk/resources.h"
#include "options/device_settings.h"
#include "options/overlay.h"
#include "options/translations.h"
#include "transfer/backup.h"
#include "transfer/contents.h"

#include <string.h>

struct fence {
    const char *folder;
    struct faults faults;
};

static void refuse_outsider(void *context, const char *path, struct place named_at)
{
    struct fence *fence = context;
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    if (strcmp(plain, fence->folder) != 0 && !file_name_below(plain, fence->folder))
        fault_at(&fence->faults, named_at, MESSAGE("fault.outside"));
}

/* The copy has no links, so a path that reads as inside is inside. */
static bool stays_inside(const struct settings *settings, struct setting_id id, const char *copy,
                         struct faults *faults)
{
    g_autofree char *folder = g_canonicalize_filename(copy, NULL);
    g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
    struct fence fence = {.folder = folder};
    struct faults ignored = {0};
    for (guint i = 0; i < paths->len && fence.faults.count == 0; i++) {
        refuse_outsider(&fence, paths->pdata[i], settings_set_at(settings, id));
        if (fence.faults.count == 0 && g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            contents_visit(settings, id, paths->pdata[i],
                           &(struct content_search){refuse_outsider, &fence, false, &ignored});
    }
    bool is_inside = fence.faults.count == 0;
    faults_append(faults, &fence.faults);
    faults_free(&fence.faults);
    faults_free(&ignored);
    return is_inside;
}

static void leave_out(struct settings *settings, struct setting_id id, struct faults *faults)
{
    warning_at(faults, settings_set_at(settings, id),
               MESSAGE("fault.stays", settings_row(settings, id)->key));
    settings_change(settings, CHANGES_SOURCE, id, NULL);
}

static void check_files(struct load *load, const char *copy, struct screen_size size,
                        const struct decoder *decoder, struct faults *faults)
{
    struct settings *settings = load->settings;
    struct faults found = {0};
    struct faults blocked = {0};
    /* Nothing is opened until it is known to be inside. */
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        if (!stays_inside(settings, id, copy, &found))
            leave_out(settings, id, &blocked);
    resources_check(settings_copy(settings), size, decoder, CHECK_DOUBTFUL_SLIDES, &found);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        if (settings_set_at(settings, id).line > 0 &&
            faults_have_at(&found, settings_set_at(settings, id)))
            leave_out(settings, id, &blocked);
    if (load->records) {
        faults_append_as_warnings(faults, &found);
        faults_append(faults, &blocked);
    } else {
        faults_append(faults, &found);
    }
    faults_free(&found);
    faults_free(&blocked);
}

/* The first version's stick has the staff's volume, brightness and calibration in its state. */
static void apply_old_changes(struct load *load)
{
    struct settings *changed = settings_with_changes(load->settings, &load->records->changes, NULL);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(changed, &id);)
        if (settings_row(changed, id)->at_once && settings_origin(changed, id)->changed)
            settings_change(
                load->settings, CHANGES_SOURCE, id,
                changes_find(&load->records->changes, settings_name(changed, id).text)->value);
    settings_destroy(changed);
}

/* A kiosk with no name of its own went by its machine's, which a new image does not have. */
static void name_after_owner(struct load *load)
{
    const struct kiosk_settings *options = settings_values(load->settings, &kiosk_section);
    struct phrase owner = backup_kiosk(load->records);
    if (*options->name.text || !*owner.text || strcmp(owner.text, kiosk_name(options)) == 0)
        return;
    struct buffer value = {0};
    ini_write_value(owner.text, &value);
    settings_change(load->settings, CHANGES_SOURCE,
                    settings_id(load->settings, &kiosk_section, "name"), value.data);
    buffer_free(&value);
}

/* Save cannot name a key whose very naming would change it, and writes its default as a comment. So
 * it does with a translation that nobody has written. */
static bool is_named(const struct settings *settings, struct setting_id id, const char *text)
{
    const struct setting *setting = settings_row(settings, id);
    struct phrase comment =
        phrase_format("\n;%s =%s%s\r\n", settings_key(settings, id).text, *id.language ? "" : " ",
                      *id.language || !setting->preset ? "" : setting->preset);
    return settings_set_at(settings, id).source ||
           ((setting->naming_matters || *id.language) && strstr(text, comment.text));
}

/* No Load takes a kiosk's secrets, name or calibration away, or opens it to a passer-by's set-up.
 */
static bool can_be_loaded(const struct settings *settings, struct setting_id id)
{
    const struct input_settings *input = settings_values(settings, &input_section);
    struct phrase name = settings_name(settings, id);
    if (settings_row(settings, id)->type->secret || strcmp(name.text, "kiosk.name") == 0)
        return *(const char *)settings_value(settings, id);
    if (strcmp(name.text, "input.calibration") == 0)
        return input->calibration.kind == CALIBRATION_MATRIX;
    return strcmp(name.text, "kiosk.setup") != 0;
}

static void list_items(struct load *load)
{
    const struct settings *settings = load->settings;
    struct buffer text = {0};
    file_read(settings->path, LARGEST_INI_FILE, &text);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
        if (is_named(settings, id, buffer_text(&text)) && can_be_loaded(settings, id))
            load_add(load, id, paths->len > 0);
    }
    buffer_free(&text);
    load_decide(load, false, false);
}

static enum walk_step count_file(void *count, const struct folder_item *item)
{
    *(int *)count += S_ISREG(item->status.st_mode);
    return WALK_ON;
}

void review_copy(struct load *load, const char *copy, struct screen_size size,
                 const struct language_list *languages, const struct decoder *decoder,
                 struct faults *faults)
{
    settings_settle_in(load->settings, languages);
    settings_check(load->settings);
    faults_append(faults, &load->settings->faults);
    if (load->records) {
        apply_old_changes(load);
        name_after_owner(load);
    }
    check_files(load, copy, size, decoder, faults);
    settings_offer_translations(load->settings);
    list_items(load);
    /* The settings themselves do not count. */
    load->file_count = -1;
    folder_walk(copy, false, count_file, &load->file_count);
}
