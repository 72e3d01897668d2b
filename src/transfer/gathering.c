#include "transfer/gathering.h"

#include "base/file_name.h"
#include "config/named_files.h"
#include "config/reading.h"
#include "options/options.h"
#include "options/overlay.h"
#include "records/report.h"
#include "transfer/backup.h"
#include "transfer/contents.h"

#include <stdlib.h>
#include <string.h>

struct gathering {
    struct copier *copier;
    GPtrArray *homes; /* the folders that the settings' paths are relative to */
    GHashTable
        *owners; /* from each name at the top of the new folder, to where it is copied from */

    /* Of the setting that is being gathered. Its files keep their paths below `base`. */
    const char *base;
    GPtrArray *paths;
};

/* Links are resolved in all but the last name, which a setting may have given. */
static char *path_in_real_folder(const char *path)
{
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(plain);
    g_autofree char *last = g_path_get_basename(plain);
    g_autofree char *real = realpath(folder, NULL);
    return g_build_filename(real ? real : folder, last, NULL);
}

static char *name_below_base(const struct gathering *gathering, const char *path)
{
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    return g_strdup(strcmp(plain, gathering->base) == 0 ? ""
                                                        : file_name_below(plain, gathering->base));
}

static void note_path(void *context, const char *path, struct place named_at)
{
    struct gathering *gathering = context;
    g_autofree char *name = name_below_base(gathering, path);
    if (name)
        g_ptr_array_add(gathering->paths, g_strdup(path));
    else
        warning_at(&gathering->copier->remarks->faults, named_at, MESSAGE("fault.not_saved", path));
}

/* A stick does not tell letter cases apart. */
static char *top_name(const char *name)
{
    g_autofree char *top = g_utf8_make_valid(name, (gssize)strcspn(name, "/"));
    return g_utf8_casefold(top, -1);
}

/* Two Loads may have brought different files of one name. */
static bool claim_names(struct gathering *gathering)
{
    for (int claiming = 0; claiming <= 1; claiming++) {
        for (guint i = 0; i < gathering->paths->len; i++) {
            g_autofree char *name = name_below_base(gathering, gathering->paths->pdata[i]);
            g_autofree char *top = top_name(name);
            const char *owner = g_hash_table_lookup(gathering->owners, top);
            if (owner && strcmp(owner, gathering->base) != 0)
                return false;
            if (claiming)
                g_hash_table_insert(gathering->owners, g_strdup(top), g_strdup(gathering->base));
        }
    }
    return true;
}

/* A name at the top of the new folder that is still free, for g_free. */
static char *claim_new_name(struct gathering *gathering, const char *key, const char *name)
{
    for (int number = 1;; number++) {
        char *wanted = number == 1 ? g_strdup_printf("%s-%s", key, name)
                                   : g_strdup_printf("%s-%d-%s", key, number, name);
        if (g_hash_table_insert(gathering->owners, top_name(wanted), g_strdup("")))
            return wanted;
        g_free(wanted);
    }
}

static const char *home_of(const struct gathering *gathering, const char *path)
{
    for (guint i = 0; i < gathering->homes->len; i++)
        if (file_name_below(path, gathering->homes->pdata[i]))
            return gathering->homes->pdata[i];
    return NULL;
}

/* Returns the name that `root`, which a setting names, has in the new folder, for g_free. */
static char *gather(struct gathering *gathering, const struct settings *settings,
                    struct setting_id id, const char *root)
{
    struct copier *copier = gathering->copier;
    const char *home = home_of(gathering, root);
    gathering->base = home ? home : root;
    g_ptr_array_set_size(gathering->paths, 0);
    note_path(gathering, root, (struct place){0});
    int error = g_file_test(root, G_FILE_TEST_IS_DIR)
                    ? contents_visit(settings, id, root,
                                     &(struct content_search){note_path, gathering, true,
                                                              &copier->remarks->faults})
                    : 0;
    if (error)
        copier_fail(copier, root, error, false);

    const struct setting *setting = settings_row(settings, id);
    g_autofree char *own_name = g_path_get_basename(root);
    g_autofree char *prefix =
        home && claim_names(gathering) ? g_strdup("")
        : !setting->files              ? g_build_filename("lang", home ? "" : own_name, NULL)
                          : claim_new_name(gathering, setting->key, home ? "files" : own_name);
    char *root_name = NULL;
    for (guint i = 0; i < gathering->paths->len; i++) {
        g_autofree char *below = name_below_base(gathering, gathering->paths->pdata[i]);
        g_autofree char *name = g_build_filename(prefix, below, NULL);
        copier_add(copier, gathering->paths->pdata[i], name);
        if (!root_name)
            root_name = g_steal_pointer(&name);
    }
    return root_name;
}

static void gather_setting(struct gathering *gathering, struct settings *settings,
                           struct setting_id id)
{
    const struct setting *setting = settings_row(settings, id);
    if (settings_lack_file(settings, id))
        warning_at(&gathering->copier->remarks->faults, settings_set_at(settings, id),
                   MESSAGE("fault.file_missing", setting->key));
    g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *root = path_in_real_folder(paths->pdata[i]);
        g_autofree char *name = gather(gathering, settings, id, root);
        struct buffer value = {0};
        ini_write_value(name, &value);
        if (setting->files)
            settings_change(settings, CHANGES_SOURCE, id, value.data);
        buffer_free(&value);
    }
}

void gather_files(struct settings *settings, const char *ini, struct copier *copier)
{
    g_autoptr(GPtrArray) homes = settings_list_homes(settings);
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < homes->len; i++) {
        g_autofree char *file = homes->pdata[i];
        g_autofree char *real = path_in_real_folder(file);
        homes->pdata[i] = g_path_get_dirname(real);
    }
    for (const char *const *name = WORDS(SETTINGS_FILE, REPORT_FILE, REWARDS_FILE, RECORDS_FILE);
         *name; name++)
        g_hash_table_insert(owners, g_strdup(*name), g_strdup(""));

    struct gathering gathering = {copier, homes, owners, .paths = paths};
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        gather_setting(&gathering, settings, id);
        settings_entry(settings, id).origin->home = g_intern_string(ini);
    }
}
