/* Settings that are numbers, percentages and durations. */
#include "config/setting.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

static int count_digits(const char *text)
{
    return (int)strspn(text, "0123456789");
}

bool parse_decimal(const char **text, double *number)
{
    const char *at = *text + (**text == '+');
    int digits = count_digits(at);
    double value = 0;
    for (int i = 0; i < digits; i++)
        value = value * 10 + (*at++ - '0');
    if ((*at == '.' || *at == ',') && isdigit((unsigned char)at[1])) {
        if (*at == ',' && count_digits(at + 1) == 3 && value >= 1)
            return false;
        double place = 1;
        for (at++; isdigit((unsigned char)*at); at++, digits++) {
            place /= 10;
            value += (*at - '0') * place;
        }
    }
    *text = at;
    *number = value;
    return digits > 0 && isfinite(value);
}

static bool in_range(const struct setting *setting, double number)
{
    return number >= (double)setting->low && number <= (double)setting->high;
}

/* "2,048", "2.048" and "2 048": no whole number has another reading of them. */
static bool parse_grouped(const char **text, double *number)
{
    const char *at = *text;
    int digits = count_digits(at);
    if (digits < 1 || digits > 3 || *at == '0')
        return false;
    double value = 0;
    int groups = 0;
    for (;; groups++, at++, digits = 3) {
        for (int i = 0; i < digits; i++)
            value = value * 10 + (*at++ - '0');
        if (!*at || !strchr(",. '", *at) || count_digits(at + 1) != 3)
            break;
    }
    if (groups > 0) {
        *text = at;
        *number = value;
    }
    return groups > 0;
}

static bool parse_whole(const struct setting *setting, const char *text, const char *unit,
                        int *value)
{
    double number;
    if (!parse_grouped(&text, &number) && !parse_decimal(&text, &number))
        return false;
    text += *text == ' ';
    if ((*text && strcmp(text, unit) != 0) || number != floor(number) || !in_range(setting, number))
        return false;
    *value = (int)number;
    return true;
}

static bool parse_number(const struct setting *setting, const char *text, void *value)
{
    return parse_whole(setting, text, "", value);
}

static void print_number(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_printf(out, "%d", *(const int *)value);
}

static void describe_number(const struct setting *setting, struct buffer *out)
{
    message_add(out, MESSAGE("fault.whole_number", setting->low, setting->high));
}

const struct setting_type number_setting = {parse_number, print_number, describe_number,
                                            .size = sizeof(int)};

static bool parse_percent(const struct setting *setting, const char *text, void *value)
{
    return parse_whole(setting, text, "%", value);
}

static void print_percent(const struct setting *setting, const void *value, struct buffer *out)
{
    print_number(setting, value, out);
    /* In the spelling of its default. */
    if (strchr(setting->preset, '%'))
        buffer_add(out, "%");
}

static void describe_percent(const struct setting *setting, struct buffer *out)
{
    message_add(out, MESSAGE("fault.whole_percentage", setting->low, setting->high));
}

const struct setting_type percent_setting = {parse_percent, print_percent, describe_percent,
                                             .size = sizeof(int)};

/* Steps past a unit of time and returns its length, or 0. */
static msec parse_unit(const char **text)
{
    static const struct {
        const char *names;
        msec length;
    } units[] = {
        {" ms msec msecs millisecond milliseconds 毫秒 ", 1},
        {" s sec secs second seconds 秒 ", SECOND},
        {" m min mins minute minutes 分 分钟 ", MINUTE},
        {" h hr hrs hour hours 小时 ", HOUR},
    };
    size_t length = strcspn(*text, " .0123456789");
    for (int i = 0; i < COUNT(units) && length > 0; i++) {
        for (const char *name = units[i].names; name[1]; name = strchr(name + 1, ' ')) {
            if (strncmp(name + 1, *text, length) == 0 && name[length + 1] == ' ') {
                *text += length + ((*text)[length] == '.');
                return units[i].length;
            }
        }
    }
    return 0;
}

static bool parse_duration(const struct setting *setting, const char *text, void *value)
{
    double total = 0;
    msec previous_unit = NEVER;
    do {
        double number;
        if (!parse_decimal(&text, &number))
            return false;
        text += *text == ' ';
        /* A bare number is seconds, unless only milliseconds make sense, as in "reveal = 800". */
        bool bare = !*text && previous_unit == NEVER;
        bool short_range = setting->high < MINUTE && in_range(setting, number);
        msec unit = bare ? (short_range ? 1 : SECOND) : parse_unit(&text);
        if (unit == 0 || unit >= previous_unit)
            return false;
        total += number * (double)unit;
        previous_unit = unit;
        text += *text == ' ';
    } while (*text);

    if (!in_range(setting, round(total)))
        return false;
    *(msec *)value = (msec)round(total);
    return true;
}

static void print_duration(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    msec duration = *(const msec *)value;
    if (duration % HOUR == 0)
        buffer_printf(out, "%" PRId64 "h", duration / HOUR);
    else if (duration % SECOND == 0)
        buffer_printf(out, "%" PRId64 "s", duration / SECOND);
    else
        buffer_printf(out, "%" PRId64 "ms", duration);
}

static void describe_duration(const struct setting *setting, struct buffer *out)
{
    struct buffer low = {0};
    struct buffer high = {0};
    print_duration(setting, &setting->low, &low);
    print_duration(setting, &setting->high, &high);
    message_add(out, MESSAGE("fault.duration", &low, &high));
    buffer_free(&low);
    buffer_free(&high);
}

const struct setting_type duration_setting = {parse_duration, print_duration, describe_duration,
                                              .size = sizeof(msec)};
