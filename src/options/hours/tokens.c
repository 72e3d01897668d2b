#include "options/hours/tokens.h"

#include "base/alloc.h"
#include "base/message.h"
#include "base/utf8.h"
#include "config/spelling.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

struct sign sign_create(const char *typed)
{
    struct sign sign = {.typed = typed};
    fold_letters(typed, &sign.folded, &sign.origins);
    return sign;
}

void sign_free(struct sign *sign)
{
    buffer_free(&sign->folded);
    buffer_free(&sign->origins);
}

static const char *typed_at(const struct sign *sign, const char *folded)
{
    int origin;
    memcpy(&origin,
           sign->origins.data + sizeof(int) * (size_t)(folded - buffer_text(&sign->folded)),
           sizeof(int));
    return sign->typed + origin;
}

void sign_quote(const struct sign *sign, const char *start, const char *end, struct buffer *out)
{
    start = typed_at(sign, start);
    g_autofree char *typed =
        g_strndup(start, (size_t)max_int((int)(typed_at(sign, end) - start), 0));
    message_add(out, JOINED(QUOTED(typed)));
}

/* Up to three numbers with the same mark between them, as in 24.12.2027. */
struct group {
    int count;
    int values[3], digits[3];
    const char *ends[3];
    char mark;
};

static struct group read_group(const char *text)
{
    struct group group = {0};
    for (;;) {
        int digits = (int)strspn(text, DIGITS);
        group.values[group.count] = digits <= 4 ? (int)strtol(text, NULL, 10) : 0;
        group.digits[group.count] = digits;
        text = group.ends[group.count++] = text + digits;
        if (group.count == 1 && *text && strchr(":./-", *text))
            group.mark = *text;
        /* Korean writes 2027. 2. 5. */
        int step = 1 + (*text == '.' && text[1] == ' ' && group.digits[0] == 4);
        if (group.count == 3 || !*text || *text != group.mark || !g_ascii_isdigit(text[step]))
            return group;
        text += step;
    }
}

static int date_number(int year, int month, int day)
{
    return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? year * 10000 + month * 100 + day
                                                              : 0;
}

/* Its value has the day first, and the other the month; either is 0 if it cannot be. */
static void make_date(struct token *token, const struct group *group, int count)
{
    int year = count < 3 ? 0 : group->values[2] + (group->digits[2] == 2 ? 2000 : 0);
    token->kind = WORD_DATE;
    token->value = date_number(year, group->values[1], group->values[0]);
    token->other =
        (struct meaning){WORD_DATE, date_number(year, group->values[0], group->values[1])};
    token->length = (int)(group->ends[count - 1] - token->text);
}

/* In "9-12/14-18" and "9-12/2pm-5pm", the slash parts two times. */
static bool is_slash_between_times(const struct token *previous, const char *next)
{
    const char *word = next + (*next == ' ');
    return g_ascii_isalpha(*next) || (*next && strchr(":.", *next) && g_ascii_isdigit(next[1])) ||
           previous->kind == WORD_HOUR_MARK ||
           (token_is_range_mark(previous) && *word == '-' &&
            g_ascii_isdigit(word[1 + (word[1] == ' ')]));
}

static void read_number(struct token *token, const struct token *previous)
{
    struct group group = read_group(token->text);
    const int *values = group.values;
    const int *digits = group.digits;
    token->kind = digits[0] <= 4 ? WORD_NUMBER : WORD_UNKNOWN;
    token->value = values[0];
    token->length = token->digits = digits[0];
    if (group.count == 1 || digits[1] > 2)
        return;
    bool has_third = group.count == 3 && group.mark != ':';
    if (digits[0] == 4 && has_third && digits[2] <= 2) {
        token->kind = WORD_DATE;
        token->value = values[0] * 10000 + values[1] * 100 + values[2];
        token->length = (int)(group.ends[2] - token->text);
    } else if (digits[0] > 2) {
        return;
    } else if (has_third &&
               (digits[2] == 4 || (digits[2] == 2 && group.mark != '-' && values[1] > 0))) {
        make_date(token, &group, 3);
    } else if (digits[1] == 2 && (group.mark == ':' || group.mark == '.')) {
        token->kind = values[1] < 60 ? WORD_CLOCK : WORD_UNKNOWN;
        token->value = values[0] * 60 + values[1];
        token->length =
            (int)(group.ends[1] - token->text) + (strncmp(group.ends[1], ":00", 3) == 0 ? 3 : 0);
    } else if (group.mark == '.' ||
               (group.mark == '/' && !is_slash_between_times(previous, group.ends[1]))) {
        make_date(token, &group, 2);
    }
}

/* The language's own word, unless that of all or of English is longer. */
static struct word read_word(const char *text, const struct vocabulary *vocabulary,
                             struct tokens *tokens)
{
    struct word own = vocabulary_match(vocabulary, text);
    struct word common = vocabulary_match(vocabulary_of_all(), text);
    struct word english =
        vocabulary == vocabulary_at(0) ? own : vocabulary_match(vocabulary_at(0), text);
    if (own.length > 0 && own.length >= max_int(common.length, english.length - 1)) {
        /* A short filler may as well be a slip of the pen. */
        bool is_telling = own.meaning.kind != WORD_FILLER || own.length > 2;
        tokens->has_own_words |=
            is_telling && (english.length == 0 || own.meaning.kind != english.meaning.kind ||
                           own.meaning.value != english.meaning.value);
        return own;
    }
    tokens->borrowed += english.length > common.length;
    return english.length > common.length ? english : common;
}

struct tokens hours_tokenize(const struct sign *sign, const struct vocabulary *vocabulary)
{
    /* Empty tokens come first and last, so that any token has neighbours. */
    enum { MARGIN = 8 };
    struct token *all = alloc_array((size_t)sign->folded.length + 1 + 2 * MARGIN, sizeof(*all));
    struct tokens tokens = {all, .order = vocabulary_date_order(vocabulary)};
    struct token *token = all + MARGIN;
    const char *text = buffer_text(&sign->folded);
    while (*(text += *text == ' ')) {
        struct word word = read_word(text, vocabulary, &tokens);
        *token = (struct token){word.meaning.kind, word.meaning.value, 0, text,
                                word.length,       .other = word.other};
        /* In "18h-24h" it is not all day. */
        bool ends_times = token->kind == WORD_ALL_DAY && token_is_range_mark(token - 1) &&
                          token[-2].kind != WORD_DAYS;
        if (g_ascii_isdigit(*text) && (word.length == 0 || ends_times))
            read_number(token, token - 1);
        else if (word.length == 0)
            token->length = 1 + (int)strcspn(text + 1, " ,;:-()" DIGITS);
        text += token->length;
        token += token->kind != WORD_FILLER || token->other.kind != WORD_UNKNOWN;
    }
    *token = (struct token){WORD_END, .text = text};
    choose_senses(all + MARGIN, vocabulary);

    int count = 0;
    for (const struct token *kept = all + MARGIN; kept <= token; kept++)
        if (kept->kind != WORD_FILLER)
            all[count++] = *kept;
    return tokens;
}
