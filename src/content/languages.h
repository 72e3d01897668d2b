/* The string tables of the configured languages: built in, or files beside the INI file. */
#pragma once

#include "text/strings.h"
#include "text/text.h"

#include <glib.h>

enum { MOST_LANGUAGES = 24 };

struct language_list {
    int count;
    char codes[MOST_LANGUAGES][LONGEST_LANGUAGE_CODE + 1];
};

/* Starts as {0}, and must not move once loaded. */
struct languages {
    struct strings english;
    struct strings
        built_in[MOST_LANGUAGES + 1];          /* the last is for staff, if no player has theirs */
    struct strings tables[MOST_LANGUAGES + 1]; /* the operator's own strings, first in each chain */
    struct language_list list;                 /* those that have a table; never empty */
    const struct strings *staff;
    char staff_code[LONGEST_LANGUAGE_CODE + 1];
};

/* Its place in the list, or -1. */
int language_list_find(const struct language_list *list, const char *code);

/* How well a text in the language `code`, or with none, suits a reader. */
enum language_fit { FIT_NONE, FIT_ENGLISH, FIT_ANY, FIT_FAMILY, FIT_EXACT };
enum language_fit language_fit(const char *code, const char *readers);
/* Reports the code after a key's dot if no player would ever see that text. */
void language_list_check_code(const struct language_list *list, const char *code,
                              struct place place, struct faults *faults);

/* Adds the operator's tables for a language, as strings for g_free. */
void languages_list_files(const char *code, const char *settings_path, GPtrArray *paths);
/* Appends the codes that are accepted. */
void languages_describe(struct buffer *out);
/* A wanted language that has no table is a fault at `place`. */
void languages_load(struct languages *languages, const struct language_list *wanted,
                    const char *settings_path, struct place place, struct faults *faults);
/* After languages_load, which gives the staff the first language. */
void languages_load_staff(struct languages *languages, const char *code, const char *settings_path,
                          struct place place, struct faults *faults);
/* Adds a warning for each of the operator's strings that the fonts cannot draw. */
void languages_check_glyphs(const struct languages *languages, struct typesetter *type,
                            struct faults *faults);
void languages_free(struct languages *languages);
/* The first language's, if there is none with this code. */
const struct strings *languages_table(const struct languages *languages, const char *code);
/* The code of the next in the list, which goes round. */
const char *languages_after(const struct languages *languages, const char *code);
