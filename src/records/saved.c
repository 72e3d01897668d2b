#include "records/saved.h"

#include "base/alloc.h"
#include "options/calendar.h"

#include <inttypes.h>
#include <stdlib.h>

#define HEADING "puzzle-kiosk state "
#define ENDING "end %08" PRIx32 "\n"

enum { ENDING_LENGTH = sizeof("end 12345678\n") - 1 };

const char *const choice_names[CHOICE_COUNT] = {"volume", "brightness"};

/* FNV-1a. */
static uint32_t checksum(const char *text, size_t size)
{
    uint32_t sum = 2166136261u;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ (unsigned char)text[i]) * 16777619u;
    return sum;
}

struct usage *saved_usage_on(struct saved *saved, int date)
{
    int at = saved->day_count;
    while (at > 0 && saved->days[at - 1].date >= date)
        at--;
    struct day *days = saved->days;
    if (at < saved->day_count && days[at].date == date)
        return &days[at].usage;

    /* A clock that was once years ahead must not crowd out the real days. */
    if (saved->day_count == DAYS_KEPT) {
        bool drop_oldest = date - days[0].date >= days[DAYS_KEPT - 1].date - date;
        saved->day_count--;
        if (drop_oldest) {
            memmove(days, days + 1, sizeof(*days) * (DAYS_KEPT - 1));
            at--;
        }
    }
    memmove(days + at + 1, days + at, sizeof(*days) * (size_t)(saved->day_count++ - at));
    days[at] = (struct day){.date = date};
    return &days[at].usage;
}

static void print_matrix(struct transform m, struct buffer *out)
{
    const float numbers[] = {m.xx, m.xy, m.x, m.yx, m.yy, m.y};
    for (int i = 0; i < COUNT(numbers); i++)
        buffer_printf(out, " %.9g", (double)numbers[i]);
}

static void print_day(const struct day *day, struct buffer *out)
{
    const struct usage *usage = &day->usage;
    buffer_printf(out, "day %s %" PRId64 " %" PRId64, date_text(day->date).text, usage->visits,
                  usage->seconds);
    for (int game = 0; game < game_count; game++)
        if (usage->games[game] || usage->wins[game])
            buffer_printf(out, " %s %" PRId64 " %" PRId64, game_names[game], usage->games[game],
                          usage->wins[game]);
    buffer_add(out, "\n");
}

void saved_print(const struct saved *saved, struct buffer *out)
{
    buffer_truncate(out, 0);
    buffer_printf(out, HEADING "%d\n", SAVED_FORMAT);
    for (int game = 0; game < game_count; game++)
        for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
            if (saved->best[game][level])
                buffer_printf(out, "best %s %s %" PRId64 "\n", game_names[game], level_name(level),
                              saved->best[game][level]);
    for (int i = 0; i < CHOICE_COUNT; i++)
        if (saved->choices[i].made)
            buffer_printf(out, "choice %s %d %d\n", choice_names[i], saved->choices[i].value,
                          saved->choices[i].in_file);
    if (saved->calibrated) {
        buffer_add(out, "calibration");
        print_matrix(saved->calibration, out);
        print_matrix(saved->calibration_in_file, out);
        buffer_add(out, saved->answered_ask ? " ask\n" : "\n");
    }
    for (int i = 0; i < saved->day_count; i++)
        print_day(&saved->days[i], out);
    buffer_printf(out, ENDING, checksum(out->data, (size_t)out->length));
}

/* The rest of a line. Once something in it is wrong, every reading gives 0. */
struct fields {
    char *rest;
    bool wrong;
};

static const char *next_word(struct fields *fields, const char *ends)
{
    const char *word = fields->wrong ? NULL : strsep(&fields->rest, ends);
    fields->wrong = !word || !*word;
    return fields->wrong ? "" : word;
}

static int64_t next_number(struct fields *fields, const char *ends, int64_t highest)
{
    const char *word = next_word(fields, ends);
    int64_t number = strtoll(word, NULL, 10);
    fields->wrong |= word[strspn(word, "0123456789")] || number > highest;
    return fields->wrong ? 0 : number;
}

static int64_t next_count(struct fields *fields)
{
    return next_number(fields, " ", (int64_t)1 << 53);
}

static int next_name(struct fields *fields, const char *const *names, int count)
{
    const char *word = next_word(fields, " ");
    for (int i = 0; i < count; i++)
        if (strcmp(names[i], word) == 0)
            return i;
    fields->wrong = true;
    return 0;
}

static struct transform next_matrix(struct fields *fields)
{
    float n[6];
    for (int i = 0; i < COUNT(n); i++) {
        char *end;
        n[i] = strtof(next_word(fields, " "), &end);
        fields->wrong |= *end || !(fabsf(n[i]) <= 1000);
    }
    return (struct transform){n[0], n[1], n[3], n[4], n[2], n[5]};
}

static void parse_day(struct saved *saved, struct fields *fields)
{
    int64_t date = next_number(fields, "-", 9999) * 10000;
    date += next_number(fields, "-", 12) * 100;
    date += next_number(fields, " ", 31);
    struct usage *usage = saved_usage_on(saved, (int)date);
    usage->visits = next_count(fields);
    usage->seconds = next_count(fields);
    while (fields->rest && !fields->wrong) {
        int game = next_name(fields, game_names, game_count);
        usage->games[game] = next_count(fields);
        usage->wins[game] = next_count(fields);
    }
}

static bool parse_line(struct saved *saved, struct fields fields)
{
    const char *kind = next_word(&fields, " ");
    if (strcmp(kind, "best") == 0) {
        const char *levels[LEVEL_COUNT];
        for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
            levels[level] = level_name(level);
        int game = next_name(&fields, game_names, game_count);
        int level = next_name(&fields, levels, LEVEL_COUNT);
        saved->best[game][level] = next_count(&fields);
    } else if (strcmp(kind, "choice") == 0) {
        struct staff_choice *choice =
            &saved->choices[next_name(&fields, choice_names, CHOICE_COUNT)];
        choice->made = true;
        choice->value = (int)next_number(&fields, " ", 100);
        choice->in_file = (int)next_number(&fields, " ", 100);
    } else if (strcmp(kind, "calibration") == 0) {
        saved->calibrated = true;
        saved->calibration = next_matrix(&fields);
        saved->calibration_in_file = next_matrix(&fields);
        saved->answered_ask = fields.rest != NULL;
        if (saved->answered_ask)
            next_name(&fields, WORDS("ask"), 1);
    } else if (strcmp(kind, "day") == 0) {
        parse_day(saved, &fields);
    } else {
        return false;
    }
    return !fields.wrong && !fields.rest;
}

static enum parse_result parse_text(struct saved *saved, char *text, size_t size)
{
    if (strncmp(text, HEADING, strlen(HEADING)) != 0)
        return SAVED_DAMAGED;
    /* Nothing is assumed of a later format but its first line. */
    char *rest;
    long long format = strtoll(text + strlen(HEADING), &rest, 10);
    if (format > SAVED_FORMAT)
        return SAVED_NEWER;
    if (format < 1 || *rest++ != '\n' || strlen(text) != size || strlen(rest) < ENDING_LENGTH)
        return SAVED_DAMAGED;
    char *ending = text + size - ENDING_LENGTH;
    if (strcmp(ending, phrase_format(ENDING, checksum(text, size - ENDING_LENGTH)).text) != 0)
        return SAVED_DAMAGED;
    *ending = '\0';
    while (rest && *rest)
        if (!parse_line(saved, (struct fields){strsep(&rest, "\n"), false}))
            return SAVED_DAMAGED;
    return SAVED_GOOD;
}

enum parse_result saved_parse(struct saved *saved, const char *text, size_t size)
{
    char *copy = memcpy(alloc_array(size + 1, 1), text, size);
    memset(saved, 0, sizeof(*saved));
    enum parse_result result = parse_text(saved, copy, size);
    if (result != SAVED_GOOD)
        memset(saved, 0, sizeof(*saved));
    free(copy);
    return result;
}
