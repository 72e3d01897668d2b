#include "options/hours/tokens.h"

#include "base/alloc.h"
#include "base/util.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

/* Spellings have "|" after each. Those before a "!" are the ones that version 0.1 knew. */
static const struct word {
    enum token_kind kind;
    int value;
    const char *spellings;
} words[] = {
    {TOKEN_FILLER, 0,
     ":|!open|opens|opening|hours|hrs|from|on|of|the|every|only|o'clock|周|週|星期|礼拜|每|逢|从|"
     ""
     "分|开放|营业|开馆|门诊|时间|次日|"},
    {TOKEN_SEPARATOR, 0, ",|;|&|/|!and|+|.|(|)|。|和|及|与|外|"},
    {TOKEN_DASH, 0, "-|to|~|!--|through|thru|until|till|til|至|到|〜|"},
    {TOKEN_CLOSED, 0,
     "closed|!off|shut|闭馆|閉館|休馆|休息|休|关闭|闭店|闭园|停诊|歇业|不开放|不营业|除外|"},
    {TOKEN_EXCEPT, 0, "!except|except for|excluding|but not|除|除了|"},

    {TOKEN_DAYS, 0x01, "!m|mo|一|"},
    {TOKEN_DAYS, 0x02, "!t|tu|二|"},
    {TOKEN_DAYS, 0x04, "!w|we|weds|三|"},
    {TOKEN_DAYS, 0x08, "!th|四|"},
    {TOKEN_DAYS, 0x10, "!f|fr|五|"},
    {TOKEN_DAYS, 0x20, "!sa|六|"},
    {TOKEN_DAYS, 0x40, "!su|日|天|"},
    {TOKEN_DAYS, 0x1f, "weekdays|!weekday|工作日|平日|"},
    {TOKEN_DAYS, 0x60, "weekends|weekend|!周末|週末|双休日|"},
    {TOKEN_DAYS, 0x7f,
     "daily|every day|!everyday|all week|7 days|7 days a week|每天|每日|天天|全年无休|"},
    {TOKEN_YEAR_MARK, 0, "!年|"},
    {TOKEN_MONTH_MARK, 0, "!月|"},
    {TOKEN_DAY_MARK, 0, "!st|nd|rd|号|"},

    {TOKEN_NAMED_TIME, 12 * 60, "noon|!midday|12 noon|12noon|正午|"},
    {TOKEN_NAMED_TIME, 0, "midnight|!12 midnight|午夜|"},
    {TOKEN_ALL_DAY, 0, "!24/7|24h|24 hours|24 hrs|all day|always|全天|24小时|"},
    {TOKEN_AM_PM, 0, "am|a.m.|!a.m|a|"},
    {TOKEN_AM_PM, 1, "pm|p.m.|!p.m|p|"},
    {TOKEN_PERIOD, 0, "!凌晨|"},
    {TOKEN_PERIOD, 1, "!上午|早上|早晨|早|"},
    {TOKEN_PERIOD, 10, "!中午|"},
    {TOKEN_PERIOD, 12, "!下午|"},
    {TOKEN_PERIOD, 16, "!晚上|傍晚|夜间|晚|"},
    {TOKEN_HOUR_MARK, 0, "!h|点|點|时|時|"},
    {TOKEN_HALF, 0, "!半|"},
};

/* The longest spelling in the table that `text` starts with. Its length is 0 if there is none. */
static struct token read_listed(const char *text)
{
    struct token token = {.text = text};
    for (int i = 0; i < COUNT(words); i++) {
        bool original = true;
        for (const char *word = words[i].spellings; *word; word = strchr(word, '|') + 1) {
            original &= *word != '!';
            word += *word == '!';
            int length = (int)strcspn(word, "|");
            if (length <= token.length || strncmp(text, word, (size_t)length) != 0)
                continue;
            bool runs_on = (g_ascii_isalpha(word[length - 1]) && g_ascii_isalpha(text[length])) ||
                           (g_ascii_isdigit(word[length - 1]) && g_ascii_isdigit(text[length]));
            if (!runs_on)
                token = (struct token){words[i].kind, words[i].value, 0, original, text, length};
        }
    }
    return token;
}

/* Any start of the name of a day or a month, with three letters or more. */
static bool read_name(struct token *token)
{
    static const char *const names[] = {
        "mondays", "tuesdays",  "wednesdays", "thursdays", "fridays", "saturdays", "sundays",
        "january", "february",  "march",      "april",     "may",     "june",      "july",
        "august",  "september", "october",    "november",  "december"};
    size_t length = strspn(token->text, LETTERS);
    for (int i = 0; i < COUNT(names) && length >= 3; i++) {
        if (strncmp(token->text, names[i], length) != 0)
            continue;
        token->kind = i < 7 ? TOKEN_DAYS : TOKEN_MONTH;
        token->value = i < 7 ? 1 << i : i - 6;
        token->original = i < 7;
        token->length = (int)length + (token->text[length] == '.');
        return true;
    }
    return false;
}

/* Reads one of `marks` and then from `fewest` to two digits, and steps past them. Else -1. */
static int read_part(const char **text, const char *marks, size_t fewest)
{
    size_t digits = **text && strchr(marks, **text) ? strspn(*text + 1, DIGITS) : 0;
    if (digits < fewest || digits > 2)
        return -1;
    int part = (int)strtol(*text + 1, NULL, 10);
    *text += 1 + digits;
    return part;
}

static void read_number(struct token *token)
{
    int digits = (int)strspn(token->text, DIGITS);
    const char *end = token->text + digits;
    int value = digits <= 4 ? (int)strtol(token->text, NULL, 10) : 0;
    *token = (struct token){digits <= 4 ? TOKEN_NUMBER : TOKEN_UNKNOWN,
                            value,
                            digits,
                            digits <= 2,
                            token->text,
                            digits};
    int part = digits <= 2   ? read_part(&end, ":.", 2)
               : digits == 4 ? read_part(&end, "-/.", 1)
                             : -1;
    int day = digits == 4 && part >= 0 ? read_part(&end, "-/.", 1) : -1;
    if (digits <= 2 && part >= 0) {
        token->kind = part < 60 ? TOKEN_CLOCK : TOKEN_UNKNOWN;
        token->value = value * 60 + part;
        token->length = (int)(end - token->text) + (strncmp(end, ":00", 3) == 0 ? 3 : 0);
    } else if (day >= 0) {
        token->kind = TOKEN_DATE;
        token->value = value * 10000 + part * 100 + day;
        token->length = (int)(end - token->text);
    }
}

static struct token read_token(const char *text, const struct token *previous)
{
    struct token token = read_listed(text);
    if (token.length == 0 && g_ascii_isdigit(*text)) {
        read_number(&token);
    } else if (token.length == 0 && !read_name(&token)) {
        token.kind = TOKEN_UNKNOWN;
        token.length = 1 + (int)strcspn(text + 1, " ,;:-" DIGITS);
    }
    /* "th" and "日" are days of the week, but straight after a number they end a date. */
    bool joined =
        previous && previous->kind == TOKEN_NUMBER && previous->text + previous->length == text;
    if (joined && token.kind == TOKEN_DAYS &&
        ((token.length == 2 && token.value == 0x08) || g_str_has_prefix(text, "日")))
        token.kind = TOKEN_DAY_MARK;
    return token;
}

struct token *hours_tokenize(const char *text)
{
    struct token *tokens = alloc_array(strlen(text) + 1, sizeof(*tokens));
    int count = 0;
    while (*(text += strspn(text, " "))) {
        struct token token = read_token(text, count > 0 ? &tokens[count - 1] : NULL);
        text += token.length;
        if (token.kind != TOKEN_FILLER)
            tokens[count++] = token;
    }
    tokens[count] = (struct token){TOKEN_END, .original = true, .text = text};
    return tokens;
}
