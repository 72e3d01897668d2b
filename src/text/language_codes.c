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

void language_code_suggest(const char *code, struct buffer *message)
{
    struct phrase meant = language_code_meant(code);
    if (*meant.text)
        message_set(message, MESSAGE("fault.bare_suggestion", message, meant.text));
}

void language_code_refuse(const char *code, struct message why, struct place place,
                          struct faults *faults)
{
    struct buffer message = {0};
    message_add(&message, why);
    language_code_suggest(code, &message);
    fault_at(faults, place, MESSAGE("fault.accepting", &message, MESSAGE("fault.language_code")));
    buffer_free(&message);
}
