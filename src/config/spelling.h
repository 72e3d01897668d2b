/* The many ways in which people type the same thing. */
#pragma once

#include "base/buffer.h"

/* The ASCII character that a keyboard's or word processor's variant stands for, else itself. */
uint32_t plain_character(uint32_t character);
const char *skip_spaces(const char *text);
/* Cuts the spaces off the end, and returns the first character that is not one. */
char *trim_spaces(char *text);
/* The same, but it keeps joiners and marks of direction, which change how text is drawn. */
char *trim_prose(char *text);
/* Appends `text` in plain lower-case characters, with one space for each run of them. */
void fold_value(const char *text, struct buffer *out);
/* As fold_value, less a comment that starts with " #". */
void fold_keyword(const char *text, struct buffer *out);
/* As fold_value, with `_` for spaces and dashes, and "colour" for "color". */
void fold_name(const char *text, struct buffer *out);

/* For comparing words in any script: as fold_value, and also without accents, with 0 to 9 for every
 * script's digits, and with ASCII for its marks. The result is valid UTF-8. `origins`, if given,
 * gets an int for each of its bytes and for its end: where in `text` that came from. */
void fold_letters(const char *text, struct buffer *out, struct buffer *origins);

/* Finds the candidate that a misspelt name most likely means. Starts as {name}. */
struct nearest_name {
    const char *typed;
    const char *best; /* NULL while nothing is near */
    int distance;
};

/* Returns whether `candidate` became the best. */
bool nearest_name_offer(struct nearest_name *nearest, const char *candidate);
