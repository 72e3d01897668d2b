/* The staff menu's status page: the clock, the devices, faults in the settings, and warnings. */
#include "base/utf8.h"
#include "kiosk/model.h"

enum { MOST_FAULTS_SHOWN = 30, LONGEST_LINE = 80 };

/* How an entry looks. The icon says the same as the colour. */
struct verdict {
    enum icon icon;
    argb icon_colour, text_colour;
};

static const struct verdict well = {ICON_YES, RGB(0x6fdc9b), WHITE};
static const struct verdict absent = {ICON_MINUS, RGB(0xb9c2d4), WHITE};
static const struct verdict wrong = {ICON_NO, RGB(0xffb39e), RGB(0xffb39e)};
static const struct verdict detail = {ICON_NONE, 0, RGB(0xffb39e)};

/* Goes through the page's wrapped lines, drawing those in view if it has a scene. */
struct listing {
    struct typesetter *type;
    struct scene *scene;
    struct rect body;
    float size, height; /* of the text, and of a line */
    int first, visible, count;
};

static bool is_drawn(const struct listing *listing, int line)
{
    return listing->scene && line >= listing->first && line < listing->first + listing->visible;
}

static struct rect line_rect(const struct listing *listing, int line)
{
    return rect_at(listing->body.x,
                   listing->body.y + (float)(line - listing->first) * listing->height,
                   listing->body.w, listing->height);
}

static void list_lines(struct listing *listing, const char *text, argb colour)
{
    float size = listing->size;
    float indent = size * 1.8f;
    float width = listing->body.w - indent - size / 2;
    for (; *text; listing->count++) {
        int length = label_fitting_length(listing->type, text, LONGEST_LINE, size, width, "");
        const char *space = text[length] ? memrchr(text, ' ', (size_t)length + 1) : NULL;
        length = space && space > text ? (int)(space - text)
                                       : max_int(length, utf8_prefix_length(text, 1));
        struct rect line = line_rect(listing, listing->count);
        if (is_drawn(listing, listing->count))
            draw_label(listing->scene, phrase_format("%.*s", length, text).text,
                       rect_at(line.x + indent, line.y, width, line.h),
                       (struct label_style){size, colour, ALIGN_LEFT});
        text += length + (text[length] == ' ');
    }
}

static void list_text(struct listing *listing, const char *text, struct verdict verdict)
{
    int first = listing->count;
    list_lines(listing, text, verdict.text_colour);
    int top = max_int(first, listing->first);
    int end = min_int(listing->count, listing->first + listing->visible);
    if (!listing->scene || top >= end)
        return;
    /* The plate is so faint that it can lie over the words, once their number of lines is known. */
    struct rect plate = line_rect(listing, top);
    float side = plate.h;
    plate.h *= (float)(end - top);
    draw_rounded(listing->scene->canvas, rect_snapped(rect_inset(plate, side * 0.05f)),
                 listing->size * 0.4f, 0x14ffffff);
    if (top == first)
        draw_icon(listing->scene->canvas, verdict.icon,
                  point_at(plate.x + listing->size, plate.y + side / 2), listing->size,
                  verdict.icon_colour);
}

static void list_item(struct listing *listing, const struct strings *strings, const char *key,
                      const char *value, struct verdict verdict)
{
    list_text(listing,
              strings_fill(strings, key, *value ? value : strings_get(strings, "staff.none")).text,
              verdict);
}

static void list_device(struct listing *listing, const struct strings *strings, const char *key,
                        const char *name)
{
    list_item(listing, strings, key, name, *name ? well : absent);
}

static void list_warnings(const struct kiosk *kiosk, struct listing *listing,
                          const struct strings *strings)
{
    const char *line = buffer_text(&kiosk->warnings);
    if (kiosk->warnings_known)
        list_item(listing, strings, "staff.warnings", *line ? " " : "", *line ? wrong : well);
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        list_text(listing, phrase_format("%.*s", (int)(end - line), line).text, detail);
}

static void list_all(const struct kiosk *kiosk, struct listing *listing)
{
    const struct strings *strings = &kiosk->languages.tables[kiosk->language];
    const struct machine *machine = &kiosk->machine;
    struct local_time time = local_time_at(kiosk->clock, kiosk->host.now);
    bool doubtful = wall_clock_doubt(kiosk->clock, kiosk->host.now) != NULL;
    list_item(
        listing, strings, "staff.clock",
        phrase_format("%s %02d:%02d", date_text(time.date).text, time.minute / 60, time.minute % 60)
            .text,
        doubtful ? wrong : well);
    if (doubtful)
        list_text(listing, strings_get(strings, "staff.clock_unset"), detail);
    list_device(listing, strings, "staff.display", machine->display.text);
    list_device(listing, strings, "staff.input", machine->input.text);
    list_device(listing, strings, "staff.sound", machine->sound.text);
    if (machine->saving_fails)
        list_text(listing, strings_get(strings, "staff.not_saving"), wrong);
    list_item(listing, strings, "staff.version", VERSION, well);

    const struct faults *faults = kiosk_faults(kiosk);
    list_item(listing, strings, "staff.faults",
              faults->count ? phrase_format("%d", faults->count).text : "",
              faults->count ? wrong : well);
    const char *line = faults_next(faults, NULL);
    for (int i = 0; line && i < MOST_FAULTS_SHOWN; i++, line = faults_next(faults, line))
        list_text(listing, line, detail);
    list_warnings(kiosk, listing, strings);
}

/* Counts the lines, and spaces them out as far as they all fit. */
static struct listing measure_listing(const struct kiosk *kiosk, const struct staff_layout *layout)
{
    struct listing listing = {.type = kiosk->host.type,
                              .body = layout->body,
                              .size = 23 * layout->unit,
                              .first = kiosk->staff.first_line};
    list_all(kiosk, &listing);
    listing.height = floorf(
        clamp_float(layout->body.h / (float)listing.count, 34 * layout->unit, 54 * layout->unit));
    listing.visible = max_int((int)(layout->body.h / listing.height), 1);
    return listing;
}

void staff_draw_status(const struct kiosk *kiosk, const struct staff_layout *layout,
                       struct scene *scene)
{
    struct listing listing = measure_listing(kiosk, layout);
    listing.scene = scene;
    listing.count = 0;
    list_all(kiosk, &listing);
}

int staff_next_status_line(const struct kiosk *kiosk)
{
    struct staff_layout layout = staff_arrange(PAGE_STATUS, &kiosk->scale);
    struct listing listing = measure_listing(kiosk, &layout);
    return listing.first + listing.visible < listing.count ? listing.first + listing.visible : 0;
}
