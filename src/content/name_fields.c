#include "content/name_fields.h"

#include "base/buffer.h"
#include "config/spelling.h"
#include "text/vocabulary.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* How much each kind of word says about a date; 0 for nothing. */
static int weight_of(enum word_kind kind, bool after_number)
{
    switch (kind) {
    case WORD_YEAR_MARK:
    case WORD_MONTH_MARK:
    case WORD_DAY_MARK:
        return after_number ? 5 : 0;
    case WORD_MONTH:
        return 4;
    case WORD_TO:
        return 3;
    case WORD_FROM:
    case WORD_TO_AFTER:
    case WORD_LIMIT:
    case WORD_BETWEEN:
        return 2;
    default:
        return kind == WORD_FILLER || kind == WORD_DAYS || kind == WORD_AND;
    }
}

/* The longest word of any language, in the sense that says most. */
static struct word read_word(const char *text, bool after_number)
{
    struct word best = {0};
    for (int i = 0; vocabulary_at(i); i++) {
        struct word word = vocabulary_match(vocabulary_at(i), text);
        word.length -= word.length > 0 && text[word.length - 1] == '.';
        if (weight_of(word.other.kind, after_number) > weight_of(word.meaning.kind, after_number))
            word.meaning = word.other;
        int weight = weight_of(word.meaning.kind, after_number);
        /* Hebrew joins its prepositions to the next word. */
        bool is_whole = word.length >= spaced_word_length(text) ||
                        g_unichar_get_script(g_utf8_get_char(text)) == G_UNICODE_SCRIPT_HEBREW;
        bool says_more = weight > weight_of(best.meaning.kind, after_number);
        if (weight > 0 && is_whole &&
            (word.length > best.length || (word.length == best.length && says_more)))
            best = word;
    }
    return best;
}

/* Returns its length in bytes. */
static int add_word(struct fields *fields, const char *text)
{
    struct field *next = &fields->items[fields->count];
    bool is_next_to_field = fields->count > 0 && !next->has_words;
    struct word word = read_word(text, is_next_to_field && next[-1].digits > 0 && !next->has_to);
    enum word_kind kind =
        word.meaning.kind == WORD_AND && fields->has_between ? WORD_TO : word.meaning.kind;
    fields->has_between |= kind == WORD_BETWEEN;
    next->has_weekday |= kind == WORD_DAYS;
    /* "a", "al" and "au" have other uses than "to". */
    bool is_clear = word.length > 2 || strncmp(text, "to", 2) == 0;
    if (kind == WORD_MONTH) {
        next->value = word.meaning.value;
        next->unit = 'M';
        next->is_foreign = vocabulary_match(vocabulary_at(0), text).meaning.kind != WORD_MONTH;
        fields->count++;
    } else if (kind == WORD_YEAR_MARK || kind == WORD_MONTH_MARK || kind == WORD_DAY_MARK) {
        next[-1].unit = kind == WORD_YEAR_MARK ? 'Y' : kind == WORD_MONTH_MARK ? 'M' : 'D';
    } else if (weight_of(kind, false) > 1) {
        next->is_open |= is_next_to_field && is_clear && kind != WORD_FROM;
        next->has_to |= kind == WORD_TO;
        next->is_limited = word.length > 1;
    } else if (word.length == 0 || kind == WORD_AND) {
        next->has_words = true;
        next->is_limited = false;
    }
    return word.length > 0
               ? word.length
               : max_int(spaced_word_length(text), (int)(g_utf8_next_char(text) - text));
}

static int add_number(struct fields *fields, const char *text)
{
    int digits = (int)strspn(text, "0123456789");
    struct field *next = &fields->items[fields->count];
    const char *after = text + digits;
    /* Not a price, as in "20%" and "5€". */
    if (digits > 8 || *after == '%' ||
        g_unichar_type(g_utf8_get_char(after)) == G_UNICODE_CURRENCY_SYMBOL) {
        next->has_words = true;
    } else {
        next->value = (int)strtol(text, NULL, 10);
        next->digits = digits;
        fields->count++;
    }
    return digits;
}

static int add_mark(struct field *next, const char *text)
{
    size_t length = strlen(next->marks);
    bool is_to = *text == '~' || strncmp(text, "..", 2) == 0 || g_str_has_prefix(text, "→");
    next->is_open |= is_to && !next->has_words;
    next->has_to |= is_to;
    next->is_limited |= is_to;
    next->has_spaces |= *text == ' ';
    if (strchr("-_.,", *text) && length + 1 < sizeof(next->marks))
        next->marks[length] = *text;
    return (int)(g_utf8_next_char(text) - text);
}

struct fields name_fields(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    char *ending = strrchr(composed, '.');
    if (ending && g_ascii_isalpha(ending[1]) && strlen(ending) <= 5)
        *ending = '\0';
    struct buffer folded = {0};
    fold_letters(composed, &folded, NULL);
    struct fields fields = {0};
    for (const char *at = buffer_text(&folded); *at && fields.count < MOST_FIELDS;) {
        if (g_ascii_isdigit(*at))
            at += add_number(&fields, at);
        else if (g_unichar_isalpha(g_utf8_get_char(at)))
            at += add_word(&fields, at);
        else
            at += add_mark(&fields.items[fields.count], at);
    }
    buffer_free(&folded);
    return fields;
}
