/* The name and the fact of one pair, in each language that the deck gives. */
#pragma once

#include "config/sheet.h"
#include "content/languages.h"

#include <glib.h>

/* In characters. */
enum { LONGEST_PAIR_NAME = 40, LONGEST_FACT = 200 };

enum caption_part { CAPTION_NAME, CAPTION_FACT, CAPTION_PARTS };

struct caption_entry {
    enum caption_part part;
    char language[LONGEST_LANGUAGE_CODE + 1]; /* empty for every language that has none */
    char *words;
    int line, column; /* the column is 0 in a deck.ini */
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

/* Whether it has the form of one; else that is a fault. */
bool caption_language_is_code(const char *language, struct cell_place place, struct faults *faults);
/* Replaces what it has for the same part and language, and returns that one's line, or 0. Words
 * past a limit are a fault. */
int captions_add(struct captions *captions, enum caption_part part, const char *language,
                 const char *words, struct cell_place place, struct faults *faults);
void captions_free(struct captions *captions);

/* A name is left out where only the fact has been translated. */
struct caption captions_in(const struct captions *captions, const char *language);
/* In the widths of a Latin letter. */
int caption_length(struct caption caption);
/* No caption is longer, whatever the language. */
int captions_longest(const struct captions *captions);

/* One pass over all the texts of a deck. */
struct text_check {
    const char *file;
    int heading_row; /* of a deck.csv, where its languages are named */
    const struct language_list *languages;
    struct typesetter *type;
    struct faults *faults;
    GHashTable *seen; /* a set of characters */
};

/* Warns of characters that no font has. Laying a text out is slow, so it does that only if one of
 * its characters is new. */
void text_check_once(const struct text_check *check, struct text text, int line, int column);
void captions_check(const struct captions *captions, const struct text_check *check);
