#include "base/utf8.h"

#include <glib.h>

uint32_t utf8_next(const char **text)
{
    if (!(**text & 0x80))
        return (uint32_t) * (*text)++;
    gunichar character = g_utf8_get_char_validated(*text, -1);
    bool valid = g_unichar_validate(character);
    *text += valid ? g_unichar_to_utf8(character, NULL) : 1;
    return valid ? character : UTF8_INVALID;
}

bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) || character == 0x2028 ||
           character == 0x2029;
}

int utf8_prefix_length(const char *text, int limit)
{
    const char *end = text;
    for (int i = 0; i < limit && *end; i++)
        utf8_next(&end);
    return (int)(end - text);
}
