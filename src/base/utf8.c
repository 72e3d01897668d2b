#include "base/utf8.h"

uint32_t utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    ++*text;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return UTF8_INVALID;

    int following = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fu >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[following] || character > 0x10ffff || surrogate)
        return UTF8_INVALID;
    *text += following;
    return character;
}

size_t utf8_encode(uint32_t character, char out[4])
{
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = following; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3f));
    out[0] = (char)(lead[following] | character);
    return (size_t)following + 1;
}

bool utf8_is_valid(const char *text)
{
    while (*text)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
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
