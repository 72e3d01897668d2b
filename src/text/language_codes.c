#include "text/language_codes.h"

#include "text/word_tables.h"

#include <string.h>

struct search {
    const char *section;
    struct phrase wanted, key;
};

static void on_item(void *context, const struct table_item *item)
{
    struct search *search = context;
    if (strcmp(item->section, search->section) == 0 && strcmp(item->text, search->wanted.text) == 0)
        search->key =
            phrase_format("%s", strcmp(item->key, "zh_hant") == 0 ? "zh-Hant" : item->key);
}

static struct phrase key_with(const char *section, const char *code)
{
    struct search search = {section,
                            .wanted = phrase_format("%.*s", (int)strcspn(code, "-"), code)};
    word_table_read(TABLE_LANGUAGES, on_item, &search);
    return search.key;
}

bool language_code_exists(const char *code)
{
    return *key_with("codes", code).text != '\0';
}

struct phrase language_code_meant(const char *code)
{
    return key_with("mistaken", code);
}

struct phrase language_code_offer(const char *code)
{
    struct phrase meant = language_code_meant(code);
    return *meant.text ? phrase_format(" (did you mean %s?)", meant.text) : meant;
}
