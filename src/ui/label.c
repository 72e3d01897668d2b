#include "ui/label.h"

#include "ui/access/contrast.h"

#include <string.h>

/* In ems. */
#define LINE_PITCH 1.2f
/* Text is wrapped only if it can then be this much larger. */
#define WORTH_WRAPPING 1.1f

static const struct text_layout *lay_out(const struct scene *scene, const char *words, float width,
                                         int most_lines)
{
    return layouts_get(scene->type->layouts,
                       (struct text){words, scene->strings->language, width, most_lines});
}

float label_size(const struct scene *scene, float size)
{
    return scene->high_contrast ? max_float(size, ceilf(ui_scale_large_text(scene->scale))) : size;
}

float label_width(const struct scene *scene, const char *text, float size)
{
    return lay_out(scene, text, 0, 0)->width * size;
}

/* Whole steps keep the number of cached sizes small. */
static float stepped(float size)
{
    return floorf(size * 2) / 2;
}

/* With as many lines as the room has at this size. */
static const struct text_layout *wrap(const struct scene *scene, const char *text, struct rect room,
                                      float size)
{
    int lines = max_int((int)(room.h / (size * LINE_PITCH)), 1);
    return lay_out(scene, text, max_float(room.w / size, 1), lines);
}

/* Lowers `size` until the text fits. */
static const struct text_layout *fit(const struct scene *scene, const char *text, struct rect room,
                                     float *size)
{
    float wanted = max_float(stepped(*size), SMALLEST_TEXT);
    float ems = label_width(scene, text, 1);
    float in_one_line = ems * wanted <= room.w ? wanted : stepped(room.w / ems);
    /* A number that lost its end would be a wrong number, so it shrinks without limit. */
    bool is_number = text[strspn(text, "0123456789+/")] == '\0';

    *size = stepped(min_float(wanted, room.h / (2 * LINE_PITCH)));
    while (!is_number && *size > max_float(in_one_line * WORTH_WRAPPING, SMALLEST_TEXT)) {
        const struct text_layout *wrapped = wrap(scene, text, room, *size);
        if (!wrapped->cut)
            return wrapped;
        *size = stepped(*size * 0.93f);
    }
    *size = is_number ? in_one_line : max_float(in_one_line, SMALLEST_TEXT);
    return *size > in_one_line ? wrap(scene, text, room, *size) : lay_out(scene, text, 0, 0);
}

bool label_fits(const struct scene *scene, const char *text, struct rect room)
{
    return !fit(scene, text, room, &(float){SMALLEST_TEXT})->cut;
}

static struct rect on_screen(const struct scene *scene, struct rect rect)
{
    float scale = transform_scale(scene->canvas->state.transform);
    return rect_around(transform_point(scene->canvas->state.transform, rect_centre(rect)),
                       rect.w * scale, rect.h * scale);
}

void draw_label_line(struct scene *scene, const char *text, const struct text_layout *layout,
                     int line, struct rect room, struct label_style style)
{
    if (scene->high_contrast) {
        argb ground = contrast_ink(style.colour);
        style.colour = (style.colour & BLACK) | (contrast_ink(ground) & ~BLACK);
        style.outline = style.outline ? ground : 0;
    }
    float size = style.size;
    float width = layout->lines[line].width * size;
    float share = (float)(scene->mirrored ? ALIGN_END - style.alignment : style.alignment) / 2;
    struct point pen =
        point_at(room.x + (room.w - width) * share, rect_centre(room).y + size * CAP_HEIGHT / 2);
    if (style.outline) {
        /* Once more below, which makes the letters look thick. */
        draw_text_rim(scene->canvas, scene->type, &layout->lines[line],
                      point_at(pen.x, pen.y + roundf(size * 0.05f)), size, style.outline);
        draw_text_rim(scene->canvas, scene->type, &layout->lines[line], pen, size, style.outline);
    }
    draw_text_line(scene->canvas, scene->type, &layout->lines[line], pen, size, style.colour);

    if (scene->extras.on_label && width > 0 && !box_is_empty(scene->canvas->state.clip)) {
        struct rect taken = rect_at(pen.x, rect_centre(room).y - size * 0.45f, width, size * 0.9f);
        scene->extras.on_label(scene->extras.label_context,
                               &(struct label_report){text, on_screen(scene, room),
                                                      on_screen(scene, taken), size, style.colour,
                                                      style.outline, layout->missing, layout->cut,
                                                      scene->under_dialog});
    }
}

float draw_label(struct scene *scene, const char *text, struct rect room, struct label_style style)
{
    if (!*text)
        return 0;
    style.size = max_float(style.size, min_float(label_size(scene, style.size), room.h));
    const struct text_layout *layout = fit(scene, text, room, &style.size);
    float pitch = style.size * LINE_PITCH;
    float spare = pitch * (float)(layout->line_count - 1);
    for (int line = 0; line < layout->line_count; line++)
        draw_label_line(scene, text, layout, line,
                        rect_at(room.x, room.y + pitch * (float)line, room.w, room.h - spare),
                        style);
    return layout->width * style.size;
}

float draw_outlined(struct scene *scene, const char *text, struct rect room, float size,
                    argb colour)
{
    argb ink = scene->colours->text;
    return draw_label(scene, text, room,
                      (struct label_style){size, ink, ALIGN_CENTRE, colour_set_off(colour, ink)});
}
