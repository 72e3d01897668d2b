#include "transfer/layers.h"

#include "base/file_name.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/fleet/settings.h"
#include "options/options.h"
#include "options/overlay.h"
#include "transfer/backup.h"
#include "transfer/contents.h"
#include "transfer/export.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct layers layers_for(const struct settings *settings)
{
    const struct fleet_settings *fleet = settings_values(settings, &fleet_section);
    const char *name = kiosk_name(settings_values(settings, &kiosk_section));
    struct layers layers = {.paths[LAYER_ALL] = {"all"}};
    if (*fleet->group.text)
        layers.paths[LAYER_GROUP] =
            phrase_format("groups/%s", export_folder_name(fleet->group.text).text);
    layers.paths[LAYER_KIOSK] = phrase_format("kiosks/%s", export_folder_name(name).text);
    return layers;
}

static char *find_file(const struct layers *layers, int layer, const char *folder, const char *name)
{
    char *path = g_build_filename(folder, layers->paths[layer].text, name, NULL);
    if (*layers->paths[layer].text && access(path, F_OK) == 0)
        return path;
    g_free(path);
    return NULL;
}

char *layers_find_settings(const struct layers *layers, int layer, const char *folder)
{
    return find_file(layers, layer, folder, SETTINGS_FILE);
}

void layers_find_saved(struct layers *layers, const char *folder)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        g_autofree char *records = find_file(layers, layer, folder, RECORDS_FILE);
        layers->was_saved[layer] = records != NULL;
    }
}

struct settings *layers_read(const struct layers *layers, const char *folder)
{
    g_autofree char *own = g_build_filename(folder, SETTINGS_FILE, NULL);
    struct settings *settings = settings_with_defaults(own);
    if (!*layers->stamp)
        settings_read_file(settings, true);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        g_autofree char *path = layers_find_settings(layers, layer, folder);
        if (path)
            settings_read_over(settings, g_intern_string(path));
    }
    return settings;
}

struct hashing {
    GChecksum *sum;
    const char *copy;
};

static void hash_file(void *context, const char *path, struct place named_at)
{
    (void)named_at;
    const struct hashing *hashing = context;
    const char *name = file_name_below(path, hashing->copy);
    g_checksum_update(hashing->sum, (const guchar *)(name ? name : path), -1);
    checksum_add_file(hashing->sum, path);
}

/* "kiosk.hours=HASH", of its value and all that is in its files. */
static struct phrase mark_of(const struct settings *settings, struct setting_id id,
                             const char *copy)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *value = settings_text(settings, id);
    g_autoptr(GPtrArray) paths = settings_list_files(settings, id);
    struct hashing hashing = {sum, copy};
    struct faults ignored = {0};
    g_checksum_update(sum, (const guchar *)value, -1);
    for (guint i = 0; i < paths->len; i++) {
        if (g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            contents_visit(settings, id, paths->pdata[i],
                           &(struct content_search){hash_file, &hashing, false, &ignored});
        else
            hash_file(&hashing, paths->pdata[i], (struct place){0});
    }
    faults_free(&ignored);
    return phrase_format("%s=%.16s", settings_name(settings, id).text, g_checksum_get_string(sum));
}

static int layer_of(const struct layers *layers, const char *copy, struct place place)
{
    for (int layer = LAYER_KIOSK; layer > LAYER_ALL; layer--) {
        g_autofree char *path = layers_find_settings(layers, layer, copy);
        if (g_strcmp0(path, place.source) == 0)
            return layer;
    }
    return LAYER_ALL;
}

/* A folder that Save made names every key, also those that only suited the kiosk that saved it. */
static bool is_meant(const struct layers *layers, int layer, const struct settings *settings,
                     struct setting_id id, bool is_first)
{
    const struct setting *row = settings_row(settings, id);
    if (row->of_link && !*(const char *)settings_value(settings, id))
        return false;
    if (layer == LAYER_KIOSK)
        return true;
    if (strcmp(settings_name(settings, id).text, "fleet.group") == 0)
        return false;
    bool is_own =
        row->of_link || row->of_machine || settings->sections[id.section].section->of_machine;
    return !(is_own && is_first && layers->was_saved[layer]);
}

/* Such a setting is taken again, so that the older copy of its files can be cleared away. */
static bool has_files_of_load(const struct changes *changes, int number,
                              const struct settings *settings, struct setting_id id)
{
    const struct change *change = changes_find(changes, settings_name(settings, id).text);
    g_autofree char *value = settings_text(settings, id);
    return change && number > 0 && change->folder == number && g_strcmp0(change->value, value) == 0;
}

/* Takes the mark of that setting out of `marks`. For g_free; NULL if it has none. */
static char *take_mark(GPtrArray *marks, const char *name)
{
    for (guint i = 0; i < marks->len; i++)
        if (g_str_has_prefix(marks->pdata[i], phrase_format("%s=", name).text))
            return g_ptr_array_steal_index(marks, i);
    return NULL;
}

/* What is remembered is the stamp, the Load's number and the marks, with spaces between. A key that
 * the share drops keeps its mark, since the key may only be missing for a while. */
void layers_choose(const struct layers *layers, const char *copy, const struct changes *changes,
                   struct load *load)
{
    const struct settings *settings = load->settings;
    g_auto(GStrv) words = g_strsplit(changes->shared ? changes->shared : "", " ", -1);
    int last_load = g_strv_length(words) > 1 ? (int)strtol(words[1], NULL, 10) : 0;
    g_autoptr(GPtrArray) marks = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 2; i < g_strv_length(words); i++)
        g_ptr_array_add(marks, g_strdup(words[i]));

    load_decide(load, false, true);
    for (struct load_item *item = load->items; item < load->items + load->count; item++) {
        struct phrase mark = mark_of(settings, item->id, copy);
        g_autofree char *last = take_mark(marks, settings_name(settings, item->id).text);
        int layer = layer_of(layers, copy, settings_set_at(settings, item->id));
        item->ticked &= g_strcmp0(last, mark.text) != 0
                            ? is_meant(layers, layer, settings, item->id, !last)
                            : has_files_of_load(changes, last_load, settings, item->id);
        g_ptr_array_add(marks, g_strdup(mark.text));
    }
    g_ptr_array_add(marks, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)marks->pdata);
    load->shared = g_strchomp(g_strdup_printf("%s %d %s", layers->stamp, load->number, joined));
}

struct phrase layers_last_stamp(const struct changes *changes)
{
    return phrase_format("%.*s", STAMP_LENGTH, changes->shared ? changes->shared : "");
}
