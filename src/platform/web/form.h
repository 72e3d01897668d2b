/* What the core tells the page about a kiosk's folder. src/web/types.d.ts has the JSON's shape. */
#pragma once

#include "options/calendar.h"
#include "options/options.h"
#include "options/words.h"

struct form {
    struct settings *settings;
    char *root;                  /* the folder, with a slash at its end */
    struct languages *languages; /* the page's, first and alone */
    struct buffer json;
};

/* Reads the settings, and opens the reply's object. */
struct form form_begin(const char *path, const char *language);
const char *form_end(struct form *form);
struct wording form_wording(const struct form *form);
/* For g_free: a path as the page knows it, or NULL if it is outside the folder. */
char *form_path(const struct form *form, const char *path);
/* The files and the folder that a setting names, as strings for g_free. `folder` gets NULL if it
 * names none. */
GPtrArray *form_list_files(const struct form *form, struct setting_id id, char **folder);

void form_add_faults(struct form *form, const struct faults *faults);
void form_add_settings(struct form *form);
