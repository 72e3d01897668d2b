#include "content/deck_captions.h"

#include "base/alloc.h"
#include "text/builtin_strings.h"
#include "text/language_codes.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* How well an entry suits a player's language. */
enum fit { FIT_NONE, FIT_ENGLISH, FIT_ANY, FIT_FAMILY, FIT_EXACT };

int captions_set(struct captions *captions, enum caption_part part, const char *language,
                 const char *words, int line)
{
    int at = 0;
    while (at < captions->count && (captions->entries[at].part != part ||
                                    strcmp(captions->entries[at].language, language) != 0))
        at++;
    if (at == captions->count) {
        captions->entries = alloc_grow(captions->entries, &captions->capacity, ++captions->count,
                                       sizeof(*captions->entries));
        captions->entries[at] = (struct caption_entry){
            part, .family = *language ? builtin_strings_for(language) : NULL};
    }
    struct caption_entry *entry = &captions->entries[at];
    int replaced = entry->line;
    g_strlcpy(entry->language, language, sizeof(entry->language));
    free(entry->words);
    entry->words = alloc_string(words);
    entry->line = line;
    return replaced;
}

void captions_free(struct captions *captions)
{
    for (int i = 0; i < captions->count; i++)
        free(captions->entries[i].words);
    free(captions->entries);
    *captions = (struct captions){0};
}

static enum fit fit_of(const struct caption_entry *entry, const char *language,
                       const struct builtin_strings *family)
{
    return g_ascii_strcasecmp(entry->language, language) == 0 ? FIT_EXACT
           : family && entry->family == family                ? FIT_FAMILY
           : !*entry->language                                ? FIT_ANY
           : entry->family == builtin_strings_at(0)           ? FIT_ENGLISH
                                                              : FIT_NONE;
}

struct caption captions_in(const struct captions *captions, const char *language)
{
    const struct builtin_strings *family = captions->count ? builtin_strings_for(language) : NULL;
    const char *words[CAPTION_PARTS] = {0};
    enum fit fits[CAPTION_PARTS] = {FIT_NONE, FIT_NONE};
    for (int i = 0; i < captions->count; i++) {
        const struct caption_entry *entry = &captions->entries[i];
        enum fit fit = fit_of(entry, language, family);
        if (fit > fits[entry->part]) {
            fits[entry->part] = fit;
            words[entry->part] = entry->words;
        }
    }
    bool is_foreign = fits[CAPTION_NAME] < FIT_FAMILY && fits[CAPTION_FACT] >= FIT_FAMILY &&
                      family != builtin_strings_at(0);
    return (struct caption){is_foreign ? NULL : words[CAPTION_NAME], words[CAPTION_FACT]};
}

static int length_of(const char *words)
{
    int length = 0;
    for (; words && *words; words = g_utf8_find_next_char(words, NULL)) {
        gunichar letter = g_utf8_get_char(words);
        length += g_unichar_iszerowidth(letter) ? 0 : 1 + g_unichar_iswide(letter);
    }
    return length;
}

int caption_length(struct caption caption)
{
    return length_of(caption.name) + length_of(caption.fact);
}

int captions_longest(const struct captions *captions)
{
    int longest[CAPTION_PARTS] = {0};
    for (int i = 0; i < captions->count; i++) {
        const struct caption_entry *entry = &captions->entries[i];
        longest[entry->part] = max_int(longest[entry->part], length_of(entry->words));
    }
    return longest[CAPTION_NAME] + longest[CAPTION_FACT];
}

static bool has_language(const struct language_list *languages, const char *code)
{
    const struct builtin_strings *family = *code ? builtin_strings_for(code) : NULL;
    for (int i = 0; i < languages->count; i++)
        if (g_ascii_strcasecmp(languages->codes[i], code) == 0 ||
            (family && builtin_strings_for(languages->codes[i]) == family))
            return true;
    return false;
}

/* No player would ever see fact.jp, nor fact.tw on a kiosk that has zh-Hant and no Twi. */
static void check_language(const struct caption_entry *entry, const char *file,
                           const struct language_list *languages, struct faults *faults)
{
    const char *code = entry->language;
    if (!*code || entry->family || has_language(languages, code))
        return;
    if (!language_code_exists(code) || has_language(languages, language_code_meant(code).text))
        language_code_refuse(code, MESSAGE("fault.wrong_language", code),
                             (struct place){file, entry->line}, faults);
}

void captions_check(const struct captions *captions, const char *file,
                    const struct language_list *languages, struct typesetter *type,
                    struct faults *faults)
{
    struct caption shown[MOST_LANGUAGES] = {0};
    for (int i = 0; i < languages->count; i++)
        shown[i] = captions_in(captions, languages->codes[i]);
    for (int at = 0; at < captions->count; at++) {
        const struct caption_entry *entry = &captions->entries[at];
        check_language(entry, file, languages, faults);
        int i = 0;
        while (i < languages->count && shown[i].name != entry->words &&
               shown[i].fact != entry->words)
            i++;
        if (i < languages->count)
            text_check_glyphs(type, (struct text){entry->words, .language = languages->codes[i]},
                              (struct place){file, entry->line}, faults);
    }
}
