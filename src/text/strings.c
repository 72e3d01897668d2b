#include "text/strings.h"

#include "base/alloc.h"
#include "base/pages.h"
#include "base/utf8.h"
#include "config/ini.h"
#include "text/builtin_strings.h"
#include "text/layout.h"
#include "text/plurals.h"
#include "text/word_tables.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* Whether English has the key, less the name of a plural form. */
static bool is_known(const struct strings *strings, struct phrase key)
{
    static const char *const forms[] = {".zero", ".one", ".two", ".few", ".many", ".other"};
    while (strings->fallback)
        strings = strings->fallback;
    /* English has the help for a setting in the table of settings. */
    if (strncmp(key.text, "help.", strlen("help.")) == 0)
        key = phrase_format("setting.%s", key.text + strlen("help."));
    if (strings_get(strings, key.text) != key.text)
        return true;
    char *ending = strrchr(key.text, '.');
    for (int i = 0; ending && i < COUNT(forms); i++)
        if (strcmp(ending, forms[i]) == 0)
            *ending = '\0';
    return strings_own(strings, key.text) != NULL;
}

struct table_reader {
    struct strings *strings;
    struct faults *faults;
    int unused; /* strings of faults */
};

/* A fault that lacked one of its arguments would mislead. */
static bool suits_fault(const struct strings *strings, const char *key, const char *text)
{
    const char *usual = strings_get(strings->fallback, key);
    return usual != key && message_places(usual) == message_places(text);
}

/* In place of any with the same key. */
static void put(struct strings *strings, const char *key, const char *text, struct place place)
{
    int at = position_of(strings, key);
    if (at == strings->count || strcmp(strings->entries[at].key, key) != 0) {
        strings->entries = alloc_grow(strings->entries, &strings->capacity, strings->count + 1,
                                      sizeof(*strings->entries));
        memmove(strings->entries + at + 1, strings->entries + at,
                sizeof(*strings->entries) * (size_t)(strings->count++ - at));
        strings->entries[at] = (struct string_entry){.key = alloc_string(key)};
    }
    struct string_entry *kept = &strings->entries[at];
    free(kept->text);
    *kept = (struct string_entry){
        kept->key, alloc_string(text), {g_intern_string(place.source), place.line}};
}

static void on_entry(void *context, const struct ini_entry *entry)
{
    struct table_reader *reader = context;
    struct strings *strings = reader->strings;
    if (!entry->key || !*entry->value)
        return;
    struct phrase key = phrase_format("%s.%s", entry->section, entry->key);
    if (strings->fallback && strcmp(entry->section, "fault") == 0 &&
        !suits_fault(strings, key.text, entry->prose)) {
        reader->unused++;
        return;
    }
    if (strings->fallback && !is_known(strings, key)) {
        warning_at(reader->faults, entry->place, MESSAGE("fault.no_string", key.text));
        return;
    }
    if (entry->comment_mark)
        warning_at(reader->faults, entry->place, MESSAGE("fault.cut_string", key.text));
    put(strings, key.text, entry->prose, entry->place);
}

static void read_part(struct strings *strings, const struct builtin_strings *table,
                      struct embedded text)
{
    struct faults faults = {0};
    struct ini_reader reader = {on_entry, &(struct table_reader){strings, .faults = &faults},
                                .faults = &faults};
    ini_read(&reader, table->code, text.bytes, embedded_size(text));
    faults_log(&faults, 10);
    faults_free(&faults);
    strings->language = table->code;
}

bool strings_read_builtin(struct strings *strings, const char *code)
{
    const struct builtin_strings *table = builtin_strings_for(code);
    if (table)
        read_part(strings, table, table->file);
    return table != NULL;
}

/* These are most of a table, and twenty of them would take megabytes. */
static bool is_for_staff(struct embedded section)
{
    static const char *const headings[] = {"[fault]", "[fleet]",   "[help]",
                                           "[page]",  "[setting]", "[stick]"};
    for (int i = 0; i < COUNT(headings); i++)
        if (strncmp(section.bytes, headings[i], strlen(headings[i])) == 0)
            return true;
    return false;
}

static bool read_sections(struct strings *strings, const char *code, bool for_staff)
{
    const struct builtin_strings *table = builtin_strings_for(code);
    /* English ends the chain already. */
    if (!table || table == builtin_strings_at(0))
        return strings_read_builtin_section(strings, code, "language");
    for (struct embedded rest = table->file; rest.bytes != rest.end;) {
        struct embedded section = ini_first_section(rest);
        if (is_for_staff(section) == for_staff)
            read_part(strings, table, section);
        rest.bytes = section.end;
    }
    pages_release(table->file);
    return true;
}

bool strings_read_builtin_for_players(struct strings *strings, const char *code)
{
    return read_sections(strings, code, false);
}

bool strings_read_builtin_section(struct strings *strings, const char *code, const char *section)
{
    const struct builtin_strings *table = builtin_strings_for(code);
    if (table)
        read_part(strings, table, ini_find_section(table->file, section));
    return table != NULL;
}

static void add_city(void *strings, const struct table_item *item)
{
    struct phrase key =
        phrase_format("%s.%s", strcmp(item->key, "suited") == 0 ? "zones" : "value", item->key);
    if (!strings_own(strings, key.text))
        put(strings, key.text, item->text, (struct place){"cities", 0});
}

void strings_add_for_staff(struct strings *strings)
{
    read_sections(strings, strings->language, true);
    word_table_read_section(TABLE_CITIES, strings->language, add_city, strings);
}

int strings_read_file(struct strings *strings, const char *path, struct faults *faults)
{
    struct table_reader table = {strings, .faults = faults};
    int error = ini_read_file(&(struct ini_reader){on_entry, &table, .faults = faults}, path);
    if (table.unused > 0)
        warning_at(faults, (struct place){path, 0}, MESSAGE("fault.unused_strings", table.unused));
    return error;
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
        if (!text && strings->language && g_str_has_prefix(key, "name."))
            text = picture_name_in(strings->language, key + strlen("name."));
        if (text)
            return text;
    }
    return key;
}

const char *strings_language_name(const struct strings *strings)
{
    /* The English at the end of the chain would give every unnamed language its name. */
    for (const struct strings *table = strings; table->fallback; table = table->fallback) {
        const char *name = strings_own(table, "language.name");
        if (name)
            return name;
    }
    return strings->language ? strings->language : "";
}

bool strings_are_english(const struct strings *strings)
{
    return strcmp(strings->language, "en") == 0;
}

bool strings_are_right_to_left(const struct strings *strings)
{
    return text_is_right_to_left(strings_language_name(strings)) ||
           text_is_right_to_left(strings_get(strings, "attract.invitation"));
}

static struct phrase filled(const char *text, const char *insert)
{
    const char *slot = strstr(text, "{}");
    if (!slot)
        return phrase_format("%s", text);
    return phrase_format("%.*s%s%s", (int)(slot - text), text, insert, slot + 2);
}

struct phrase strings_fill(const struct strings *strings, const char *key, const char *insert)
{
    return filled(strings_get(strings, key), strings_are_right_to_left(strings)
                                                 ? phrase_format(ISOLATED("%s"), insert).text
                                                 : insert);
}

/* The table's own text for the number's plural form, or else for the key alone; or NULL. */
static const char *own_for_number(const struct strings *table, const char *key, int64_t number)
{
    const char *form = plural_form(table->language, number);
    const char *text = strings_own(table, phrase_format("%s.%s", key, form).text);
    return text ? text : strings_own(table, key);
}

struct phrase strings_fill_number(const struct strings *strings, const char *key, int64_t number)
{
    const char *text = NULL;
    const char *variant = strrchr(key, '.');
    struct phrase plain = phrase_format("%.*s", variant ? (int)(variant - key) : 0, key);
    for (; strings && !text; strings = strings->fallback) {
        text = own_for_number(strings, key, number);
        text = text ? text : strings_own(strings, plain.text);
    }
    return filled(text ? text : key, phrase_format("%" PRId64, number).text);
}

const char *strings_find(const void *strings, const char *key, const char *first)
{
    gint64 number;
    const char *text = NULL;
    if (first && g_ascii_string_to_signed(first, 10, 0, INT64_MAX, &number, NULL))
        for (const struct strings *table = strings; table && !text; table = table->fallback)
            text = own_for_number(table, key, number);
    return text ? text : strings_get(strings, key);
}

char *strings_word(const struct strings *strings, const char *packed)
{
    return message_unpack(packed, strings_find, strings, strings_are_right_to_left(strings));
}
