#include "content/slide_dates.h"

#include "base/message.h"
#include "base/phrase.h"
#include "content/name_fields.h"

#include <glib.h>
#include <string.h>

enum { LEAP_YEAR = 2028, BUDDHIST_ERA = 543 };

/* 0 for a part that is not written. */
struct date {
    int year, month, day;
};

/* One end of a range. */
struct end {
    struct date date;
    const struct field *first, *after;
    bool has_names; /* of months, or marks such as 月 */
    bool is_short;  /* its year has two digits */
};

/* What the tries have found. */
struct findings {
    struct slide_dates readings[2];
    int count;
    int fields;          /* how many the readings are made of */
    const char *mistake; /* in something that has the shape of a range */
};

/* In a form, Y, M and D stand for a field each, and y, m and d for the parts of one number. */
static bool read_part(const struct field *field, char unit, struct end *end)
{
    bool fits = field->unit   ? field->unit == unit
                : unit != 'Y' ? field->digits <= 2
                              : field->digits == 4 || field->digits == 2;
    end->has_names |= field->unit == 'M';
    end->is_short |= unit == 'Y' && field->digits == 2;
    *(unit == 'Y'   ? &end->date.year
      : unit == 'M' ? &end->date.month
                    : &end->date.day) = field->value;
    return fits && (unit == 'Y' || field->digits <= 2);
}

static bool read_packed(const struct field *field, const char *form, struct end *end)
{
    int length = (int)strlen(form);
    int year_digits = field->digits - 4;
    int rest = field->value;
    end->is_short = length == 3 && year_digits == 2;
    for (int i = length - 1; i >= 0; i--) {
        int size = form[i] == 'y' && year_digits == 4 ? 10000 : 100;
        *(form[i] == 'y'   ? &end->date.year
          : form[i] == 'm' ? &end->date.month
                           : &end->date.day) = rest % size;
        rest /= size;
    }
    return !field->unit && (length == 3 ? year_digits == 2 || year_digits == 4 : year_digits == 0);
}

static bool read_end(const struct field *field, const struct field *limit, const char *form,
                     struct end *end)
{
    bool is_packed = g_ascii_islower(*form);
    *end = (struct end){.first = field, .after = field + (is_packed ? 1 : strlen(form))};
    if (end->after > limit || (is_packed && !read_packed(field, form, end)))
        return false;
    for (int i = 0; !is_packed && form[i]; i++)
        if (!read_part(field + i, form[i], end) ||
            (i > 0 && (field[i].has_words || field[i].has_weekday || field[i].has_to)))
            return false;
    end->date.year += end->is_short ? 2000 : 0;
    end->date.year -= end->date.year > 2000 + BUDDHIST_ERA && end->date.year < 2100 + BUDDHIST_ERA
                          ? BUDDHIST_ERA
                          : 0;
    /* Only English puts the name of a month before its day, so "Set 1-3" is not in September. */
    if (form[0] == 'M' && form[1] == 'D' && field->is_foreign)
        return false;
    /* Numbers alone have the same mark throughout. */
    return end->has_names || end->after - field < 3 ||
           (strcmp(field[1].marks, field[2].marks) == 0 &&
            field[1].has_spaces == field[2].has_spaces);
}

static int field_count(const struct end *end)
{
    return (int)(end->after - end->first);
}

static bool is_real(struct date date)
{
    return date.year >= 0 && date.year <= 9999 && date.month <= 12 && date.day <= 31 &&
           g_date_valid_dmy((GDateDay)date.day, (GDateMonth)date.month,
                            (GDateYear)(date.year ? date.year : LEAP_YEAR));
}

static bool is_recent(const struct end *end)
{
    return end->date.year >= (end->is_short ? 2021 : 2000) &&
           end->date.year < (end->is_short ? 2040 : 2200);
}

static bool is_whole(const struct end *end)
{
    return end->date.year && end->date.month && field_count(end) != 2 && !end->is_short;
}

/* Whether what stands between the ends is unlike what stands inside them. */
static bool is_parted(const struct end *from, const struct end *to)
{
    const struct field *gap = to->first;
    const struct field *inner = field_count(from) > 1 ? from->first + 1
                                : field_count(to) > 1 ? to->first + 1
                                                      : NULL;
    bool has_dash = strchr(gap->marks, '-') || strchr(gap->marks, '_');
    return gap->has_to || (has_dash && (!inner || from->has_names || to->has_names ||
                                        gap->has_spaces || strcmp(inner->marks, gap->marks) != 0));
}

static bool is_time(struct date date)
{
    return max_int(date.day, date.month) % 5 == 0 && min_int(date.day, date.month) >= 7;
}

static bool continues(const struct field *field, const struct fields *all)
{
    return field > all->items && field < all->items + all->count && !field->has_words &&
           *field->marks && !field->has_spaces;
}

/* Numbers that are less than two whole dates may be a time, a count or a version instead. */
static bool is_likely_range(const struct end *from, const struct end *to, const struct fields *all)
{
    const struct field *gap = to->first;
    if (is_whole(from) && is_whole(to))
        return (is_recent(from) || is_recent(to)) &&
               (field_count(from) > 1 || is_real(from->date) || is_real(to->date));
    if (gap->has_words || !is_parted(from, to) || (from->date.year && !is_recent(from)) ||
        (to->date.year && !is_recent(to)) ||
        (from->date.year && to->date.year && from->is_short != to->is_short))
        return false;
    if (from->date.month && to->date.month && from->has_names != to->has_names)
        return false;
    if (from->has_names || to->has_names)
        return from->date.day || from->date.year || to->date.year || gap->has_to;
    if (continues(from->first, all) || continues(to->after, all))
        return false;
    if (from->date.year || to->date.year)
        return gap->has_to || to->date.month ||
               (strchr(gap->marks, '-') && gap->digits == 2 && from->first->digits == 4);
    if (field_count(from) != 2 || field_count(to) != 2)
        return false;
    /* "1.2.-14.2." and "01.02-14.02", but not "09.30-12.30". */
    int digits = from->first[0].digits + from->first[1].digits + gap[0].digits + gap[1].digits;
    return *gap->marks == '.' ||
           (digits == 8 && (gap->has_to || !(is_time(from->date) && is_time(to->date))));
}

static int number_of(struct date date)
{
    return date.year * 10000 + date.month * 100 + date.day;
}

/* Each end takes from the other what it lacks. */
static void complete(struct date *first, struct date *last, bool has_days)
{
    first->month = first->month ? first->month : last->month;
    last->month = last->month ? last->month : first->month;
    bool wraps = last->month < first->month;
    if (!first->year && last->year)
        first->year = last->year - wraps;
    if (!last->year && first->year)
        last->year = first->year + wraps;
    if (!has_days) {
        first->day = 1;
        for (last->day = 31; last->day > 28 && !is_real(*last);)
            last->day--;
    }
}

static const char *mistake_in(struct date first, struct date last)
{
    if (!is_real(first) || !is_real(last))
        return is_real(first) ? WORDED("fault.last_date") : WORDED("fault.first_date");
    bool backwards =
        number_of(last) < number_of(first) && (first.year || first.month == last.month);
    return backwards ? WORDED("fault.dates_backwards") : NULL;
}

/* Why two real dates may still be no range, or NULL. */
static const char *doubt_about(const struct end *from, const struct end *to,
                               const struct fields *all)
{
    const struct field *start = from->first;
    const struct field *gap = to->first;
    if (gap->has_words && !gap->is_limited)
        return WORDED("fault.between_dates");
    /* "2027-02-01_10-15" and "14 Feb 19-21" */
    bool may_be_clock = from->date.year && !to->date.year && to->date.month && !to->has_names &&
                        (strchr(gap->marks, '_') || gap->digits == 4) &&
                        (to->date.month < from->date.month || to->date.month >= 7);
    bool may_be_hours = start > all->items && !start->digits && !start->has_words &&
                        !*start->marks && start[-1].digits <= 2 && !to->date.month &&
                        from->date.day >= 7;
    return (may_be_clock && !gap->has_to) || may_be_hours ? WORDED("fault.date_or_time") : NULL;
}

static void try_range(const struct end *from, const struct end *to, const struct fields *all,
                      bool has_days, struct findings *found)
{
    struct date first = from->date;
    struct date last = to->date;
    complete(&first, &last, has_days);
    const char *mistake = mistake_in(first, last);
    /* Numbers that make no range are a mistake only if they were surely meant as one. */
    bool is_sure = !mistake || (is_whole(from) && is_whole(to)) ||
                   (from->has_names && to->has_names && has_days) ||
                   (to->first->has_to && from->date.month && !from->is_short && !to->is_short);
    mistake = mistake ? mistake : doubt_about(from, to, all);
    int fields = (int)(to->after - from->first);
    if (fields < found->fields || !is_sure)
        return;
    if (fields > found->fields)
        *found = (struct findings){.fields = fields};
    struct slide_dates dates = {number_of(first), number_of(last)};
    if (mistake && (!found->mistake || is_real(first)))
        found->mistake = mistake;
    if (!mistake && (found->count == 0 ||
                     (found->count == 1 && memcmp(&dates, found->readings, sizeof(dates)) != 0)))
        found->readings[found->count++] = dates;
}

/* Some pairs of forms would fit too many numbers that are no dates. */
static bool suit_their_forms(const struct end *from, const struct end *to,
                             const char *const forms[2])
{
    bool has_days = strpbrk(forms[0], "Dd") != NULL;
    bool has_short_year = from->is_short || to->is_short;
    if (!has_days)
        return !has_short_year &&
               ((from->date.year && to->date.year) || (from->has_names && to->has_names));
    if (strcmp(forms[1], "DY") == 0 || (g_str_has_suffix(forms[0], "Y") && !to->date.year))
        return from->has_names;
    bool is_mixed = strlen(forms[0]) + strlen(forms[1]) == 6 && strcmp(forms[0], forms[1]) != 0;
    return !is_mixed || !has_short_year;
}

static struct findings find_ranges(const struct fields *all)
{
    static const char *const forms[][2] = {
        {"YMD", "YMD"}, {"DMY", "DMY"}, {"MDY", "MDY"}, {"ymd", "ymd"}, {"dmy", "dmy"},
        {"mdy", "mdy"}, {"YMD", "ymd"}, {"ymd", "YMD"}, {"YMD", "DMY"}, {"DMY", "YMD"},
        {"YMD", "MDY"}, {"MDY", "YMD"}, {"YMD", "MD"},  {"ymd", "md"},  {"YMD", "D"},
        {"DM", "DMY"},  {"MD", "MDY"},  {"D", "DMY"},   {"MD", "DY"},   {"DMY", "DM"},
        {"MDY", "MD"},  {"DM", "DM"},   {"MD", "MD"},   {"D", "DM"},    {"MD", "D"},
        {"YM", "YM"},   {"MY", "MY"},   {"M", "MY"},    {"YM", "M"},    {"M", "M"}};
    const struct field *limit = all->items + all->count;
    struct findings found = {0};
    for (const struct field *field = all->items; field < limit; field++) {
        for (int i = 0; i < COUNT(forms); i++) {
            struct end from;
            struct end to;
            if (read_end(field, limit, forms[i][0], &from) &&
                read_end(from.after, limit, forms[i][1], &to) &&
                suit_their_forms(&from, &to, forms[i]) && is_likely_range(&from, &to, all))
                try_range(&from, &to, all, strpbrk(forms[i][0], "Dd") != NULL, &found);
        }
    }
    return found;
}

static bool is_half_range(const struct end *end, const struct fields *all)
{
    const struct field *before = end->first;
    const struct field *next = end->after;
    int rest = (int)(all->items + all->count - next);
    bool has_more = rest > 0 && !next->has_words;
    bool has_clock = rest >= 2 && next->digits <= 2 && next[1].digits == 2;
    /* "Screenshot from 2027-02-01 10-15-02" and "Schermata 2027-02-01 alle 10.15.02" */
    if (has_more && (next->is_open ? has_clock && rest >= 3 && next[2].digits == 2
                                   : has_clock || next->digits == 6))
        return false;
    bool starts_loose = before == all->items && !before->has_words && strpbrk(before->marks, "-_");
    bool ends_loose =
        (rest == 0 && !next->has_words && (next->has_to || strpbrk(next->marks, "-_")));
    bool has_part = has_more && field_count(end) > 1 && strpbrk(next->marks, "-_") &&
                    ((next->digits == 4 && next->value / 100 == 20) ||
                     (next->digits >= 3 && continues(next + 1, all)));
    return before->is_limited || next->is_open || starts_loose || ends_loose || has_part;
}

static bool read_lone_date(const struct field *field, const struct field *limit, struct end *end)
{
    static const char *const forms[] = {"YMD", "DMY", "MDY", "ymd", "dmy", "DM", "MD"};
    for (int i = 0; i < COUNT(forms); i++) {
        if (!read_end(field, limit, forms[i], end) || !is_real(end->date))
            continue;
        if (end->date.year ? is_recent(end)
                           : end->has_names || (field->is_limited && *field[1].marks == '.' &&
                                                field[1].digits == 2))
            return true;
    }
    /* "until March 2027" */
    return field->is_limited && read_end(field, limit, "MY", end) && end->has_names &&
           !end->is_short && is_recent(end);
}

/* In a name with no range: why its dates look as if one was meant, or NULL. */
static const char *find_loose_dates(const struct fields *all)
{
    const struct field *limit = all->items + all->count;
    int whole = 0;
    for (const struct field *field = all->items; field < limit;) {
        struct end end;
        bool is_date = read_lone_date(field, limit, &end);
        if (is_date && is_half_range(&end, all))
            return WORDED("fault.half_range");
        whole += is_date && is_whole(&end) && field_count(&end) == 3;
        field = is_date ? end.after : field + 1;
    }
    return whole > 1 ? WORDED("fault.between_dates") : NULL;
}

static void add_date(struct buffer *out, int date)
{
    if (date < 10000)
        message_add(out, MESSAGE("fault.day_of_month", date % 100, date / 100));
    else
        buffer_printf(out, "%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

static bool refuse_both(const struct slide_dates readings[2], struct buffer *error)
{
    struct buffer ends[4] = {{0}};
    for (int i = 0; i < COUNT(ends); i++)
        add_date(&ends[i], i % 2 ? readings[i / 2].last : readings[i / 2].first);
    message_add(error, MESSAGE("fault.two_ranges", &ends[0], &ends[1], &ends[2], &ends[3]));
    for (int i = 0; i < COUNT(ends); i++)
        buffer_free(&ends[i]);
    return false;
}

bool slide_dates_parse(const char *name, struct slide_dates *dates, struct buffer *error)
{
    *dates = (struct slide_dates){0};
    struct fields fields = name_fields(name);
    struct findings found = find_ranges(&fields);
    const struct slide_dates *readings = found.readings;
    if (found.count == 2)
        return refuse_both(readings, error);
    if (found.count == 1) {
        *dates = readings[0];
        return true;
    }
    const char *mistake = found.mistake ? found.mistake : find_loose_dates(&fields);
    return !mistake || refuse_with(error, JOINED(PACKED(mistake)));
}

/* "0201" or "1402", but no year. */
static bool is_packed_day(const struct field *field)
{
    int high = field->value / 100;
    int low = field->value % 100;
    return field->digits == 4 && field->value < 1900 &&
           (is_real((struct date){0, high, low}) || is_real((struct date){0, low, high}));
}

const char *slide_dates_doubt(const char *name)
{
    struct fields all = name_fields(name);
    const struct field *items = all.items;
    const struct field *last = items + max_int(all.count - 1, 0);
    /* "until March" */
    if (all.count == 1 && last->digits == 0 && last->is_limited)
        return WORDED("fault.half_range");
    if (all.count < 2 || !(strchr(last->marks, '-') || last->has_to) || last->has_words)
        return NULL;
    /* "0201-0214", but not a camera's "DSC_0201-0214" */
    bool is_two_days =
        all.count == 2 && is_packed_day(items) && is_packed_day(last) && !strchr(items->marks, '_');
    /* "2027-02-01-14" */
    struct end first;
    bool has_last_day = all.count == 4 && read_end(items, last, "YMD", &first) &&
                        is_recent(&first) && last->value > first.date.day && last->value <= 31;
    return is_two_days || has_last_day ? WORDED("fault.date_or_time") : NULL;
}

bool slide_dates_include(struct slide_dates dates, int today)
{
    int day = dates.last < 10000 ? today % 10000 : today;
    bool is_within = dates.first <= dates.last ? day >= dates.first && day <= dates.last
                                               : day >= dates.first || day <= dates.last;
    return dates.last == 0 || (today > 0 && is_within);
}
