/* The pairs that a file lists, and the reader of deck.ini. What has a fault is left out, and the
 * rest is kept. */
#pragma once

#include "content/deck.h"

struct listed_pair {
    char *section;     /* in a deck.csv, the number of its row */
    char *pictures[2]; /* the second may be NULL; without the first, the pair has a fault */
    bool is_text[2];   /* that is no file's name, but what the card says */
    int columns[2];    /* 0 in a deck.ini */
    int line, pictures_line;
    struct captions captions;
};

/* Starts as {0}. */
struct deck_file {
    struct listed_pair pairs[MOST_PAIRS];
    int count;
    int heading_row; /* of a deck.csv */
    char *back;      /* or NULL */
    int back_line;
    argb colour; /* or 0 */
};

void deck_file_read(struct deck_file *file, const char *path, struct faults *faults);
void deck_file_read_text(struct deck_file *file, const char *source, const char *bytes, size_t size,
                         struct faults *faults);
void listed_pair_forget_pictures(struct listed_pair *pair);
void deck_file_forget_pairs(struct deck_file *file);
void deck_file_free(struct deck_file *file);
/* For an ini_reader of such a file. */
bool deck_key_takes_no_comment(const char *key);
