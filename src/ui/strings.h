/* The words on screen: one table a language, with keys such as "sort.title". */
#pragma once

#include "base/phrase.h"
#include "config/faults.h"

enum { LONGEST_LANGUAGE_CODE = 15 };

struct string_entry {
    char *key, *text;
};

/* Starts as {0}. */
struct strings {
    struct string_entry *entries; /* in order of key */
    int count, capacity;
    const struct strings *fallback;
};

/* NULL past the last built-in table. */
const char *strings_builtin_code(int index);
/* Returns false if no table with this code is built in. */
bool strings_read_builtin(struct strings *strings, const char *code);
/* Adds to the table, replacing what has the same key. Returns 0 or an errno value. */
int strings_read_file(struct strings *strings, const char *path, struct faults *faults);
void strings_free(struct strings *strings);

/* NULL if the table itself lacks the key. */
const char *strings_own(const struct strings *strings, const char *key);
/* The table's text, else its fallback's, else the key. */
const char *strings_get(const struct strings *strings, const char *key);

/* The string with `insert` in place of its "{}". */
struct phrase strings_fill(const struct strings *strings, const char *key, const char *insert);
struct phrase strings_fill_number(const struct strings *strings, const char *key, int64_t number);
