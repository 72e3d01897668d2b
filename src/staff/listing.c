#include "staff/listing.h"

#include "config/fault_order.h"
#include "staff/view.h"

#include <string.h>

enum { MOST_FAULTS_SHOWN = 50 };

/* In ems. */
#define INDENT 1.8f

struct measures {
    float size, height; /* of the text, and of a line */
    int count, visible; /* lines in all, and on a sheet */
};

void listing_add(struct listing *listing, enum entry_style style, const char *text)
{
    buffer_printf(&listing->entries, "%c%s%c", '0' + (int)style, text, '\0');
}

void listing_add_faults(struct listing *listing, const struct faults *faults,
                        const struct menu *menu)
{
    int count = 0;
    for (const char *line = NULL; (line = faults_next_worst(faults, line));) {
        if (++count > MOST_FAULTS_SHOWN)
            continue;
        g_autofree char *text = fault_text(&menu->wording, line);
        listing_add(listing, fault_is_warning(line) ? ENTRY_PLAIN : ENTRY_DETAIL, text);
    }
    if (count > MOST_FAULTS_SHOWN)
        listing_add(
            listing, ENTRY_PLAIN,
            strings_fill_number(menu->strings, "staff.and_more", count - MOST_FAULTS_SHOWN).text);
}

void listing_free(struct listing *listing)
{
    buffer_free(&listing->entries);
}

static const char *next_entry(const struct listing *listing, const char *previous)
{
    const char *start = buffer_text(&listing->entries);
    const char *next = previous ? previous + strlen(previous) + 1 : start;
    return next < start + listing->entries.length ? next : NULL;
}

static const struct text_layout *wrapped(const char *entry, const struct staff_layout *layout,
                                         float size)
{
    return layouts_get(layout->type->layouts,
                       (struct text){entry + 1, layout->strings->language,
                                     .width = max_float(layout->body.w / size - INDENT - 0.5f, 1)});
}

/* Spaces the lines out as far as they all fit. */
static struct measures measure(const struct listing *listing, const struct staff_layout *layout)
{
    struct measures measures = {.size = 26 * layout->unit};
    for (const char *entry = NULL; (entry = next_entry(listing, entry));)
        measures.count += wrapped(entry, layout, measures.size)->line_count;
    measures.height = floorf(clamp_float(layout->body.h / (float)max_int(measures.count, 1),
                                         37 * layout->unit, 50 * layout->unit));
    measures.visible = max_int((int)(layout->body.h / measures.height), 1);
    return measures;
}

void listing_arrange(const struct listing *listing, struct staff_layout *layout)
{
    struct measures measures = measure(listing, layout);
    layout_set_sheets(layout, divide_up(measures.count, measures.visible));
}

/* `top` is the line of the sheet on which it starts, which may be before the first. */
static void draw_entry(const char *entry, int top, const struct measures *measures,
                       const struct staff_layout *layout, struct scene *scene)
{
    static const enum icon icons[] = {ICON_YES, ICON_MINUS, ICON_NO, ICON_NONE, ICON_NONE};
    const struct staff_colours *colours = staff_colours(scene);
    enum entry_style style = (enum entry_style)(*entry - '0');
    float size = measures->size;
    const struct text_layout *lines = wrapped(entry, layout, size);
    int first = max_int(top, 0);
    int end = min_int(top + lines->line_count, measures->visible);
    if (first >= end)
        return;
    struct rect row = rect_at(layout->body.x, layout->body.y + (float)first * measures->height,
                              layout->body.w, measures->height);
    struct rect plate = rect_at(row.x, row.y, row.w, row.h * (float)(end - first));
    draw_rounded(scene->canvas, rect_snapped(rect_inset(plate, row.h * 0.05f)), size * 0.4f,
                 staff_faint(scene, 0.08f));
    /* The icon says the same as the colour. */
    if (top == first)
        draw_icon(scene->canvas, icons[style],
                  rect_centre(scene_mirror(scene, rect_at(row.x, row.y, 2 * size, row.h), row)),
                  size,
                  style == ENTRY_FINE     ? colours->fine
                  : style == ENTRY_ABSENT ? colours->quiet
                                          : colours->wrong);
    bool is_wrong = style == ENTRY_WRONG || style == ENTRY_DETAIL;
    for (int line = first; line < end; line++)
        draw_label_line(
            scene, entry + 1, lines, line - top,
            scene_mirror(scene,
                         rect_at(row.x + size * INDENT, row.y + row.h * (float)(line - first),
                                 row.w - size * (INDENT + 0.5f), row.h),
                         row),
            (struct label_style){size, is_wrong ? colours->wrong : colours->text,
                                 .alignment = ALIGN_START});
}

void listing_draw(const struct listing *listing, const struct staff_layout *layout,
                  struct scene *scene)
{
    struct measures measures = measure(listing, layout);
    int top = -layout->sheet * measures.visible;
    for (const char *entry = NULL; (entry = next_entry(listing, entry));) {
        draw_entry(entry, top, &measures, layout, scene);
        top += wrapped(entry, layout, measures.size)->line_count;
    }
}
