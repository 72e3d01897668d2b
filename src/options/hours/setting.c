#include "options/hours/setting.h"

#include "options/hours/parsing.h"
#include "options/hours/printing.h"

static bool parse_hours(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct buffer remark = {0};
    struct hours *hours = value;
    enum hours_result result = hours_parse(text, NULL, hours, &remark);
    if (result == HOURS_UNCLEAR) {
        *hours = (struct hours){0};
        g_strlcpy(hours->unclear, text, sizeof(hours->unclear));
    }
    buffer_free(&remark);
    return result != HOURS_REFUSED;
}

static void remark_on_hours(const char *text, struct buffer *remark)
{
    if (hours_parse(text, NULL, &(struct hours){0}, remark) == HOURS_UNCLEAR)
        buffer_truncate(remark, 0);
}

bool hours_settle(struct hours *hours, const struct language_list *languages,
                  struct buffer *message)
{
    struct buffer remark = {0};
    bool is_settled =
        !*hours->unclear || hours_parse(hours->unclear, languages, hours, &remark) == HOURS_READ;
    if (!is_settled)
        message_add(message,
                    MESSAGE("fault.because",
                            MESSAGE("fault.bad_value", "hours", QUOTED(hours->unclear)), &remark));
    buffer_free(&remark);
    return is_settled;
}

static void print_hours(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    const struct hours *hours = value;
    buffer_add(out, hours->unclear);
    hours_print(hours, out);
}

/* Those that have times. It is all of them for a text that does not read. */
static int open_weekdays(const char *text)
{
    struct buffer remark = {0};
    struct hours hours = {0};
    int days = hours_parse(text, &(struct language_list){0}, &hours, &remark) == HOURS_READ
                   ? 0
                   : EVERY_DAY;
    /* Closures alone leave the other days open all day. */
    for (int i = 0; i < hours.count; i++)
        if (hours.ranges[i].to - hours.ranges[i].from < MINUTES_A_DAY ||
            !hours_mentioned_in(text).closure)
            days |= hours.ranges[i].days;
    buffer_free(&remark);
    return days;
}

static bool goes_on(const char *text, const char *more, enum sequel where)
{
    struct mentions found = hours_mentioned_in(more);
    /* "Sunday is family day" is a comment. */
    if (where == SEQUEL_IN_COMMENT)
        return strpbrk(more, "0123456789") || (found.closure && found.word_count > 1);
    /* A key that is repeated for the same days replaces them, as any other key does. */
    if (where == SEQUEL_UNDER_SAME_KEY)
        return (found.days_or_times || found.closure) && hours_mentioned_in(text).days_or_times &&
               !(open_weekdays(text) & open_weekdays(more));
    return found.days_or_times || found.closure;
}

static void describe_hours(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    message_add(out, MESSAGE("fault.opening_hours"));
}

const struct setting_type hours_setting = {parse_hours,
                                           print_hours,
                                           describe_hours,
                                           .size = sizeof(struct hours),
                                           .remark = remark_on_hours,
                                           .goes_on = goes_on,
                                           .is_slow = true};
