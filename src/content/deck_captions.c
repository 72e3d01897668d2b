#include "content/deck_captions.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "text/builtin_strings.h"
#include "text/language_codes.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CAPTIONS = 64 };

bool caption_language_is_code(const char *language, struct cell_place place, struct faults *faults)
{
    if (strlen(language) <= LONGEST_LANGUAGE_CODE &&
        g_regex_match_simple("^[a-z]{2,3}(-[a-z0-9]+)*$", language, 0, 0))
        return true;
    struct faults found = {0};
    language_code_refuse(language, MESSAGE("fault.no_language", QUOTED(language)),
                         (struct place){"", 0}, &found);
    faults_move_to_cell(faults, &found, place);
    return false;
}

static int set_entry(struct captions *captions, enum caption_part part, const char *language,
                     const char *words, struct cell_place place)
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
    entry->line = place.row;
    entry->column = place.column;
    return replaced;
}

int captions_add(struct captions *captions, enum caption_part part, const char *language,
                 const char *words, struct cell_place place, struct faults *faults)
{
    int longest = part == CAPTION_NAME ? LONGEST_PAIR_NAME : LONGEST_FACT;
    long length = g_utf8_strlen(words, -1);
    if (length > longest)
        fault_in_cell(
            faults, place,
            MESSAGE("fault.long_text",
                    JOINED(part == CAPTION_NAME ? "name" : "fact", *language ? "." : "", language),
                    length, longest));
    else if (captions->count == MOST_CAPTIONS)
        fault_in_cell(faults, place, MESSAGE("fault.many_captions", MOST_CAPTIONS));
    else if (length > 0)
        return set_entry(captions, part, language, words, place);
    return 0;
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

void text_check_once(const struct text_check *check, struct text text, int line, int column)
{
    bool has_new = false;
    for (const char *at = text.words; *at;)
        has_new |=
            g_hash_table_add(check->seen, g_memdup2(&(uint32_t){utf8_next(&at)}, sizeof(uint32_t)));
    struct buffer error = {0};
    if (has_new && !text_has_glyphs(check->type, text, &error))
        warning_in_cell(check->faults, (struct cell_place){check->file, line, column},
                        JOINED(&error));
    buffer_free(&error);
}

void captions_check(const struct captions *captions, const struct text_check *check)
{
    const struct language_list *languages = check->languages;
    struct caption shown[MOST_LANGUAGES] = {0};
    for (int i = 0; i < languages->count; i++)
        shown[i] = captions_in(captions, languages->codes[i]);
    for (int at = 0; at < captions->count; at++) {
        const struct caption_entry *entry = &captions->entries[at];
        struct faults found = {0};
        language_list_check_code(languages, entry->language, (struct place){"", 0}, &found);
        faults_move_to_cell(check->faults, &found,
                            (struct cell_place){check->file,
                                                entry->column ? check->heading_row : entry->line,
                                                entry->column});
        int i = 0;
        while (i < languages->count && shown[i].name != entry->words &&
               shown[i].fact != entry->words)
            i++;
        if (i < languages->count && entry->words)
            text_check_once(check, (struct text){entry->words, .language = languages->codes[i]},
                            entry->line, entry->column);
    }
}
