/* The name and the fact of one pair, in each language that the deck gives. */
#pragma once

#include "content/languages.h"

enum caption_part { CAPTION_NAME, CAPTION_FACT, CAPTION_PARTS };

struct caption_entry {
    enum caption_part part;
    char language[LONGEST_LANGUAGE_CODE + 1]; /* empty for every language that has none */
    char *words;
    int line;
};

/* Starts as {0}. */
struct captions {
    struct caption_entry *entries;
    int count, capacity;
};

/* What a player reads. Either may be NULL. */
struct caption {
    const char *name, *fact;
};

/* Replaces what it has for the same part and language, and returns that one's line, or 0. */
int captions_set(struct captions *captions, enum caption_part part, const char *language,
                 const char *words, int line);
void captions_free(struct captions *captions);

/* A name is left out where only the fact has been translated. */
struct caption captions_in(const struct captions *captions, const char *language);
/* In the widths of a Latin letter. */
int caption_length(struct caption caption);
/* No caption is longer, whatever the language. */
int captions_longest(const struct captions *captions);
void captions_check(const struct captions *captions, const char *file,
                    const struct language_list *languages, struct typesetter *type,
                    struct faults *faults);
