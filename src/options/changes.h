/* The one store of what was changed on the screen, by `set` or by a Load. A change outranks the INI
 * file until that gives its key another value, or the files that it names there change. */
#pragma once

#include "config/settings.h"

#include <glib.h>

enum { MOST_CHANGES = 400 };

struct change {
    char name[48];    /* "kiosk.games" */
    char in_file[17]; /* a hash of what the INI file said */
    char *value;      /* as an INI file has it; NULL for the default */
    int folder;       /* the number of the Load that brought its files, or 0 */
    bool is_old;      /* `in_file` is from a version that read some hours and zones otherwise */
};

/* Starts as {0}. */
struct changes {
    struct change *items; /* the latest last */
    int count, capacity;
    int loaded;   /* the number of the last Load, or 0 */
    char *shared; /* what a fleet's share said last, as transfer/layers.c writes it, or NULL */
};

struct changes changes_copy(const struct changes *changes);
void changes_free(struct changes *changes);
bool changes_equal(const struct changes *a, const struct changes *b);
/* NULL if there is none. */
const struct change *changes_find(const struct changes *changes, const char *name);
/* Copies it, in place of any of the same name. */
void changes_put(struct changes *changes, const struct change *change);
void changes_remove(struct changes *changes, const char *name);
/* Copies the text, which may be NULL. */
void changes_set_shared(struct changes *changes, const char *shared);
/* A change with no value yet, made while the INI file said `in_file`. */
struct change change_against(const char *name, const char *in_file);

/* Whether the files of the Load with this number may still be needed. */
bool changes_use_folder(const struct changes *changes, int number);
/* The folder that the Load with this number keeps its files in, for g_free. */
char *loaded_folder(const char *state_folder, int number);
/* How the paths of all those folders begin, for g_free. */
char *loaded_folders_start(const char *state_folder);
