#include "staff/clock_page.h"

enum { FIRST_YEAR = 2026, LAST_YEAR = 2099 };

static int days_in_month(const int dials[DIAL_COUNT])
{
    return date_days_before(dials[DIAL_YEAR] * 10000 + (dials[DIAL_MONTH] + 1) * 100 + 1, 1) % 100;
}

void clock_page_turn(struct clock_page *page, enum dial dial, int steps)
{
    int *dials = page->dials;
    const int lowest[DIAL_COUNT] = {FIRST_YEAR, 1, 1, 0, 0};
    const int highest[DIAL_COUNT] = {LAST_YEAR, 12, days_in_month(dials), 23, 59};
    int range = highest[dial] - lowest[dial] + 1;
    dials[dial] = lowest[dial] + (dials[dial] - lowest[dial] + steps + range) % range;
    dials[DIAL_DAY] = min_int(dials[DIAL_DAY], days_in_month(dials));
}

struct clock_page clock_page_begin(struct local_time time)
{
    struct clock_page page = {{clamp_int(time.date / 10000, FIRST_YEAR, LAST_YEAR),
                               time.date / 100 % 100, time.date % 100, time.minute / 60,
                               time.minute % 60}};
    /* Clamping the year can make 29 February a day that does not exist. */
    clock_page_turn(&page, DIAL_YEAR, 0);
    return page;
}

bool clock_page_read(const struct clock_page *page, const char *zone_name, msec *wall_time)
{
    const int *dials = page->dials;
    struct phrase text = phrase_format("%d-%d-%d %d:%d", dials[DIAL_YEAR], dials[DIAL_MONTH],
                                       dials[DIAL_DAY], dials[DIAL_HOUR], dials[DIAL_MINUTE]);
    return local_time_parse(text.text, zone_name, wall_time);
}

void clock_page_draw(const struct clock_page *page, const struct staff_layout *layout,
                     struct scene *scene)
{
    static const char *const separators[DIAL_COUNT] = {"", "-", "-", "", ":"};
    for (int i = 0; i < DIAL_COUNT; i++) {
        struct rect dial = layout->dials[i];
        float size = min_float(dial.h * 0.62f, dial.w * 0.38f);
        draw_centred(scene, phrase_format("%02d", page->dials[i]).text, dial, size,
                     staff_colours(scene)->text);
        if (*separators[i])
            draw_centred(scene, separators[i],
                         rect_around(point_lerp(rect_centre(layout->dials[i - 1]),
                                                rect_centre(dial), i == DIAL_MONTH ? 0.58f : 0.5f),
                                     size, dial.h),
                         size, staff_colours(scene)->quiet);
    }
}
