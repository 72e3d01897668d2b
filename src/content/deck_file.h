/* Reads a deck.ini. What has a fault is left out, and the rest is kept. */
#pragma once

#include "content/deck.h"

/* In characters. */
enum { LONGEST_PAIR_NAME = 40, LONGEST_FACT = 200 };

struct listed_pair {
    char *section;
    char *pictures[2]; /* the second may be NULL; without the first, the pair has a fault */
    int line, pictures_line;
    struct captions captions;
};

/* Starts as {0}. */
struct deck_file {
    struct listed_pair pairs[MOST_PAIRS];
    int count;
    char *back; /* or NULL */
    int back_line;
    argb colour; /* or 0 */
};

void deck_file_read(struct deck_file *file, const char *path, struct faults *faults);
void deck_file_read_text(struct deck_file *file, const char *source, const char *bytes, size_t size,
                         struct faults *faults);
void deck_file_free(struct deck_file *file);
/* For an ini_reader of such a file. */
bool deck_key_takes_no_comment(const char *key);
