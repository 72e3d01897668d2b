/* Opening hours and holidays: a key for each rule, and dials to change one. */
#include "config/printing.h"
#include "options/hours/wording.h"
#include "staff/pages.h"

#include <string.h>

enum { WORKING_DAYS = 0x1f, MINUTE_STEP = 5, LEAP_YEAR = 2028 };
enum {
    RANGE = STAFF_OWN,
    DATES,
    ASK_ALWAYS,
    ALWAYS,
    WEEKDAY,
    YEARLY,
    DIAL_UP,
    DIAL_DOWN,
    REMOVE,
    ENTER
};

struct hours_page {
    struct page page;
    struct setting_id id;
};

/* One rule of a copy of the hours. It may be one past their last. */
struct rule_page {
    struct page page;
    struct setting_id id;
    struct hours hours;
    int index;
    bool is_dated, is_new, yearly;
    int days;
    int dials[4]; /* two times as hour and minute, or two dates as month and day */
};

static void set_hours(struct menu *menu, struct setting_id id, const struct hours *hours)
{
    const struct setting *setting = settings_row(menu->context->settings, id);
    struct buffer text = {0};
    setting_write(setting, hours_are_set(hours) ? hours : &(struct hours){0}, &text);
    menu_set(menu, id, text.data);
    buffer_free(&text);
}

/* The first such dates that are not over yet. */
static struct date_span coming(struct date_span yearly, int today)
{
    int year = today / 10000 + (yearly.last < today % 10000);
    return (struct date_span){(year - (yearly.first > yearly.last)) * 10000 + yearly.first,
                              year * 10000 + yearly.last};
}

static void write_rule(const struct rule_page *rule, const struct menu *menu, struct hours *hours)
{
    const int *dials = rule->dials;
    if (!rule->is_dated) {
        int from = dials[0] * 60 + dials[1];
        int to = dials[2] * 60 + dials[3];
        hours->ranges[rule->index] =
            (struct hour_range){rule->days, from, to + (to <= from ? MINUTES_A_DAY : 0)};
        hours->count += rule->is_new;
        return;
    }
    struct date_span *dates = &hours->dates[rule->index].dates;
    struct date_span span = {dials[0] * 100 + dials[1], dials[2] * 100 + dials[3]};
    /* Dates with a year keep that of the end which was not turned. */
    int since = span_is_yearly(*dates)
                    ? calendar_read(menu->context->calendar, menu->context->now).date
                : span.first == dates->first % 10000 ? dates->first
                                                     : dates->last / 10000 * 10000;
    *dates = rule->yearly ? span : coming(span, since);
    hours->date_count += rule->is_new;
}

static void remove_rule(const struct rule_page *rule, struct hours *hours)
{
    int at = rule->index;
    if (rule->is_dated)
        memmove(hours->dates + at, hours->dates + at + 1,
                sizeof(*hours->dates) * (size_t)(--hours->date_count - at));
    else
        memmove(hours->ranges + at, hours->ranges + at + 1,
                sizeof(*hours->ranges) * (size_t)(--hours->count - at));
}

static void turn(struct rule_page *rule, int dial, int steps)
{
    int *dials = rule->dials;
    if (!rule->is_dated) {
        dials[dial] = dial % 2
                          ? dial_turned(dials[dial] / MINUTE_STEP, steps, 0, 60 / MINUTE_STEP - 1) *
                                MINUTE_STEP
                          : dial_turned(dials[dial], steps, 0, 23);
        return;
    }
    /* Most holidays are one day, so the last follows the first until it is turned itself. */
    bool follows = dial < 2 && dials[0] == dials[2] && dials[1] == dials[3];
    int *date = dials + (dial & 2);
    dials[dial] =
        dial_turned(dials[dial], steps, 1, dial % 2 ? days_in_month(LEAP_YEAR, date[0]) : 12);
    date[1] = min_int(date[1], days_in_month(LEAP_YEAR, date[0]));
    if (follows)
        memcpy(dials + 2, dials, 2 * sizeof(*dials));
}

static void activate_in_rule(struct page *page, struct menu *menu, struct control_key key)
{
    struct rule_page *rule = (struct rule_page *)page;
    struct hours hours = rule->hours;
    if (key.kind == WEEKDAY) {
        rule->days ^= 1 << key.index;
    } else if (key.kind == YEARLY) {
        rule->yearly = !rule->yearly;
    } else if (key.kind == DIAL_UP || key.kind == DIAL_DOWN) {
        turn(rule, key.index, key.kind == DIAL_UP ? 1 : -1);
    } else if (key.kind == REMOVE) {
        remove_rule(rule, &hours);
        set_hours(menu, rule->id, &hours);
    } else if (rule->days == 0) {
        menu_tell(menu, "staff.keep_one");
    } else {
        write_rule(rule, menu, &hours);
        set_hours(menu, rule->id, &hours);
    }
}

static void arrange_rule(const struct page *page, const struct menu *menu,
                         struct staff_layout *layout)
{
    const struct rule_page *rule = (const struct rule_page *)page;
    bool dated = rule->is_dated;
    const char *sign = dated ? "-" : ":";
    const struct dial dials[] = {{dated ? "from.month" : "from.hour", rule->dials[0], NULL},
                                 {dated ? "from.day" : "from.minute", rule->dials[1], sign},
                                 {dated ? "to.month" : "to.hour", rule->dials[2], "→"},
                                 {dated ? "to.day" : "to.minute", rule->dials[3], sign}};
    layout_set_title(layout, dated ? "hours.closed_title" : "hours.open_title");
    struct rect row = layout_take(layout, layout->small_key);
    for (int day = 0; day < 7 && !dated; day++)
        layout_add_key(
            layout,
            layout_mirror(layout, centred_cell(row, 7, 1, day, point_at(layout->key * 1.5f, row.h),
                                               layout->gap / 2)),
            (struct control){{WEEKDAY, day},
                             phrase_format("day.%s", day_keys[day]).text,
                             .label = days_word(menu->strings, 1 << day).text,
                             .lit = rule->days >> day & 1});
    if (dated)
        layout_add_key(
            layout, centred_cell(row, 1, 1, 0, point_at(layout->key * 4, row.h), 0),
            (struct control){{YEARLY, 0},
                             "yearly",
                             .label = "hours.yearly",
                             .value = menu_string(menu, rule->yearly ? "value.yes" : "value.no"),
                             .lit = rule->yearly});
    layout_add_dials(layout, dials, COUNT(dials), DIAL_UP);
    layout_add_back(layout, "back");
    if (!rule->is_new)
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){{REMOVE, 0}, "remove", ICON_MINUS, .label = "hours.remove"});
    layout_add_to_foot(layout, FOOT_LAST,
                       (struct control){{ENTER, 0}, "ok", ICON_YES, "staff.ok", .lit = true});
}

static struct page *rule_page(const struct menu *menu, struct setting_id id, struct control_key key)
{
    static const struct page_type type = {"rule", arrange_rule, .activate = activate_in_rule};
    struct rule_page *rule = page_create(&type, sizeof(*rule));
    *rule = (struct rule_page){rule->page, id,
                               *(const struct hours *)settings_value(menu->context->settings, id),
                               key.index, .is_dated = key.kind == DATES};
    struct hours *hours = &rule->hours;
    rule->is_new = key.index == (rule->is_dated ? hours->date_count : hours->count);
    int today = calendar_read(menu->context->calendar, menu->context->now).date % 10000;
    if (rule->is_new && rule->is_dated)
        hours->dates[key.index] = (struct date_range){{today, today}, {.days = EVERY_DAY}};
    else if (rule->is_new)
        hours->ranges[key.index] = (struct hour_range){WORKING_DAYS, 9 * 60, 17 * 60};

    struct hour_range range =
        rule->is_dated ? hours->dates[key.index].hours : hours->ranges[key.index];
    int dials[] = {range.from / 60, range.from % 60, range.to / 60 % 24, range.to % 60};
    memcpy(rule->dials, dials, sizeof(dials));
    rule->days = range.days;
    if (rule->is_dated) {
        struct date_span span = hours->dates[key.index].dates;
        int dates[] = {span.first / 100 % 100, span.first % 100, span.last / 100 % 100,
                       span.last % 100};
        memcpy(rule->dials, dates, sizeof(dates));
        rule->yearly = span_is_yearly(span);
    }
    return &rule->page;
}

/* Item `at` of the list: the week's rules, the dates, and the two keys that add one. */
static void add_item(const struct hours *hours, const struct menu *menu, int at, struct rect rect,
                     struct staff_layout *layout)
{
    int date = at - hours->count;
    if (date < 0) {
        layout_add_key(
            layout, rect,
            (struct control){{RANGE, at},
                             phrase_format("hours.%d", at).text,
                             .label = days_word(menu->strings, hours->ranges[at].days).text,
                             .value = times_word(menu->strings, hours->ranges[at]).text});
    } else if (date < hours->date_count) {
        struct phrase dates = dates_word(menu->strings, hours->dates[date].dates);
        layout_add_key(
            layout, rect,
            (struct control){{DATES, date},
                             phrase_format("holiday.%d", date).text,
                             .label = dates.text,
                             .value = times_word(menu->strings, hours->dates[date].hours).text});
    } else if (date == hours->date_count && hours->count < MOST_HOUR_RANGES) {
        layout_add_key(layout, rect,
                       (struct control){
                           {RANGE, hours->count}, "add_hours", .label = "hours.add", .lit = true});
    } else if (date > hours->date_count && hours->date_count < MOST_DATE_RANGES) {
        layout_add_key(layout, rect,
                       (struct control){{DATES, hours->date_count},
                                        "add_holiday",
                                        .label = "hours.add_holiday",
                                        .lit = true});
    }
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    struct setting_id id = ((const struct hours_page *)page)->id;
    const struct hours *hours = settings_value(menu->context->settings, id);
    layout_set_title(layout, setting_word(&menu->wording, id).text);
    layout_add_note(layout,
                    hours_are_set(hours) ? help_text(&menu->wording, id).text : "hours.is_always");
    struct grid grid = layout_grid(layout, hours->count + hours->date_count + 2,
                                   point_at(layout->key * 3, layout->key));
    for (int i = grid.first; i < grid.end; i++)
        add_item(hours, menu, i, grid_rect(&grid, i), layout);
    layout_add_back(layout, "back");
    if (hours_are_set(hours))
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){{ASK_ALWAYS, 0}, "always", ICON_CLOCK, .label = "value.always"});
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    struct setting_id id = ((struct hours_page *)page)->id;
    if (key.kind == ASK_ALWAYS)
        menu_ask(menu, "hours.always_question", ICON_CLOCK, ALWAYS);
    else if (key.kind == ALWAYS)
        set_hours(menu, id, &(struct hours){0});
    else
        menu_open(menu, rule_page(menu, id, key));
}

struct page *hours_page(struct setting_id id)
{
    static const struct page_type type = {"hours", arrange, .activate = activate};
    struct hours_page *page = page_create(&type, sizeof(*page));
    page->id = id;
    return &page->page;
}
