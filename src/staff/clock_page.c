/* Setting the clock with dials. */ #include "staff/pages.h"

    enum {
        FIRST_YEAR = 2026,
        LAST_YEAR = 2099
    };
enum { YEAR, MONTH, DAY_OF_MONTH, HOUR_OF_DAY, MINUTE_OF_HOUR, DIAL_COUNT };
enum { DIAL_UP = STAFF_OWN, DIAL_DOWN, SET };

struct clock_page {
    struct page page;
    int dials[DIAL_COUNT];
    bool turned;
};

static void turn(int dials[DIAL_COUNT], int dial, int steps)
{
    const int lowest[DIAL_COUNT] = {FIRST_YEAR, 1, 1, 0, 0};
    const int highest[DIAL_COUNT] = {LAST_YEAR, 12, days_in_month(dials[YEAR], dials[MONTH]), 23,
                                     59};
    dials[dial] = dial_turned(dials[dial], steps, lowest[dial], highest[dial]);
    dials[DAY_OF_MONTH] = min_int(dials[DAY_OF_MONTH], days_in_month(dials[YEAR], dials[MONTH]));
}

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    const struct clock_page *page = (const struct clock_page *)base;
    const int *values = page->dials;
    const struct dial dials[] = {{"year", values[YEAR], NULL},
                                 {"month", values[MONTH], "-"},
                                 {"day", values[DAY_OF_MONTH], "-"},
                                 {"hour", values[HOUR_OF_DAY], NULL},
                                 {"minute", values[MINUTE_OF_HOUR], ":"}};
    layout_set_title(layout, menu->in_setup ? "setup.clock" : "staff.set_clock");
    layout_add_dials(layout, dials, COUNT(dials), DIAL_UP);
    layout_add_back(layout, menu->in_setup ? "back" : "close");
    struct control set = {{SET, 0}, "set_clock", ICON_YES, "staff.set_clock", .lit = true};
    if (menu->in_setup)
        set.id = "next";
    /* In the first set-up, a clock that is right is left alone. */
    if (!menu->in_setup || page->turned ||
        calendar_doubt(menu->context->calendar, menu->context->now))
        layout_add_to_foot(layout, FOOT_LAST, set);
}

static void set_clock(const int dials[DIAL_COUNT], struct menu *menu)
{
    struct system_request request = {.kind = SYSTEM_SET_CLOCK};
    struct phrase text =
        phrase_format("%d-%d-%d %d:%d", dials[YEAR], dials[MONTH], dials[DAY_OF_MONTH],
                      dials[HOUR_OF_DAY], dials[MINUTE_OF_HOUR]);
    bool is_time =
        local_time_parse(text.text, menu->context->options->time_zone.text, &request.wall_time);
    if (menu->in_setup) {
        menu->owes_clock = is_time;
        menu->clock_offset = request.wall_time - menu->context->now;
        menu_finish(menu);
    } else if (!is_time || !menu_ask_system(menu, request)) {
        menu_tell(menu, "staff.refused");
    }
}

static void activate(struct page *base, struct menu *menu, struct control_key key)
{
    struct clock_page *page = (struct clock_page *)base;
    if (key.kind == SET) {
        set_clock(page->dials, menu);
    } else {
        turn(page->dials, key.index, key.kind == DIAL_UP ? 1 : -1);
        page->turned = true;
    }
}

struct page *clock_page(const struct menu *menu)
{
    static const struct page_type type = {"clock", arrange, .activate = activate};
    struct local_time time = calendar_read(menu->context->calendar, menu->context->now);
    struct clock_page *page = page_create(&type, sizeof(*page));
    *page = (struct clock_page){page->page,
                                .dials = {clamp_int(time.date / 10000, FIRST_YEAR, LAST_YEAR),
                                          time.date / 100 % 100, time.date % 100, time.minute / 60,
                                          time.minute % 60}};
    /* Clamping the year can make 29 February a day that does not exist. */
    turn(page->dials, YEAR, 0);
    return &page->page;
}
