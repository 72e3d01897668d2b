#include "staff/usage_page.h"

#include "options/calendar.h"

#include <inttypes.h>

enum { CHART_DAYS = 30 };

static const struct usage *usage_on(const struct saved *saved, int date)
{
    static const struct usage none;
    for (int i = saved->day_count - 1; i >= 0 && saved->days[i].date >= date; i--)
        if (saved->days[i].date == date)
            return &saved->days[i].usage;
    return &none;
}

static void draw_totals(const int64_t totals[4], struct rect row, struct scene *scene)
{
    static const char *const labels[] = {"staff.visits", "staff.games", "staff.wins",
                                         "staff.minutes"};
    for (int i = 0; i < COUNT(labels); i++) {
        struct rect cell =
            rect_at(row.x + row.w * (float)i / 4, row.y, row.w / 4 - 4, row.h * 0.6f);
        draw_centred(scene, phrase_format("%" PRId64, totals[i]).text, cell, cell.h * 0.85f,
                     staff_colours(scene)->text);
        draw_centred(scene, scene_string(scene, labels[i]),
                     rect_at(cell.x, rect_bottom(cell), cell.w, row.h * 0.36f), row.h * 0.27f,
                     staff_colours(scene)->quiet);
    }
}

void usage_page_draw(const struct saved *saved, int today, const struct staff_layout *layout,
                     struct scene *scene)
{
    int64_t visits[CHART_DAYS];
    int64_t totals[4] = {0};
    int64_t most = 1;
    for (int i = 0; i < CHART_DAYS; i++) {
        const struct usage *usage = usage_on(saved, date_days_before(today, CHART_DAYS - 1 - i));
        totals[0] += visits[i] = usage->visits;
        most = max_int64(most, visits[i]);
        for (int game = 0; game < game_count; game++) {
            totals[1] += usage->games[game];
            totals[2] += usage->wins[game];
        }
        totals[3] += usage->seconds;
    }
    totals[3] = (totals[3] + 30) / 60;
    struct rect body = layout->body;
    float line = 28 * layout->unit;
    draw_totals(totals, rect_at(body.x, body.y, body.w, line * 2.8f), scene);

    struct label_style small = {line * 0.68f, staff_colours(scene)->quiet,
                                .alignment = ALIGN_START};
    struct rect chart =
        rect_at(body.x, body.y + line * 4, body.w, min_float(body.h - line * 5, body.w));
    draw_label(scene,
               strings_fill_number(scene->strings, "staff.busiest", totals[0] ? most : 0).text,
               rect_at(chart.x, chart.y - line, chart.w, line), small);
    for (int i = 0; i < CHART_DAYS; i++) {
        struct rect bar = rect_snapped(rect_at(chart.x + chart.w * (float)i / CHART_DAYS, chart.y,
                                               chart.w / CHART_DAYS * 0.76f, chart.h));
        draw_rounded(scene->canvas, bar, bar.w * 0.2f, staff_faint(scene, 0.08f));
        float height = ceilf(bar.h * (float)visits[i] / (float)most);
        draw_rounded(scene->canvas, rect_at(bar.x, rect_bottom(bar) - height, bar.w, height),
                     bar.w * 0.2f, staff_colours(scene)->highlight);
    }
    struct rect dates = rect_at(chart.x, rect_bottom(chart) + 2, chart.w / 2, line);
    draw_label(scene, date_text(date_days_before(today, CHART_DAYS - 1)).text, dates, small);
    small.alignment = ALIGN_END;
    draw_label(scene, date_text(today).text, rect_moved(dates, dates.w, 0), small);
}
