#include "staff/status_page.h"

#include <string.h>

enum { MOST_FAULTS_SHOWN = 30 };

/* How an entry looks. A detail has the colour of what is wrong, and no icon. */
enum entry_style { FINE, ABSENT, WRONG, DETAIL };

/* Goes through the page's wrapped lines, drawing those in view if it has a scene. */
struct listing {
    struct typesetter *type;
    const char *language;
    struct scene *scene;
    struct rect body;
    float size, height; /* of the text, and of a line */
    int first, visible, count;
};

static bool is_on_page(const struct listing *listing, int line)
{
    return line >= listing->first && line < listing->first + listing->visible;
}

static struct rect line_rect(const struct listing *listing, int line)
{
    return rect_at(listing->body.x,
                   listing->body.y + (float)(line - listing->first) * listing->height,
                   listing->body.w, listing->height);
}

static void list_lines(struct listing *listing, const char *text, enum entry_style style)
{
    float size = listing->size;
    float indent = size * 1.8f;
    float width = listing->body.w - indent - size / 2;
    const struct text_layout *layout = layouts_get(
        listing->type->layouts, (struct text){text, listing->language, .width = width / size});
    for (int i = 0; i < layout->line_count; i++, listing->count++) {
        struct rect line = line_rect(listing, listing->count);
        if (listing->scene && is_on_page(listing, listing->count))
            draw_label_line(
                listing->scene, text, layout, i, rect_at(line.x + indent, line.y, width, line.h),
                (struct label_style){size,
                                     style >= WRONG ? staff_colours(listing->scene)->wrong
                                                    : staff_colours(listing->scene)->text,
                                     .alignment = ALIGN_START});
    }
}

static void list_text(struct listing *listing, const char *text, enum entry_style style)
{
    int first = listing->count;
    list_lines(listing, text, style);
    int top = max_int(first, listing->first);
    int end = min_int(listing->count, listing->first + listing->visible);
    if (!listing->scene || top >= end)
        return;
    /* The plate's height is known only now. It is faint enough to be drawn over the words. */
    struct rect plate = line_rect(listing, top);
    float side = plate.h;
    plate.h *= (float)(end - top);
    draw_rounded(listing->scene->canvas, rect_snapped(rect_inset(plate, side * 0.05f)),
                 listing->size * 0.4f, staff_faint(listing->scene, 0.08f));
    /* The icon says the same as the colour. */
    static const enum icon icons[] = {ICON_YES, ICON_MINUS, ICON_NO, ICON_NONE};
    const struct staff_colours *colours = staff_colours(listing->scene);
    if (top == first)
        draw_icon(listing->scene->canvas, icons[style],
                  point_at(plate.x + listing->size, plate.y + side / 2), listing->size,
                  style == FINE     ? colours->fine
                  : style == ABSENT ? colours->quiet
                                    : colours->wrong);
}

static void list_item(struct listing *listing, const struct strings *strings, const char *key,
                      const char *value, enum entry_style style)
{
    list_text(listing,
              strings_fill(strings, key, *value ? value : strings_get(strings, "staff.none")).text,
              style);
}

static void list_device(struct listing *listing, const struct strings *strings, const char *key,
                        const char *name)
{
    list_item(listing, strings, key, name, *name ? FINE : ABSENT);
}

static void list_warnings(const struct status_page *page, struct listing *listing,
                          const struct strings *strings)
{
    const char *line = buffer_text(&page->warnings);
    if (page->warnings_known)
        list_item(listing, strings, "staff.warnings", *line ? " " : "", *line ? WRONG : FINE);
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        list_text(listing, phrase_format("%.*s", (int)(end - line), line).text, DETAIL);
}

static void list_all(const struct status_page *page, const struct status_source *source,
                     struct listing *listing)
{
    const struct staff_environment *environment = source->environment;
    const struct strings *strings = source->strings;
    const struct device_status *devices = environment->devices;
    bool doubtful = calendar_doubt(environment->calendar, source->now) != NULL;
    list_item(listing, strings, "staff.clock",
              local_time_text(calendar_read(environment->calendar, source->now)).text,
              doubtful ? WRONG : FINE);
    if (doubtful)
        list_text(listing, strings_get(strings, "staff.clock_unset"), DETAIL);
    list_device(listing, strings, "staff.display", devices->display.text);
    list_device(listing, strings, "staff.input", devices->input.text);
    list_device(listing, strings, "staff.sound", devices->sound.text);
    if (devices->saving_fails)
        list_text(listing, strings_get(strings, "staff.not_saving"), WRONG);
    list_item(listing, strings, "staff.version", VERSION, FINE);

    const struct faults *faults = environment->faults;
    list_item(listing, strings, "staff.faults",
              faults->count ? phrase_format("%d", faults->count).text : "",
              faults->count ? WRONG : FINE);
    const char *line = faults_next(faults, NULL);
    for (int i = 0; line && i < MOST_FAULTS_SHOWN; i++, line = faults_next(faults, line))
        list_text(listing, line, DETAIL);
    list_warnings(page, listing, strings);
}

/* Counts the lines, and spaces them out as far as they all fit. */
static struct listing measure_listing(const struct status_page *page,
                                      const struct status_source *source,
                                      const struct staff_layout *layout)
{
    struct listing listing = {.type = source->environment->type,
                              .language = source->strings->language,
                              .body = layout->body,
                              .size = 23 * layout->unit,
                              .first = page->first_line};
    list_all(page, source, &listing);
    listing.height = floorf(
        clamp_float(layout->body.h / (float)listing.count, 34 * layout->unit, 54 * layout->unit));
    listing.visible = max_int((int)(layout->body.h / listing.height), 1);
    return listing;
}

void status_page_draw(const struct status_page *page, const struct status_source *source,
                      const struct staff_layout *layout, struct scene *scene)
{
    struct listing listing = measure_listing(page, source, layout);
    listing.scene = scene;
    listing.count = 0;
    list_all(page, source, &listing);
}

int status_page_next_line(const struct status_page *page, const struct status_source *source,
                          const struct ui_scale *scale)
{
    struct staff_layout layout = staff_arrange(PAGE_STATUS, scale);
    struct listing listing = measure_listing(page, source, &layout);
    return listing.first + listing.visible < listing.count ? listing.first + listing.visible : 0;
}

void status_page_set_warnings(struct status_page *page, const char *lines)
{
    buffer_truncate(&page->warnings, 0);
    buffer_add(&page->warnings, lines ? lines : "");
    page->warnings_known = lines != NULL;
}
