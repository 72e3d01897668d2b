#include "ui/strings.h"

#include "base/alloc.h"
#include "base/embed.h"
#include "config/ini.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

EMBED_FILE(english_table, "config/lang/en.ini");
EMBED_FILE(chinese_table, "config/lang/zh.ini");

/* Where `key` is, or where it belongs. */
static int position_of(const struct strings *strings, const char *key)
{
    int low = 0;
    for (int high = strings->count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(strings->entries[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct table_reader {
    struct strings *strings;
    struct faults *faults;
};

static void on_entry(void *context, const struct ini_entry *entry)
{
    const struct table_reader *reader = context;
    struct strings *strings = reader->strings;
    if (!entry->key || !*entry->value)
        return;
    struct phrase key = phrase_format("%s.%s", entry->section, entry->key);
    if (strings->fallback && !strings_own(strings->fallback, key.text)) {
        warning_at(reader->faults, entry->place, "no string is called %s; en.ini has their names",
                   key.text);
        return;
    }
    if (entry->comment_mark)
        warning_at(reader->faults, entry->place,
                   "%s is cut where a comment begins; to keep all of it, put it in \"quotes\"",
                   key.text);
    int at = position_of(strings, key.text);
    if (!strings_own(strings, key.text)) {
        strings->entries = alloc_grow(strings->entries, &strings->capacity, strings->count + 1,
                                      sizeof(*strings->entries));
        memmove(strings->entries + at + 1, strings->entries + at,
                sizeof(*strings->entries) * (size_t)(strings->count++ - at));
        strings->entries[at] = (struct string_entry){.key = alloc_string(key.text)};
    }
    free(strings->entries[at].text);
    strings->entries[at].text = alloc_string(entry->value);
}

static const struct {
    const char *code, *bytes, *end;
} tables[] = {{"en", english_table, english_table_end}, {"zh", chinese_table, chinese_table_end}};

const char *strings_builtin_code(int index)
{
    return index < COUNT(tables) ? tables[index].code : NULL;
}

bool strings_read_builtin(struct strings *strings, const char *code)
{
    for (int i = 0; i < COUNT(tables); i++) {
        if (strcmp(tables[i].code, code) != 0)
            continue;
        struct faults faults = {0};
        struct ini_reader reader = {on_entry, &(struct table_reader){strings, &faults}, &faults};
        ini_read(&reader, code, tables[i].bytes,
                 (uintptr_t)tables[i].end - (uintptr_t)tables[i].bytes);
        faults_log(&faults, 10);
        faults_free(&faults);
        return true;
    }
    return false;
}

int strings_read_file(struct strings *strings, const char *path, struct faults *faults)
{
    struct ini_reader reader = {on_entry, &(struct table_reader){strings, faults}, faults};
    return ini_read_file(&reader, path);
}

void strings_free(struct strings *strings)
{
    for (int i = 0; i < strings->count; i++) {
        free(strings->entries[i].key);
        free(strings->entries[i].text);
    }
    free(strings->entries);
    *strings = (struct strings){0};
}

const char *strings_own(const struct strings *strings, const char *key)
{
    int at = position_of(strings, key);
    bool found = at < strings->count && strcmp(strings->entries[at].key, key) == 0;
    return found ? strings->entries[at].text : NULL;
}

const char *strings_get(const struct strings *strings, const char *key)
{
    for (; strings; strings = strings->fallback) {
        const char *text = strings_own(strings, key);
        if (text)
            return text;
    }
    return key;
}

struct phrase strings_fill(const struct strings *strings, const char *key, const char *insert)
{
    const char *text = strings_get(strings, key);
    const char *slot = strstr(text, "{}");
    if (!slot)
        return phrase_format("%s", text);
    return phrase_format("%.*s%s%s", (int)(slot - text), text, insert, slot + 2);
}

struct phrase strings_fill_number(const struct strings *strings, const char *key, int64_t number)
{
    return strings_fill(strings, key, phrase_format("%" PRId64, number).text);
}
