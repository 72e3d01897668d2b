/* The words and numbers of opening hours, as one language reads them. */
#pragma once

#include "base/buffer.h"
#include "text/vocabulary.h"

/* The text of the hours, and the same as fold_letters gives it. */
struct sign {
    const char *typed;
    struct buffer folded, origins;
};

struct token {
    enum word_kind kind;
    int value;
    int digits;       /* of a number, or of a clock's hour */
    const char *text; /* where it is in the folded text */
    int length;
    struct meaning other; /* what it could also be, unless its neighbours have decided */
    bool could_be_dates;  /* a clock that begins a range such as 01.05-15.10 */
};

struct tokens {
    struct token *items; /* to free; the last is WORD_END */
    enum date_order order;
    int borrowed;       /* words that only English has */
    bool has_own_words; /* that English lacks, or reads otherwise */
};

static inline bool token_is_range_mark(const struct token *token)
{
    return token->kind == WORD_DASH || token->kind == WORD_TO;
}

static inline bool token_is_list_mark(const struct token *token)
{
    return token->kind == WORD_AND || token->kind == WORD_COMMA;
}

static inline bool token_is_number(const struct token *token)
{
    return token->kind == WORD_NUMBER || token->kind == WORD_CLOCK;
}

struct sign sign_create(const char *typed);
void sign_free(struct sign *sign);
/* Appends, in quotes, what was typed for a part of the folded text. */
void sign_quote(const struct sign *sign, const char *start, const char *end, struct buffer *out);

/* Leaves out the fillers. */
struct tokens hours_tokenize(const struct sign *sign, const struct vocabulary *vocabulary);

/* Decides between the two senses that a token may have: Spanish "mar" is Tuesday or March, 月 is
 * Monday or a month's mark, "24.12" a time or a date, and "1/5" in May or in January.
 * A token that stays undecided keeps its other sense. The array has empty tokens before `first` and
 * after its WORD_END. */
void choose_senses(struct token *first, const struct vocabulary *vocabulary);
