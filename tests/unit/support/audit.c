#include "unit/support/audit.h"

#include "ui/label.h"

struct audit {
    struct kiosk *kiosk;
    const struct strings *english;
    const char *where;
    struct label_report labels[200];
    int count;
};

static bool overlap(struct rect a, struct rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static bool is_inside(struct rect inner, struct rect outer)
{
    outer = rect_inset(outer, -0.6f);
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

/* The staff's keys shorten what they cannot hold, which suits only the operator's own text and the
 * longest names of cities. */
static bool is_shortened_string(const struct strings *strings, const char *text)
{
    size_t length = strlen(text) - strlen("…");
    if (!strings || !g_str_has_suffix(text, "…"))
        return false;
    for (int i = 0; i < strings->count; i++)
        if (strncmp(strings->entries[i].text, text, length) == 0 &&
            strcmp(strings->entries[i].place.source, "cities") != 0)
            return true;
    return is_shortened_string(strings->fallback, text);
}

static void check_whole(void *context, const struct label_report *label)
{
    struct audit *audit = context;
    const char *text = label->text;
    expect(label->missing_glyphs == 0, "%s: \"%s\" lacks a glyph", audit->where, text);
    expect(!label->cut && !is_shortened_string(window_of(audit->kiosk)->setup.strings, text),
           "%s: \"%s\" is cut", audit->where, text);
}

static void check_label(void *context, const struct label_report *label)
{
    struct audit *audit = context;
    const char *text = label->text;
    check_whole(audit, label);
    expect(!(strchr(text, '.') && g_regex_match_simple("^\\w+\\.[a-z]\\w+$", text, 0, 0)) &&
               !strings_own(audit->english, text),
           "%s: \"%s\" is a key", audit->where, text);
    expect(is_inside(label->taken, window_of(audit->kiosk)->setup.viewport.scale.visible) &&
               is_inside(label->taken, label->room),
           "%s: \"%s\" is clipped", audit->where, text);
    expect(label->size >= SMALLEST_TEXT || !text[strspn(text, "0123456789/")], "%s: \"%s\" is tiny",
           audit->where, text);
    if (label->under_dialog)
        return;
    for (int i = 0; i < audit->count; i++)
        expect(!overlap(audit->labels[i].taken, label->taken), "%s: \"%s\" overlaps other text",
               audit->where, text);
    audit->labels[audit->count++] = *label;
}

static void check_targets(const struct audit *audit)
{
    struct targets targets = targets_of(audit->kiosk);
    const struct ui_scale *scale = &window_of(audit->kiosk)->setup.viewport.scale;
    struct viewport viewport = window_of(audit->kiosk)->setup.viewport;
    for (int i = 0; i < targets.count; i++) {
        const struct control *target = &targets.items[i];
        float side = min_float(target->rect.w, target->rect.h);
        /* On a smaller screen, a row of eight 15 mm keys does not fit. */
        bool roomy = min_float(scale->visible.w, scale->visible.h) >= 720 &&
                     max_float(scale->visible.w, scale->visible.h) >= 1280 &&
                     target->key.kind != CONTROL_PIECE;
        expect(is_inside(target->rect, viewport_rect_on_screen(&viewport, scale->visible)),
               "%s: %s is off the screen", audit->where, target->id);
        expect(side >= (roomy ? 15 * scale->millimetre : SMALLEST_TARGET), "%s: %s is %g pixels",
               audit->where, target->id, (double)side);
        expect(*target->label && !strings_own(audit->english, target->label) &&
                   !strstr(target->label, "{}"),
               "%s: %s is called \"%s\"", audit->where, target->id, target->label);
        for (int other = 0; other < i; other++)
            expect(!overlap(target->rect, targets.items[other].rect), "%s: %s overlaps %s",
                   audit->where, target->id, targets.items[other].id);
    }
}

static void check_contrast(const struct audit *audit)
{
    struct image picture = {0};
    paint_grounds(audit->kiosk, &picture);
    for (int i = 0; i < audit->count; i++) {
        const struct label_report *label = &audit->labels[i];
        struct point centre = rect_centre(label->taken);
        float contrast =
            colour_contrast(label->colour, image_row(&picture, (int)centre.y)[(int)centre.x]);
        if (label->outline)
            contrast = colour_contrast(label->colour, label->outline);
        expect(contrast >= (label->size >= 19 ? 3 : 4.5f),
               "%s: text at %g, %g has a contrast of %g", audit->where, (double)centre.x,
               (double)centre.y, (double)contrast);
    }
    image_free(&picture);
}

void check_screen(struct kiosk *kiosk, const struct strings *english, const char *where)
{
    static struct audit audit;
    audit = (struct audit){kiosk, english, where};
    /* The scenery is painted with the first frame that shows it. */
    if (kiosk_size(kiosk).width == 1024)
        kiosk_draw(kiosk);
    kiosk_record_frame(kiosk, check_label, &audit);
    /* The album's only words are painted on the passport. */
    assert_true(audit.count > 0 || window_of(kiosk)->dialog.kind == DIALOG_ALBUM);
    check_targets(&audit);
    if (kiosk_size(kiosk).width == 1024)
        check_contrast(&audit);
}

void check_text_is_whole(struct kiosk *kiosk, const char *where)
{
    kiosk_record_frame(kiosk, check_whole, &(struct audit){kiosk, .where = where});
}
