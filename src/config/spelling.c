#include "config/spelling.h"

#include "base/utf8.h"

#include <ctype.h>
#include <glib.h>
#include <string.h>

enum { LONGEST_COMPARED = 32 };

uint32_t plain_character(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        char plain;
    } variants[] = {
        {0x00a0, 0x00a0, ' '}, {0x2000, 0x200f, ' '},  {0x202f, 0x202f, ' '}, {0x2060, 0x2060, ' '},
        {0x3000, 0x3000, ' '}, {0xfeff, 0xfeff, ' '},  {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'},
        {0x201c, 0x201e, '"'}, {0x2018, 0x201a, '\''}, {0x3001, 0x3001, ','}, {0x3010, 0x3010, '['},
        {0x3011, 0x3011, ']'},
    };
    if (character < 0x80)
        return character == '\t' ? ' ' : character;
    if (character >= 0xff01 && character <= 0xff5e)
        return character - 0xff01 + '!';
    for (int i = 0; i < COUNT(variants); i++)
        if (character >= variants[i].first && character <= variants[i].last)
            return (uint32_t)variants[i].plain;
    return character;
}

/* Most text is these, and they need no decoding. */
static bool is_visible_ascii(char byte)
{
    return (unsigned char)byte > ' ' && (unsigned char)byte < 0x80;
}

const char *skip_spaces(const char *text)
{
    if (is_visible_ascii(*text))
        return text;
    for (const char *next = text; *next && plain_character(utf8_next(&next)) == ' ';)
        text = next;
    return text;
}

static bool is_padding(uint32_t character, bool keep_marks)
{
    return plain_character(character) == ' ' &&
           !(keep_marks && character >= 0x200c && character <= 0x200f);
}

/* Whether the character that ends at `end` is one to trim. If so, `end` moves back past it. */
static bool drop_last(const char *text, char **end, bool keep_marks)
{
    if (*end > text && is_visible_ascii((*end)[-1]))
        return false;
    char *last = g_utf8_find_prev_char(text, *end);
    const char *next = last;
    if (!last || !is_padding(utf8_next(&next), keep_marks) || next != *end)
        return false;
    *end = last;
    return true;
}

static char *trim(char *text, bool keep_marks)
{
    for (const char *next = text; *next && is_padding(utf8_next(&next), keep_marks);)
        text += next - text;
    char *end = text + strlen(text);
    while (drop_last(text, &end, keep_marks))
        continue;
    *end = '\0';
    return text;
}

char *trim_spaces(char *text)
{
    return trim(text, false);
}

char *trim_prose(char *text)
{
    return trim(text, true);
}

static void fold(const char *text, const char *gaps, const char *gap, struct buffer *out)
{
    bool in_gap = false;
    for (text = skip_spaces(text); *text;) {
        const char *start = text;
        uint32_t character = plain_character(utf8_next(&text));
        if (character < 0x80 && strchr(gaps, (int)character)) {
            in_gap = true;
            continue;
        }
        if (in_gap)
            buffer_add(out, gap);
        in_gap = false;
        while (g_ascii_islower(*start) && g_ascii_islower(*text))
            text++;
        if (character < 0x80 && !g_ascii_islower(*start))
            buffer_append(out, &(char){(char)tolower((int)character)}, 1);
        else
            buffer_append(out, start, (size_t)(text - start));
    }
}

void fold_value(const char *text, struct buffer *out)
{
    fold(text, " ", " ", out);
}

void fold_keyword(const char *text, struct buffer *out)
{
    fold_value(text, out);
    const char *comment = strstr(buffer_text(out), " #");
    if (comment)
        buffer_truncate(out, (int)(comment - out->data));
}

void fold_name(const char *text, struct buffer *out)
{
    const int start = out->length;
    buffer_add(out, "");
    fold(text, " -_", "_", out);
    if (strncmp(out->data + start, "color", 5) != 0)
        return;
    g_autofree char *rest = g_strdup(out->data + start + 5);
    buffer_truncate(out, start);
    buffer_printf(out, "colour%s", rest);
}

/* Signs that people leave out. Those of Thai and of Indic scripts are vowels, and stay. */
static bool is_optional_mark(gunichar character)
{
    enum { FIRST_INDIC = 0x900, NUKTA = 0x93c, TATWEEL = 0x640 };
    return (g_unichar_ismark(character) && character < FIRST_INDIC) || character == NUKTA ||
           character == TATWEEL || g_unichar_type(character) == G_UNICODE_FORMAT;
}

static gunichar plain_letter(gunichar character)
{
    static const char variants[] = "łđıʼ׳`´״،؛।॰。〜∼|";
    static const char plain[] = "ldi''''\",;;.;~~;";
    if (character == UTF8_INVALID)
        return 0xfffd;
    if (g_unichar_isdigit(character))
        return '0' + (gunichar)g_unichar_digit_value(character);
    character = g_unichar_tolower(plain_character(character));
    const char *found = g_utf8_strchr(variants, -1, character);
    return found ? (gunichar)plain[g_utf8_strlen(variants, found - variants)] : character;
}

void fold_letters(const char *text, struct buffer *out, struct buffer *origins)
{
    gunichar previous = ' ';
    const char *next = text;
    while (*next) {
        int origin = (int)(next - text);
        gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = {plain_letter(utf8_next(&next))};
        /* Kana, Hangul and Thai would come apart into what is no accent. */
        bool stays = parts[0] < 0x80 || g_unichar_iswide(parts[0]) ||
                     g_unichar_get_script(parts[0]) == G_UNICODE_SCRIPT_THAI;
        gsize count =
            stays ? 1 : g_unichar_fully_decompose(parts[0], TRUE, parts, G_N_ELEMENTS(parts));
        for (gsize i = 0; i < count; i++) {
            gunichar part = stays ? parts[i] : plain_letter(parts[i]);
            if (is_optional_mark(part) || (part == ' ' && previous == ' '))
                continue;
            char bytes[6];
            int length = g_unichar_to_utf8(part, bytes);
            buffer_append(out, bytes, (size_t)length);
            while (origins && length-- > 0)
                buffer_append(origins, &origin, sizeof(origin));
            previous = part;
        }
    }
    if (origins)
        buffer_append(origins, &(int){(int)(next - text)}, sizeof(int));
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

bool nearest_name_offer(struct nearest_name *nearest, const char *candidate)
{
    int typed_length = (int)strnlen(nearest->typed, LONGEST_COMPARED);
    int length = (int)strnlen(candidate, LONGEST_COMPARED);
    int distance = edit_distance(nearest->typed, typed_length, candidate, length);
    bool is_part = typed_length >= 4 && strstr(candidate, nearest->typed);
    if ((distance > max_int(typed_length, length) * 2 / 5 && !is_part) ||
        (nearest->best && distance >= nearest->distance))
        return false;
    nearest->best = candidate;
    nearest->distance = distance;
    return true;
}
