/* Splits INI text into sections, keys and values, as forgivingly as docs/settings.md describes. */
#pragma once

#include "base/embed.h"
#include "config/faults.h"

enum { LARGEST_INI_FILE = 256 * 1024, LONGEST_SETTING = 4096 };

struct ini_entry {
    struct place place;
    const char *section; /* folded; empty before the first heading */
    const char *key;     /* folded; NULL for a heading */
    const char *value;   /* as typed, less quotes, outer spaces and a comment */
    const char *prose;   /* the value with its outer marks of direction, for text on screen */
    char comment_mark;   /* ';' or '#' if a comment was cut off an unquoted value; else 0 */
    const char *comment; /* what followed the mark */
    bool quoted;
};

struct ini_reader {
    void (*on_entry)(void *context, const struct ini_entry *entry);
    void *context;
    struct faults *faults;
    /* Optional. Whether " ;" and " #" are part of this key's value. */
    bool (*takes_no_comment)(const char *key);
    /* Optional. Sees each line that is no heading or comment first, and returns whether it took the
     * line as more of the value before. */
    bool (*takes_line)(void *context, struct place place, const char *line);
};

void ini_read(const struct ini_reader *reader, const char *source, const char *bytes, size_t size);
/* Returns 0, or the errno value of a failure to read, which it leaves to the caller to report. */
int ini_read_file(const struct ini_reader *reader, const char *path);
/* Reads one "key = value" as if it stood under `section`. */
void ini_read_setting(const struct ini_reader *reader, struct place place, const char *section,
                      const char *setting);
/* Appends `text` so that it reads back unchanged, in quotes if need be. */
void ini_write_value(const char *text, struct buffer *out);
/* The reverse, for g_free. */
char *ini_unquoted(const char *written);
bool ini_is_blank_or_comment(const char *line);
bool ini_is_heading(const char *line);
/* A built-in file up to its next heading. */
struct embedded ini_first_section(struct embedded file);
/* Cuts one section out of a built-in file, without reading the rest. Empty if there is none. */
struct embedded ini_find_section(struct embedded file, const char *name);
