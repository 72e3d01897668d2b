#include "content/deck_captions.h"

#include "base/alloc.h"
#include "text/builtin_strings.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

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
        captions->entries[at] = (struct caption_entry){.part = part};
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

struct caption captions_in(const struct captions *captions, const char *language)
{
    const char *words[CAPTION_PARTS] = {0};
    enum language_fit fits[CAPTION_PARTS] = {FIT_NONE, FIT_NONE};
    for (int i = 0; i < captions->count; i++) {
        const struct caption_entry *entry = &captions->entries[i];
        enum language_fit fit = language_fit(entry->language, language);
        if (fit > fits[entry->part]) {
            fits[entry->part] = fit;
            words[entry->part] = entry->words;
        }
    }
    bool is_foreign = fits[CAPTION_NAME] < FIT_FAMILY && fits[CAPTION_FACT] >= FIT_FAMILY &&
                      builtin_strings_for(language) != builtin_strings_at(0);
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

void captions_check(const struct captions *captions, const char *file,
                    const struct language_list *languages, struct typesetter *type,
                    struct faults *faults)
{
    struct caption shown[MOST_LANGUAGES] = {0};
    for (int i = 0; i < languages->count; i++)
        shown[i] = captions_in(captions, languages->codes[i]);
    for (int at = 0; at < captions->count; at++) {
        const struct caption_entry *entry = &captions->entries[at];
        language_list_check_code(languages, entry->language, (struct place){file, entry->line},
                                 faults);
        int i = 0;
        while (i < languages->count && shown[i].name != entry->words &&
               shown[i].fact != entry->words)
            i++;
        if (i < languages->count)
            text_check_glyphs(type, (struct text){entry->words, .language = languages->codes[i]},
                              (struct place){file, entry->line}, faults);
    }
}
