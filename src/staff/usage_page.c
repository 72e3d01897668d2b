/* Visits, games, wins and minutes, by month. */
#include "content/brand.h"
#include "staff/pages.h"
#include "staff/view.h"

#include <inttypes.h>

enum { RECENT_DAYS = 30, LONGEST_SPAN = 31, COLUMNS = 4 };
enum { STEP = STAFF_OWN, VOUCHERS };

struct usage_page {
    struct page page;
    int months_back; /* -1 for the last 30 days */
};

struct span {
    int last, length;
};

/* Months are numbered from the year 0. */
static int month_of(int date)
{
    return date / 10000 * 12 + date / 100 % 100 - 1;
}

static int today_of(const struct menu *menu)
{
    return calendar_read(menu->context->calendar, menu->context->now).date;
}

static struct span span_of(const struct usage_page *page, const struct menu *menu)
{
    if (page->months_back < 0)
        return (struct span){today_of(menu), RECENT_DAYS};
    int month = month_of(today_of(menu)) - page->months_back;
    int length = days_in_month(month / 12, month % 12 + 1);
    return (struct span){month / 12 * 10000 + (month % 12 + 1) * 100 + length, length};
}

static bool has_earlier(const struct usage_page *page, const struct menu *menu)
{
    const struct saved *saved = records_saved(menu->context->records);
    for (int i = 0; i < saved->day_count; i++)
        if (!saved->days[i].doubtful &&
            month_of(saved->days[i].date) < month_of(today_of(menu)) - page->months_back)
            return true;
    return page->months_back < 0;
}

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    const struct usage_page *page = (const struct usage_page *)base;
    int last = span_of(page, menu).last;
    struct phrase month = strings_fill_number(
        menu->strings, phrase_format("month.%d", last / 100 % 100).text, last / 10000);
    layout_set_title(layout, page->months_back < 0 ? "staff.last_days" : month.text);
    layout_take(layout, layout->small_key - layout->heading.h);
    layout->heading.h = layout->small_key;
    layout->heading.w -= 2 * (layout->small_key * 1.3f + layout->gap);
    struct rect key = rect_at(rect_right(layout->heading) + layout->gap, layout->heading.y,
                              layout->small_key * 1.3f, layout->small_key);
    if (menu->context->brand->reward || records_saved(menu->context->records)->vouchers.count > 0) {
        layout->heading.w -= key.w * 1.6f + layout->gap;
        layout_add_key(
            layout,
            layout_mirror(layout, rect_at(rect_right(layout->heading) + layout->gap, key.y,
                                          key.w * 1.6f, key.h)),
            (struct control){{VOUCHERS, 0}, "vouchers", ICON_TICKET, "voucher.title", .lit = true});
    }
    if (has_earlier(page, menu))
        layout_add_key(layout, layout_mirror(layout, key),
                       (struct control){{STEP, 1},
                                        "earlier",
                                        ICON_CHEVRON + (layout->mirrored ? RIGHT : LEFT),
                                        "staff.previous",
                                        .hides_label = true});
    if (page->months_back >= 0)
        layout_add_key(layout, layout_mirror(layout, rect_moved(key, key.w + layout->gap, 0)),
                       (struct control){{STEP, -1},
                                        "later",
                                        ICON_CHEVRON + (layout->mirrored ? LEFT : RIGHT),
                                        "setup.next",
                                        .hides_label = true});
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    if (key.kind == VOUCHERS)
        menu_open(menu, vouchers_page());
    else
        ((struct usage_page *)page)->months_back += key.index;
}

static struct rect name_room(struct rect row)
{
    return rect_at(row.x + row.h * 0.3f, row.y, row.w * 0.3f - row.h * 0.3f, row.h);
}

/* `cells` has COLUMNS texts. */
static void draw_row(const char *name, const struct phrase *cells, struct rect row, argb colour,
                     struct scene *scene)
{
    float size = row.h * 0.58f;
    float first = rect_right(name_room(row)) - row.x;
    float width = (row.w - first - size / 2) / COLUMNS;
    draw_label(scene, name, scene_mirror(scene, name_room(row), row),
               (struct label_style){size, colour, .alignment = ALIGN_START});
    for (int i = 0; i < COLUMNS; i++)
        draw_label(
            scene, cells[i].text,
            scene_mirror(
                scene, rect_at(row.x + first + width * (float)i + 2, row.y, width - 2, row.h), row),
            (struct label_style){size, colour, .alignment = ALIGN_END});
}

static void draw_counts(const char *name, struct share share, int64_t games, int64_t wins,
                        struct rect row, argb colour, struct scene *scene)
{
    const int64_t counts[COLUMNS] = {share.visits, games, wins, (share.seconds + 30) / 60};
    struct phrase cells[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        cells[i] = phrase_format("%" PRId64, counts[i]);
    draw_rounded(scene->canvas, rect_snapped(rect_inset(row, row.h * 0.04f)), row.h * 0.2f,
                 staff_faint(scene, 0.08f));
    draw_row(name, cells, row, colour, scene);
}

static void draw_table(const struct usage *total, struct rect row, struct scene *scene)
{
    static const char *const headings[COLUMNS] = {"staff.visits", "staff.games", "staff.wins",
                                                  "staff.minutes"};
    const struct staff_colours *colours = staff_colours(scene);
    struct phrase cells[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        cells[i] = phrase_format("%s", scene_string(scene, headings[i]));
    draw_row("", cells, rect_at(row.x, row.y + row.h * 0.1f, row.w, row.h * 0.8f), colours->quiet,
             scene);
    int64_t games = 0;
    int64_t wins = 0;
    for (int game = 0; game < game_count; game++) {
        row.y += row.h;
        const char *name = scene_string(scene, phrase_format("%s.title", game_names[game]).text);
        if (!label_fits(scene, name, name_room(row)))
            name = scene_string(scene, phrase_format("%s.tab", game_names[game]).text);
        draw_counts(name, total->shares[game], total->games[game], total->wins[game], row,
                    colours->text, scene);
        games += total->games[game];
        wins += total->wins[game];
    }
    draw_counts(scene_string(scene, "staff.total"),
                (struct share){total->visits, total->seconds, 0}, games, wins,
                rect_moved(row, 0, row.h), colours->highlight, scene);
}

static void draw_chart(const int64_t *visits, struct span span, struct rect room, float line,
                       struct scene *scene)
{
    int64_t most = 0;
    for (int i = 0; i < span.length; i++)
        most = max_int64(most, visits[i]);
    struct label_style small = {line * 0.68f, staff_colours(scene)->quiet,
                                .alignment = ALIGN_START};
    struct rect chart = rect_at(room.x, room.y + line, room.w, room.h - 2 * line - 2);
    draw_label(scene, strings_fill_number(scene->strings, "staff.busiest", most).text,
               rect_at(room.x, room.y, room.w, line), small);
    float pitch = chart.w / (float)span.length;
    for (int i = 0; i < span.length; i++) {
        struct rect bar = rect_snapped(scene_mirror(
            scene, rect_at(chart.x + pitch * (float)i, chart.y, pitch * 0.76f, chart.h), chart));
        draw_rounded(scene->canvas, bar, bar.w * 0.2f, staff_faint(scene, 0.08f));
        float height = ceilf(bar.h * (float)visits[i] / (float)max_int64(most, 1));
        draw_rounded(scene->canvas, rect_at(bar.x, rect_bottom(bar) - height, bar.w, height),
                     bar.w * 0.2f, staff_colours(scene)->highlight);
    }
    struct rect dates =
        scene_mirror(scene, rect_at(chart.x, rect_bottom(chart) + 2, chart.w / 2, line), chart);
    draw_label(scene, date_text(date_days_before(span.last, span.length - 1)).text, dates, small);
    small.alignment = ALIGN_END;
    draw_label(scene, date_text(span.last).text, rect_mirrored(dates, chart), small);
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    struct span span = span_of((const struct usage_page *)page, menu);
    struct usage total = {0};
    int64_t visits[LONGEST_SPAN] = {0};
    for (int i = 0; i < span.length; i++) {
        struct usage usage = saved_usage_on(records_saved(menu->context->records),
                                            date_days_before(span.last, span.length - 1 - i));
        usage_add(&total, &usage, 1);
        visits[i] = usage.visits;
    }

    struct rect body = layout->body;
    float line = 28 * layout->unit;
    /* A heading of nine letters must fit its column. */
    bool side_by_side = body.w > body.h * 2.2f && body.w > 54 * SMALLEST_TEXT;
    float rows = (float)(game_count + 2 + (total.rewards > 0));
    struct rect row = rect_at(body.x, body.y, body.w * (side_by_side ? 0.62f : 1), 0);
    row.h =
        min_float(min_float(body.h * (side_by_side ? 1 : 0.58f) / rows, line * 1.9f), row.w / 11);
    row = layout_mirror(layout, row);
    draw_table(&total, row, scene);
    if (total.rewards > 0)
        draw_label(scene, strings_fill_number(scene->strings, "staff.rewards", total.rewards).text,
                   rect_moved(row, 0, row.h * (rows - 1)),
                   (struct label_style){row.h * 0.5f, staff_colours(scene)->text,
                                        .alignment = ALIGN_START});
    float taken = (side_by_side ? row.w : row.h * rows) + 2 * layout->gap;
    draw_chart(visits, span,
               side_by_side
                   ? layout_mirror(layout, rect_at(body.x + taken, body.y, body.w - taken, body.h))
                   : rect_at(body.x, body.y + taken, body.w, min_float(body.h - taken, body.w)),
               line, scene);
}

struct page *usage_page(struct menu *menu)
{
    (void)menu;
    static const struct page_type type = {"use", arrange, activate, .draw = draw};
    return page_create(&type, sizeof(struct usage_page));
}
