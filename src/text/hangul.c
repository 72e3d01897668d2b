#include "text/hangul.h"

#include <glib.h>
#include <string.h>

/* Unicode numbers the syllables by their first consonant, their vowel and their last consonant. */
#define FIRST_CONSONANTS "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
#define VOWELS "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
#define LAST_CONSONANTS " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
enum { FIRST_SYLLABLE = 0xac00, LAST_SYLLABLE = 0xd7a3, VOWEL_COUNT = 21, ENDING_COUNT = 28 };

/* Or -1. */
static int index_in(const char *letters, gunichar letter)
{
    const char *found = letter ? g_utf8_strchr(letters, -1, letter) : NULL;
    return found ? (int)g_utf8_pointer_to_offset(letters, found) : -1;
}

static void add_character(struct buffer *text, gunichar character)
{
    char bytes[6];
    buffer_append(text, bytes, (size_t)g_unichar_to_utf8(character, bytes));
}

void hangul_type(struct buffer *text, uint32_t character)
{
    const char *last = text->length > 0 ? g_utf8_prev_char(text->data + text->length) : "";
    gunichar before = g_utf8_get_char(last);
    int start = text->length - (int)strlen(last);
    bool is_syllable = before >= FIRST_SYLLABLE && before <= LAST_SYLLABLE;
    int ending = is_syllable ? (int)(before - FIRST_SYLLABLE) % ENDING_COUNT : 0;
    /* A vowel takes the consonant before it, even from the end of a syllable. */
    int first = index_in(FIRST_CONSONANTS,
                         ending ? g_utf8_get_char(g_utf8_offset_to_pointer(LAST_CONSONANTS, ending))
                                : before);
    int vowel = index_in(VOWELS, character);
    if (vowel >= 0 && first >= 0) {
        buffer_truncate(text, start);
        if (is_syllable)
            add_character(text, before - (gunichar)ending);
        character = (gunichar)(FIRST_SYLLABLE + (first * VOWEL_COUNT + vowel) * ENDING_COUNT);
    } else if (is_syllable && !ending && index_in(LAST_CONSONANTS, character) > 0) {
        buffer_truncate(text, start);
        character = before + (gunichar)index_in(LAST_CONSONANTS, character);
    }
    add_character(text, character);
}
