/* Reads the words and numbers of one line of the saved state. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The rest of a line. Once something in it is wrong, every reading gives 0. */
struct fields {
    char *rest;
    bool wrong;
};

/* `ends` has the characters that may end it. */
const char *next_word(struct fields *fields, const char *ends);
int64_t next_number(struct fields *fields, const char *ends, int64_t highest);
int64_t next_count(struct fields *fields);
/* These two give a place in `names`; the first -1 if it has none. */
int find_name(const char *word, const char *const *names, int count);
int next_name(struct fields *fields, const char *const *names, int count);

/* Whether all of the line has been read and understood. */
static inline bool is_whole(const struct fields *fields)
{
    return !fields->wrong && !fields->rest;
}
