#include "options/hours/parsing.h"

#include "base/alloc.h"
#include "options/hours/building.h"
#include "options/hours/printing.h"
#include "options/hours/seasons.h"

#include <stdlib.h>
#include <string.h>

/* What one language makes of the text. */
struct reading {
    const struct vocabulary *vocabulary;
    struct tokens tokens;
    int unknown; /* the bytes of words that it lacks */
    bool is_read;
    struct hours hours;
    struct buffer printed;
    struct problem problem; /* or the doubt, if it is read */
};

static bool is_unknown(const struct token *token)
{
    return token->kind == WORD_UNKNOWN;
}

/* Returns false if a word is unknown, or has two senses still. */
static bool check_words(struct reading *reading)
{
    for (const struct token *token = reading->tokens.items; token->kind != WORD_END; token++)
        if (is_unknown(token))
            return stop_at(&reading->problem, token, "");
    for (const struct token *token = reading->tokens.items; token->kind != WORD_END; token++) {
        if (token->other.kind == WORD_UNKNOWN)
            continue;
        struct buffer one = {0};
        struct buffer other = {0};
        hours_print_meaning((struct meaning){token->kind, token->value}, &one);
        hours_print_meaning(token->other, &other);
        stop_at_either(&reading->problem, token, buffer_text(&one), buffer_text(&other));
        buffer_free(&one);
        buffer_free(&other);
        return false;
    }
    return true;
}

/* `reading` takes over the tokens. */
static void read_tokens(const struct vocabulary *vocabulary, struct tokens tokens,
                        struct reading *reading)
{
    *reading = (struct reading){vocabulary, .tokens = tokens};
    for (const struct token *token = tokens.items; token->kind != WORD_END; token++)
        reading->unknown += is_unknown(token) ? token->length : 0;
    if (!check_words(reading))
        return;
    struct rules rules = {0};
    struct term *terms = hours_read_terms(&reading->tokens, &reading->problem);
    if (terms && hours_read_rules(terms, &rules, &reading->problem)) {
        rules_find_seasons(&rules);
        reading->is_read = hours_build(&rules, &reading->hours, &reading->problem);
    }
    if (reading->is_read) {
        reading->problem.text = phrase_format("%s", rules.doubt ? rules.doubt : "");
        hours_print(&reading->hours, &reading->printed);
    }
    free(rules.items);
    free(terms);
}

/* The fewer words a language lacks or borrows from English, the likelier the text is in it. */
static int64_t strangeness(const struct reading *reading)
{
    return reading->unknown * INT64_C(100000) + reading->tokens.borrowed;
}

static bool can_be_in_name(const struct token *token)
{
    return is_unknown(token) || token->kind == WORD_LABEL || token->kind == WORD_DAYS ||
           token->kind == WORD_MONTH;
}

/* Quotes the whole of a holiday's name, as in "closed Good Friday" and "closed May Day". */
static void quote_name(const struct sign *sign, const struct token *token,
                       const struct token *first, struct buffer *out)
{
    const struct token *last = token;
    while (can_be_in_name(last + 1))
        last++;
    bool is_closed = last[1].kind == WORD_CLOSED;
    for (const struct token *before = first; before < token; before++)
        is_closed |= before->kind == WORD_CLOSED || before->kind == WORD_EXCEPT;
    last = is_closed ? last : token;
    token -= token >= first + 2 && token[-2].kind == WORD_CLOSED && can_be_in_name(token - 1);
    sign_quote(sign, token->text, last->text + last->length, out);
}

/* Quotes a token with what is joined to it, and with the other end of its range. */
static void quote_term(const struct sign *sign, const struct token *token, struct buffer *out)
{
    const char *end = token->text + max_int(token->length, (int)strcspn(token->text, " ,;)"));
    if (token_is_range_mark(token + 1) && token[2].kind != WORD_END &&
        end < token[2].text + token[2].length)
        end = token[2].text + token[2].length;
    sign_quote(sign, token->text, end, out);
}

static void explain(const struct sign *sign, const struct reading *reading, struct buffer *remark)
{
    const struct token *token = reading->problem.token;
    const char *why = reading->problem.text.text;
    struct buffer quote = {0};
    if (token && (is_unknown(token) || token->kind == WORD_LABEL)) {
        quote_name(sign, token, reading->tokens.items, &quote);
        why = WORDED("fault.hours_unknown");
    } else if (token) {
        quote_term(sign, token, &quote);
    }
    message_add(remark,
                token ? MESSAGE("fault.hours_stop", &quote, PACKED(why)) : JOINED(PACKED(why)));
    buffer_free(&quote);
}

static void explain_difference(const struct sign *sign, const struct reading *a,
                               const struct reading *b, struct buffer *remark)
{
    const struct token *token = a->tokens.items;
    for (const struct token *other = b->tokens.items;
         token[1].kind != WORD_END && token->kind == other->kind && token->value == other->value;
         other++)
        token++;
    struct buffer quote = {0};
    sign_quote(sign, token->text, token->text + token->length, &quote);
    message_add(remark, MESSAGE("fault.hours_two_meanings", &quote, buffer_text(&a->printed),
                                vocabulary_language(a->vocabulary), buffer_text(&b->printed),
                                vocabulary_language(b->vocabulary)));
    buffer_free(&quote);
}

static bool is_among(const struct reading *reading, const struct language_list *languages)
{
    const char *code = vocabulary_language(reading->vocabulary);
    for (int i = 0; languages && i < languages->count; i++)
        if (strncmp(languages->codes[i], code, 2) == 0 && !g_ascii_isalpha(languages->codes[i][2]))
            return true;
    return false;
}

/* Of the likeliest readings, those in the kiosk's languages count, or else English, or else all. */
static int64_t rank(const struct reading *reading, const struct language_list *languages)
{
    bool is_english = reading->vocabulary == vocabulary_at(0);
    int preference = !languages ? 0 : is_among(reading, languages) ? 0 : is_english ? 1 : 2;
    return (strangeness(reading) * 2 + !reading->is_read) * 3 + preference;
}

static enum hours_result choose(const struct sign *sign, const struct reading *readings, int count,
                                const struct language_list *languages, struct hours *hours,
                                struct buffer *remark)
{
    const struct reading *best = readings;
    for (int i = 1; i < count; i++)
        if (rank(&readings[i], languages) < rank(best, languages))
            best = &readings[i];
    if (!best->is_read) {
        explain(sign, best, remark);
        return HOURS_REFUSED;
    }
    for (const struct reading *other = best + 1; other < readings + count; other++) {
        if (rank(other, languages) == rank(best, languages) &&
            strcmp(buffer_text(&other->printed), buffer_text(&best->printed)) != 0) {
            explain_difference(sign, best, other, remark);
            return HOURS_UNCLEAR;
        }
    }
    *hours = best->hours;
    buffer_add(remark, best->problem.text.text);
    return HOURS_READ;
}

enum hours_result hours_parse(const char *text, const struct language_list *languages,
                              struct hours *hours, struct buffer *remark)
{
    struct sign sign = sign_create(text);
    struct reading *readings = alloc_array(MOST_VOCABULARIES, sizeof(*readings));
    int count = 0;
    for (int i = 0; vocabulary_at(i); i++) {
        struct tokens tokens = hours_tokenize(&sign, vocabulary_at(i));
        /* With no word of its own, a language would read it as English does. */
        if (i == 0 || tokens.has_own_words)
            read_tokens(vocabulary_at(i), tokens, &readings[count++]);
        else
            free(tokens.items);
    }
    enum hours_result result = choose(&sign, readings, count, languages, hours, remark);
    for (int i = 0; i < count; i++) {
        free(readings[i].tokens.items);
        buffer_free(&readings[i].printed);
    }
    free(readings);
    sign_free(&sign);
    return result;
}

static void note_mentions(const struct token *tokens, struct mentions *found)
{
    const struct token *token = tokens;
    for (; token->kind != WORD_END; token++) {
        enum word_kind kind = token->kind;
        /* One or two letters are a day in some language, so they count only at the start. */
        bool is_name = kind == WORD_DAYS || kind == WORD_MONTH || kind == WORD_MONTH_MARK ||
                       kind == WORD_LABEL;
        bool is_time = kind == WORD_CLOCK || kind == WORD_DATE || kind == WORD_ALL_DAY ||
                       (token_is_range_mark(token) && token > tokens &&
                        token[1].kind == WORD_NUMBER && token[1].digits <= 2);
        found->days_or_times |= (is_name && (token->length > 2 || token == tokens)) || is_time;
        found->closure |= kind == WORD_CLOSED && token->length > 2;
    }
    found->word_count = max_int(found->word_count, (int)(token - tokens));
}

struct mentions hours_mentioned_in(const char *line)
{
    struct sign sign = sign_create(line);
    struct mentions found = {0};
    for (int i = 0; vocabulary_at(i); i++) {
        struct tokens tokens = hours_tokenize(&sign, vocabulary_at(i));
        note_mentions(tokens.items, &found);
        free(tokens.items);
    }
    sign_free(&sign);
    return found;
}
