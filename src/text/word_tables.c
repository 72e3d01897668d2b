#include "text/word_tables.h"

#include "base/embed.h"
#include "base/phrase.h"

#include <glib.h>

EMBED_FILE(calendar_words, "config/embedded/words/calendar.ini");
EMBED_FILE(sign_words, "config/embedded/words/signs.ini");
EMBED_FILE(date_format_words, "config/embedded/words/date-formats.ini");
EMBED_FILE(zone_words, "config/embedded/words/zones.ini");
EMBED_FILE(language_words, "config/embedded/words/languages.ini");
EMBED_FILE(city_words, "config/embedded/words/cities.ini");
EMBED_FILE(picture_words, "config/embedded/words/pictures.ini");

struct reading {
    table_visitor *visit;
    void *context;
};

static void on_entry(void *context, const struct ini_entry *entry)
{
    const struct reading *reading = context;
    g_auto(GStrv) items = g_strsplit(entry->key ? entry->value : "", " | ", -1);
    for (char **item = items; *item; item++)
        reading->visit(reading->context, &(struct table_item){entry->section, entry->key, *item});
}

static bool any_key(const char *key)
{
    return key != NULL;
}

static const struct embedded files[] = {
    [TABLE_CALENDAR] = EMBEDDED(calendar_words),        [TABLE_SIGNS] = EMBEDDED(sign_words),
    [TABLE_DATE_FORMATS] = EMBEDDED(date_format_words), [TABLE_ZONES] = EMBEDDED(zone_words),
    [TABLE_LANGUAGES] = EMBEDDED(language_words),       [TABLE_CITIES] = EMBEDDED(city_words),
};

static void read_part(struct embedded part, table_visitor *visit, void *context)
{
    struct faults faults = {0};
    struct ini_reader reader = {on_entry, &(struct reading){visit, context}, &faults,
                                .takes_no_comment = any_key};
    ini_read(&reader, "words", part.bytes, embedded_size(part));
    faults_log(&faults, 10);
    faults_free(&faults);
}

void word_table_read(enum word_table table, table_visitor *visit, void *context)
{
    read_part(files[table], visit, context);
}

void word_table_read_section(enum word_table table, const char *section, table_visitor *visit,
                             void *context)
{
    read_part(ini_find_section(files[table], section), visit, context);
}

const char *picture_name_in(const char *language, const char *picture)
{
    struct embedded names = ini_find_section((struct embedded)EMBEDDED(picture_words), language);
    struct phrase key = phrase_format("\n%s = ", picture);
    /* A string table's keys have underscores for hyphens. */
    g_strdelimit(key.text, "_", '-');
    const char *name = memmem(names.bytes, embedded_size(names), key.text, strlen(key.text));
    if (!name)
        return NULL;
    name += strlen(key.text);
    return g_intern_string(phrase_format("%.*s", (int)strcspn(name, "\n"), name).text);
}
