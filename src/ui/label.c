#include "ui/label.h"

#include "base/utf8.h"

int label_fitting_length(struct typesetter *type, const char *text, int most, float size,
                         float width, const char *ending)
{
    int fits = 0;
    for (int too_long = most + 1; too_long - fits > 1;) {
        int middle = (fits + too_long) / 2;
        struct phrase trial =
            phrase_format("%.*s%s", utf8_prefix_length(text, middle), text, ending);
        if (text_width(type, trial.text, size) <= width)
            fits = middle;
        else
            too_long = middle;
    }
    return utf8_prefix_length(text, fits);
}

static struct rect on_screen(const struct scene *scene, struct rect rect)
{
    float scale = transform_scale(scene->canvas->state.transform);
    return rect_around(transform_point(scene->canvas->state.transform, rect_centre(rect)),
                       rect.w * scale, rect.h * scale);
}

float draw_label(struct scene *scene, const char *text, struct rect room, struct label_style style)
{
    float ems = text_width(scene->type, text, 1);
    if (ems <= 0)
        return 0;
    /* Whole steps keep the number of cached sizes small. */
    float size = max_float(floorf(min_float(style.size, room.w / ems) * 2) / 2, SMALLEST_TEXT);
    struct phrase cut;
    /* A number that lost its end would be a wrong number, so it shrinks without limit. */
    bool is_number = text[strspn(text, "0123456789")] == '\0';
    if (ems * size > room.w && is_number) {
        size = room.w / ems;
    } else if (ems * size > room.w) {
        cut = phrase_format(
            "%.*s…", label_fitting_length(scene->type, text, LONGEST_TEXT - 1, size, room.w, "…"),
            text);
        text = cut.text;
    }

    float width = text_width(scene->type, text, size);
    struct point pen = point_at(room.x + (room.w - width) * (float)style.alignment / 2,
                                rect_centre(room).y + size * CAP_HEIGHT / 2);
    draw_text(scene->canvas, scene->type, text, pen, size, style.colour);

    if (scene->on_label && !box_is_empty(scene->canvas->state.clip)) {
        struct rect taken = rect_at(pen.x, rect_centre(room).y - size * 0.45f, width, size * 0.9f);
        scene->on_label(scene->label_context,
                        &(struct label_report){text, on_screen(scene, room),
                                               on_screen(scene, taken), size, style.colour,
                                               fonts_shape(scene->type->fonts, text)->missing,
                                               scene->under_dialog});
    }
    return width;
}
