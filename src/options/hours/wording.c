#include "options/hours/wording.h"

#include "base/utf8.h"

#define TIMES "%02d:%02d–%02d:%02d"

struct phrase days_word(const struct strings *strings, int days)
{
    struct phrase all = {""};
    for (int day = 0; day < 7; day++) {
        bool follows = day > 0 && days >> (day - 1) & 1;
        if (days >> day & 1 && !(follows && days >> (day + 1) & 1))
            all =
                phrase_format("%s%s%s", all.text,
                              follows     ? "–"
                              : *all.text ? ", "
                                          : "",
                              strings_get(strings, phrase_format("hours.%s", day_keys[day]).text));
    }
    return all;
}

struct phrase times_word(const struct strings *strings, struct hour_range range)
{
    int to = range.to > MINUTES_A_DAY ? range.to - MINUTES_A_DAY : range.to;
    return to == 0 ? phrase_format("%s", strings_get(strings, "hours.closed"))
                   : phrase_format(strings_are_right_to_left(strings) ? ISOLATED(TIMES) : TIMES,
                                   range.from / 60, range.from % 60, to / 60, to % 60);
}

static struct phrase date_word(const struct strings *strings, int date)
{
    return date >= 10000 ? date_text(date)
                         : strings_fill_number(strings, phrase_format("date.%d", date / 100).text,
                                               date % 100);
}

struct phrase dates_word(const struct strings *strings, struct date_span span)
{
    struct phrase first = date_word(strings, span.first);
    return span.last == span.first
               ? first
               : phrase_format("%s – %s", first.text, date_word(strings, span.last).text);
}

struct phrase hours_word(const struct strings *strings, const struct hours *hours)
{
    struct phrase all = {""};
    for (int i = 0; i < hours->count + hours->date_count; i++) {
        const struct date_range *dated = i < hours->count ? NULL : &hours->dates[i - hours->count];
        struct hour_range range = dated ? dated->hours : hours->ranges[i];
        bool has_days = !dated || range.days != EVERY_DAY;
        all = phrase_format(
            "%s%s%s%s%s %s", all.text, i > 0 ? ", " : "",
            dated ? dates_word(strings, dated->dates).text : "", dated && has_days ? " " : "",
            has_days ? days_word(strings, range.days).text : "", times_word(strings, range).text);
    }
    return all;
}
