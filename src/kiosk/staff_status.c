/* The staff menu's status page: the clock, the devices, faults in the settings, and warnings. */
#include "base/utf8.h"
#include "kiosk/model.h"

#define ALARM RGB(0xffb39e)

enum { MOST_FAULTS_SHOWN = 30, LONGEST_LINE = 80 };

/* Goes through the page's wrapped lines, drawing those in view if it has a scene. */
struct listing {
    struct typesetter *type;
    struct scene *scene;
    struct rect body;
    float height;
    int first, visible, count;
};

static void list_line(struct listing *listing, const char *text, int length, argb colour)
{
    int row = listing->count++ - listing->first;
    if (listing->scene && row >= 0 && row < listing->visible)
        draw_label(listing->scene, phrase_format("%.*s", length, text).text,
                   rect_at(listing->body.x, listing->body.y + (float)row * listing->height,
                           listing->body.w, listing->height),
                   (struct label_style){listing->height * 0.7f, colour, ALIGN_LEFT});
}

static void list_text(struct listing *listing, const char *text, argb colour)
{
    while (*text) {
        int length = label_fitting_length(listing->type, text, LONGEST_LINE, listing->height * 0.7f,
                                          listing->body.w, "");
        const char *space = text[length] ? memrchr(text, ' ', (size_t)length + 1) : NULL;
        length = space && space > text ? (int)(space - text)
                                       : max_int(length, utf8_prefix_length(text, 1));
        list_line(listing, text, length, colour);
        text += length + (text[length] == ' ');
    }
}

static void list_item(struct listing *listing, const struct strings *strings, const char *key,
                      const char *value, bool alarming)
{
    list_text(listing,
              strings_fill(strings, key, *value ? value : strings_get(strings, "staff.none")).text,
              alarming ? ALARM : WHITE);
}

static void list_warnings(const struct kiosk *kiosk, struct listing *listing,
                          const struct strings *strings)
{
    const char *line = buffer_text(&kiosk->warnings);
    if (kiosk->warnings_known)
        list_item(listing, strings, "staff.warnings", *line ? " " : "", false);
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        list_text(listing, phrase_format("%.*s", (int)(end - line), line).text, ALARM);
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
        doubtful);
    if (doubtful)
        list_text(listing, strings_get(strings, "staff.clock_unset"), ALARM);
    list_item(listing, strings, "staff.display", machine->display.text, false);
    list_item(listing, strings, "staff.input", machine->input.text, false);
    list_item(listing, strings, "staff.sound", machine->sound.text, false);
    if (machine->saving_fails)
        list_text(listing, strings_get(strings, "staff.not_saving"), ALARM);
    list_item(listing, strings, "staff.version", VERSION, false);

    const struct faults *faults = kiosk_faults(kiosk);
    list_item(listing, strings, "staff.faults",
              faults->count ? phrase_format("%d", faults->count).text : "", faults->count > 0);
    const char *line = faults_next(faults, NULL);
    for (int i = 0; line && i < MOST_FAULTS_SHOWN; i++, line = faults_next(faults, line))
        list_text(listing, line, ALARM);
    list_warnings(kiosk, listing, strings);
}

static struct listing begin_listing(const struct kiosk *kiosk, const struct staff_layout *layout,
                                    struct scene *scene)
{
    float height = roundf(34 * layout->unit);
    return (struct listing){kiosk->host.type,
                            scene,
                            layout->body,
                            height,
                            kiosk->staff.first_line,
                            max_int((int)(layout->body.h / height), 1),
                            0};
}

void staff_draw_status(const struct kiosk *kiosk, const struct staff_layout *layout,
                       struct scene *scene)
{
    struct listing listing = begin_listing(kiosk, layout, scene);
    list_all(kiosk, &listing);
}

int staff_next_status_line(const struct kiosk *kiosk)
{
    struct staff_layout layout = staff_arrange(PAGE_STATUS, &kiosk->metrics);
    struct listing listing = begin_listing(kiosk, &layout, NULL);
    list_all(kiosk, &listing);
    return listing.first + listing.visible < listing.count ? listing.first + listing.visible : 0;
}
