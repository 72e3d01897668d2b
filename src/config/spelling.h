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

/* Finds the candidate that a misspelt name most likely means. Starts as {name}. */
struct nearest_name {
    const char *typed;
    const char *best; /* NULL while nothing is near */
    int distance;
};

/* Returns whether `candidate` became the best. */
bool nearest_name_offer(struct nearest_name *nearest, const char *candidate);
