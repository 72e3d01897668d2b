#include "platform/web/form.h"

#include "base/alloc.h"
#include "base/json.h"
#include "config/fault_order.h"
#include "config/named_files.h"
#include "config/reading.h"
#include "options/overlay.h"
#include "platform/web/host.h"
#include "transfer/contents.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FAULTS_SHOWN = 200 };

struct form form_begin(const char *path, const char *language)
{
    g_autofree char *folder = g_path_get_dirname(path);
    struct form form = {settings_with_defaults(path), g_strconcat(folder, "/", NULL),
                        .languages = NEW(struct languages)};
    settings_read_file(form.settings, true);
    settings_check(form.settings);
    struct language_list list = {.count = 1};
    struct faults ignored = {0};
    g_autofree char *code = g_ascii_strdown(language, -1);
    g_strlcpy(list.codes[0], code, sizeof(list.codes[0]));
    languages_load(form.languages, &list, "/none/", (struct place){"", 0}, &ignored);
    faults_free(&ignored);
    json_open(&form.json, NULL, '{');
    return form;
}

const char *form_end(struct form *form)
{
    settings_destroy(form->settings);
    languages_free(form->languages);
    free(form->languages);
    g_free(form->root);
    json_close(&form->json, '}');
    return web_reply(&form->json);
}

struct wording form_wording(const struct form *form)
{
    return (struct wording){languages_table(form->languages, ""), form->settings};
}

char *form_path(const struct form *form, const char *path)
{
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    g_autofree char *ended = g_strconcat(plain, "/", NULL);
    return g_str_has_prefix(ended, form->root)
               ? g_strdup(plain + MIN(strlen(form->root), strlen(plain)))
               : NULL;
}

struct file_list {
    const struct form *form;
    GPtrArray *paths;
};

static void add_file(void *context, const char *path, struct place named_at)
{
    (void)named_at;
    const struct file_list *list = context;
    char *inside = form_path(list->form, path);
    if (inside)
        g_ptr_array_add(list->paths, inside);
}

GPtrArray *form_list_files(const struct form *form, struct setting_id id, char **folder)
{
    struct file_list list = {form, g_ptr_array_new_with_free_func(g_free)};
    struct faults ignored = {0};
    g_autoptr(GPtrArray) named = settings_list_files(form->settings, id);
    *folder = NULL;
    for (guint i = 0; i < named->len; i++) {
        if (!g_file_test(named->pdata[i], G_FILE_TEST_IS_DIR))
            add_file(&list, named->pdata[i], (struct place){0});
        else if (!*folder && (*folder = form_path(form, named->pdata[i])))
            contents_visit(form->settings, id, named->pdata[i],
                           &(struct content_search){add_file, &list, false, &ignored});
    }
    faults_free(&ignored);
    return list.paths;
}

/* The setting on that line of the INI file, or else the one that names a path in the message. */
static bool find_setting(const struct form *form, const char *fault, int line,
                         struct setting_id *id)
{
    for (*id = BEFORE_FIRST_SETTING; settings_next(form->settings, id);) {
        if (line > 0 && settings_set_at(form->settings, *id).line == line)
            return true;
        g_autoptr(GPtrArray) paths = settings_list_files(form->settings, *id);
        for (guint i = 0; i < paths->len && line == 0; i++) {
            const char *at = strstr(fault, paths->pdata[i]);
            if (at && strchr("/:", at[strlen(paths->pdata[i])]))
                return true;
        }
    }
    return false;
}

static void add_fault(struct form *form, const char *fault)
{
    struct fault parts = fault_parts(fault);
    const char *source = parts.place.source;
    int line = parts.place.line;
    bool in_settings = strcmp(source, form->settings->path) == 0;
    struct setting_id id;
    bool has_setting = find_setting(form, fault, in_settings ? line : 0, &id);
    struct wording wording = form_wording(form);
    /* Beside its field, the place in the file would only puzzle. */
    g_autofree char *text = in_settings && has_setting ? fault_message(&wording, parts.message)
                                                       : fault_text(&wording, fault);
    g_autofree char *file = in_settings ? NULL : form_path(form, source);
    json_open(&form->json, NULL, '{');
    json_string(&form->json, "text", text);
    json_bool(&form->json, "warning", parts.is_warning);
    json_string(&form->json, "setting",
                has_setting ? settings_name(form->settings, id).text : NULL);
    json_string(&form->json, "file", file);
    json_int(&form->json, "line", line);
    json_close(&form->json, '}');
}

void form_add_faults(struct form *form, const struct faults *faults)
{
    int count = 0;
    json_open(&form->json, "faults", '[');
    for (const char *line = NULL;
         (line = faults_next_worst(faults, line)) && count++ < MOST_FAULTS_SHOWN;)
        add_fault(form, line);
    json_close(&form->json, ']');
}
