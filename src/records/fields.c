#include "records/fields.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

const char *next_word(struct fields *fields, const char *ends)
{
    const char *word = fields->wrong ? NULL : strsep(&fields->rest, ends);
    fields->wrong = !word || !*word;
    return fields->wrong ? "" : word;
}

int64_t next_number(struct fields *fields, const char *ends, int64_t highest)
{
    const char *word = next_word(fields, ends);
    int64_t number = strtoll(word, NULL, 10);
    fields->wrong |= word[strspn(word, "0123456789")] || number > highest;
    return fields->wrong ? 0 : number;
}

int64_t next_count(struct fields *fields)
{
    return next_number(fields, " ", (int64_t)1 << 53);
}

int find_name(const char *word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(names[i], word) == 0)
            return i;
    return -1;
}

int next_name(struct fields *fields, const char *const *names, int count)
{
    int found = find_name(next_word(fields, " "), names, count);
    fields->wrong |= found < 0;
    return max_int(found, 0);
}
