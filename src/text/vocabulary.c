#include "text/vocabulary.h"

#include "base/alloc.h"
#include "config/spelling.h"
#include "text/word_tables.h"

#include <glib.h>
#include <string.h>

enum { SHORTEST_STEM = 3, MOST_DROPPED = 2 };

struct spelling {
    const char *text;
    int length;
    struct meaning meaning;
    bool is_short, is_joined;
};

struct vocabulary {
    const char *language;
    enum date_order order;
    GArray *spellings;
    GPtrArray *endings;
};

/* Those of the languages, then that of all. */
struct library {
    struct vocabulary vocabularies[MOST_VOCABULARIES];
    int count;
    GStringChunk *texts;
};

static struct meaning meaning_of(const char *key)
{
    static const char *const days[] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    static const struct {
        const char *key;
        struct meaning meaning;
    } keys[] = {
        {"filler", {WORD_FILLER, 0}},
        {"label", {WORD_LABEL, 0}},
        {"and", {WORD_AND, 0}},
        {"comma", {WORD_COMMA, 0}},
        {"stop", {WORD_STOP, 0}},
        {"colon", {WORD_COLON, 0}},
        {"bracket", {WORD_BRACKET, 1}},
        {"bracket_end", {WORD_BRACKET, -1}},
        {"dash", {WORD_DASH, 0}},
        {"from", {WORD_FROM, 0}},
        {"to", {WORD_TO, 0}},
        {"to_after", {WORD_TO_AFTER, 0}},
        {"between", {WORD_BETWEEN, 0}},
        {"limit", {WORD_LIMIT, 0}},
        {"open", {WORD_OPEN, 0}},
        {"closed", {WORD_CLOSED, 0}},
        {"except", {WORD_EXCEPT, 0}},
        {"except_after", {WORD_EXCEPT_AFTER, 0}},
        {"pause", {WORD_PAUSE, 0}},
        {"weekdays", {WORD_DAYS, 0x1f}},
        {"mon_to_sat", {WORD_DAYS, 0x3f}},
        {"weekend", {WORD_DAYS, 0x60}},
        {"daily", {WORD_DAYS, 0x7f}},
        {"all_year", {WORD_ALL_YEAR, 0}},
        {"year", {WORD_YEAR_MARK, 0}},
        {"month", {WORD_MONTH_MARK, 0}},
        {"day", {WORD_DAY_MARK, 0}},
        {"hour", {WORD_HOUR_MARK, 0}},
        {"minute", {WORD_MINUTE_MARK, 0}},
        {"half", {WORD_HALF, 0}},
        {"noon", {WORD_NAMED_TIME, 12 * 60}},
        {"midnight", {WORD_NAMED_TIME, 0}},
        {"all_day", {WORD_ALL_DAY, 0}},
        {"next_day", {WORD_NEXT_DAY, 0}},
        {"am", {WORD_AM_PM, 0}},
        {"pm", {WORD_AM_PM, 1}},
        {"small_hours", {WORD_PERIOD, 0}},
        {"morning", {WORD_PERIOD, 1}},
        {"midday", {WORD_PERIOD, 10}},
        {"afternoon", {WORD_PERIOD, 12}},
        {"evening", {WORD_PERIOD, 16}},
        {"morning_after", {WORD_PERIOD_AFTER, 1}},
        {"midday_after", {WORD_PERIOD_AFTER, 10}},
        {"afternoon_after", {WORD_PERIOD_AFTER, 12}},
        {"evening_after", {WORD_PERIOD_AFTER, 16}},
    };
    for (int i = 0; i < COUNT(days); i++)
        if (strcmp(key, days[i]) == 0)
            return (struct meaning){WORD_DAYS, 1 << i};
    for (int i = 0; i < COUNT(months); i++)
        if (strcmp(key, months[i]) == 0)
            return (struct meaning){WORD_MONTH, i + 1};
    for (int i = 0; i < COUNT(keys); i++)
        if (strcmp(key, keys[i].key) == 0)
            return keys[i].meaning;
    g_error("no word means \"%s\"", key);
}

static struct vocabulary *find_or_add(struct library *library, const char *language)
{
    for (int i = 0; i < library->count; i++)
        if (strcmp(library->vocabularies[i].language, language) == 0)
            return &library->vocabularies[i];
    g_assert(library->count < MOST_VOCABULARIES);
    library->vocabularies[library->count] =
        (struct vocabulary){g_string_chunk_insert(library->texts, language),
                            .spellings = g_array_new(FALSE, FALSE, sizeof(struct spelling)),
                            .endings = g_ptr_array_new()};
    return &library->vocabularies[library->count++];
}

static void add_item(void *context, const struct table_item *item)
{
    struct library *library = context;
    struct vocabulary *vocabulary = find_or_add(library, item->section);
    struct buffer folded = {0};
    fold_letters(item->text, &folded, NULL);
    char *text = g_string_chunk_insert(library->texts, folded.data);
    char last = text[folded.length - 1];
    if (strcmp(item->key, "order") == 0) {
        vocabulary->order = *text == 'd' ? DAY_FIRST : *text == 'm' ? MONTH_FIRST : YEAR_FIRST;
    } else if (strcmp(item->key, "endings") == 0) {
        g_ptr_array_add(vocabulary->endings, text);
    } else {
        bool is_word = !g_ascii_ispunct(*text);
        struct spelling spelling = {text, folded.length, meaning_of(item->key),
                                    is_word && last == '.', is_word && last == '+'};
        spelling.length -= spelling.is_short || spelling.is_joined;
        text[spelling.length] = '\0';
        g_array_append_val(vocabulary->spellings, spelling);
    }
    buffer_free(&folded);
}

static const struct library *library(void)
{
    static struct library loaded;
    static gsize is_loaded;
    if (g_once_init_enter(&is_loaded)) {
        loaded.texts = g_string_chunk_new(4096);
        word_table_read(TABLE_CALENDAR, add_item, &loaded);
        word_table_read(TABLE_SIGNS, add_item, &loaded);
        g_once_init_leave(&is_loaded, 1);
    }
    return &loaded;
}

const struct vocabulary *vocabulary_at(int index)
{
    return index < library()->count - 1 ? &library()->vocabularies[index] : NULL;
}

const struct vocabulary *vocabulary_of_all(void)
{
    return &library()->vocabularies[library()->count - 1];
}

const char *vocabulary_language(const struct vocabulary *vocabulary)
{
    return vocabulary->language;
}

enum date_order vocabulary_date_order(const struct vocabulary *vocabulary)
{
    return vocabulary->order;
}

static bool is_spaced_letter(const char *text)
{
    gunichar letter = g_utf8_get_char(text);
    return (g_unichar_isalpha(letter) || g_unichar_ismark(letter)) && !g_unichar_iswide(letter) &&
           g_unichar_get_script(letter) != G_UNICODE_SCRIPT_THAI;
}

int spaced_word_length(const char *text)
{
    const char *end = text;
    /* Ukrainian has an apostrophe inside words. */
    while (is_spaced_letter(end) ||
           (*end == '\'' && end > text &&
            g_unichar_get_script(g_utf8_get_char(end + 1)) == G_UNICODE_SCRIPT_CYRILLIC))
        end = g_utf8_next_char(end);
    return (int)(end - text);
}

static bool has_boundary(const struct spelling *spelling, const char *next)
{
    const char *last = g_utf8_prev_char(next);
    if (spelling->is_joined)
        return *last == '-' ? g_ascii_isdigit(*next) : *last == '\'' || is_spaced_letter(next);
    if (g_ascii_isdigit(*last))
        return !g_ascii_isdigit(*next) && !(*next == '/' && g_ascii_isdigit(next[1]));
    return !is_spaced_letter(last) || !is_spaced_letter(next);
}

static bool is_same(struct meaning a, struct meaning b)
{
    return a.kind == b.kind && a.value == b.value;
}

static struct word match_exactly(const struct vocabulary *vocabulary, const char *text)
{
    struct word word = {0};
    bool is_short = false;
    for (guint i = 0; i < vocabulary->spellings->len; i++) {
        const struct spelling *one = &g_array_index(vocabulary->spellings, struct spelling, i);
        if (*one->text != *text || one->length < word.length ||
            strncmp(text, one->text, (size_t)one->length) != 0 ||
            !has_boundary(one, text + one->length))
            continue;
        if (one->length > word.length) {
            word = (struct word){one->length, .meaning = one->meaning};
            is_short = one->is_short;
        } else if (!is_same(one->meaning, word.meaning)) {
            word.other = one->meaning;
        }
    }
    word.length += is_short && text[word.length] == '.';
    return word;
}

/* How many bytes of a name the word `text` has, if it is that name cut short or with an ending. */
static int shared_stem(const struct vocabulary *vocabulary, const char *name, const char *text,
                       int length)
{
    int shared = 0;
    while (shared < length && g_utf8_get_char(name + shared) == g_utf8_get_char(text + shared))
        shared = (int)(g_utf8_next_char(text + shared) - text);
    if (g_utf8_strlen(text, shared) < SHORTEST_STEM)
        return 0;
    bool has_ending = shared == length;
    for (guint i = 0; i < vocabulary->endings->len && !has_ending; i++) {
        const char *ending = vocabulary->endings->pdata[i];
        int stem = length - (int)strlen(ending);
        has_ending = stem > 0 && stem <= shared &&
                     strncmp(text + stem, ending, strlen(ending)) == 0 &&
                     g_utf8_strlen(name + stem, -1) <= MOST_DROPPED;
    }
    return has_ending ? shared : 0;
}

static struct word match_name(const struct vocabulary *vocabulary, const char *text)
{
    int length = spaced_word_length(text);
    struct word word = {0};
    int best = 0;
    for (guint i = 0; i < vocabulary->spellings->len && length > 0; i++) {
        const struct spelling *one = &g_array_index(vocabulary->spellings, struct spelling, i);
        bool is_name = one->meaning.kind == WORD_MONTH ||
                       (one->meaning.kind == WORD_DAYS &&
                        __builtin_popcount((unsigned)one->meaning.value) == 1);
        if (*one->text != *text || !is_name || one->is_short || strchr(one->text, ' '))
            continue;
        int shared = shared_stem(vocabulary, one->text, text, length);
        bool has_dot = shared == length && text[length] == '.';
        if (shared > best)
            word = (struct word){length + has_dot, .meaning = one->meaning};
        else if (shared == best && !is_same(one->meaning, word.meaning))
            word = (struct word){0};
        best = max_int(best, shared);
    }
    return word;
}

struct word vocabulary_match(const struct vocabulary *vocabulary, const char *text)
{
    struct word word = match_exactly(vocabulary, text);
    return word.length > 0 ? word : match_name(vocabulary, text);
}
