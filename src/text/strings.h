/* The words on screen: one table a language, with keys such as "sort.title". */
#pragma once

#include "base/phrase.h"
#include "config/settings.h"

struct string_entry {
    char *key, *text;
    struct place place; /* where it was read; its source is interned */
};

/* Starts as {0}. Tables form a chain that ends in English: the operator's, then the built-in one.
 */
struct strings {
    struct string_entry *entries; /* in order of key */
    int count, capacity;
    const char *language; /* its code */
    const struct strings *fallback;
};

/* Returns false if no table for this code is built in. */
bool strings_read_builtin(struct strings *strings, const char *code);
/* The same without the largest of the sections that only staff read, for a table that falls back on
 * English. */
bool strings_read_builtin_for_players(struct strings *strings, const char *code);
/* The same for one section, which is much quicker. */
bool strings_read_builtin_section(struct strings *strings, const char *code, const char *section);
/* Adds to a built-in table the sections that players do without, the cities of time zones under
 * "value", and as "zones.suited" the zones where the language is spoken, with spaces between. */
void strings_add_for_staff(struct strings *strings);
/* Adds to the table, replacing what has the same key. Returns 0 or an errno value. */
int strings_read_file(struct strings *strings, const char *path, struct faults *faults);
void strings_free(struct strings *strings);

/* NULL if the table itself lacks the key. */
const char *strings_own(const struct strings *strings, const char *key);
/* The text of the first table in the chain that has it, else the key. Built-in tables also have
 * the built-in pictures' names, such as "name.fox". */
const char *strings_get(const struct strings *strings, const char *key);
/* The same, as a string_finder, in the plural form that suits a number. */
const char *strings_find(const void *strings, const char *key, const char *first);
/* What the language calls itself, else its code. */
const char *strings_language_name(const struct strings *strings);
bool strings_are_english(const struct strings *strings);
bool strings_are_right_to_left(const struct strings *strings);

/* The string with `insert` in place of its "{}". */
struct phrase strings_fill(const struct strings *strings, const char *key, const char *insert);
/* The same, in the plural form that suits the number. A table that lacks a variant, such as
 * "memory.goal.unlike", gives its own "memory.goal". */
struct phrase strings_fill_number(const struct strings *strings, const char *key, int64_t number);
/* Packed messages in this language, for g_free. */
char *strings_word(const struct strings *strings, const char *packed);
