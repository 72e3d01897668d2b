#include "games/memory/view/fact_panel.h"

#include "ui/widgets.h"

/* In ems. */
#define LETTER_WIDTH 0.56f
#define LOST_BY_WRAPPING 3.5f
#define LINE_PITCH 1.3f
#define PADDING 0.65f
#define NARROWEST 11.5f

enum { TIME_TO_LOOK = 3000, TIME_FOR_A_LETTER = 80 };

/* Room is set aside for this size. Shorter captions are larger. */
static float planned_size(const struct ui_scale *scale)
{
    return max_float(20 * scale->unit, SMALLEST_TEXT);
}

float fact_panel_width(int length, float height, const struct ui_scale *scale)
{
    float size = planned_size(scale);
    float lines = max_float(floorf((height / size - 2 * PADDING) / LINE_PITCH) - 1, 1);
    float filled = (float)length * LETTER_WIDTH / lines;
    return ceilf(size * max_float(filled + LOST_BY_WRAPPING + 2 * PADDING, NARROWEST));
}

float fact_panel_height(int length, float width, const struct ui_scale *scale)
{
    float size = planned_size(scale);
    float filled = max_float(width / size - 2 * PADDING - LOST_BY_WRAPPING, 1);
    float lines = ceilf((float)length * LETTER_WIDTH / filled);
    /* A name has a line of its own. */
    return ceilf(size * ((lines + 1) * LINE_PITCH + 2 * PADDING));
}

msec reading_time(struct caption caption)
{
    return TIME_TO_LOOK + (msec)TIME_FOR_A_LETTER * caption_length(caption);
}

struct fitting {
    float size, padding;
    int lines[CAPTION_PARTS];
    float width, height; /* of the text */
    bool is_whole;
};

static const struct text_layout *wrap(const struct scene *scene, const char *words,
                                      struct rect room, const struct fitting *fitting, int lines)
{
    float width = max_float((room.w - 2 * fitting->padding) / fitting->size, 1);
    return layouts_get(scene->type->layouts,
                       (struct text){words, scene->strings->language, width, lines});
}

static struct fitting fit(const struct scene *scene, const char *const words[], struct rect room,
                          float size)
{
    struct fitting fitting = {size, floorf(size * PADDING), .is_whole = true};
    int left = (int)((room.h - 2 * fitting.padding) / (size * LINE_PITCH));
    for (int part = 0; part < CAPTION_PARTS; part++) {
        fitting.is_whole = fitting.is_whole && (left > 0 || !words[part]);
        if (!words[part] || left <= 0)
            continue;
        const struct text_layout *layout = wrap(scene, words[part], room, &fitting, left);
        fitting.lines[part] = left;
        fitting.width = max_float(fitting.width, layout->width * size);
        fitting.height += (float)layout->line_count * size * LINE_PITCH;
        fitting.is_whole = fitting.is_whole && !layout->cut;
        left -= layout->line_count;
    }
    return fitting;
}

/* Narrows `room` as far as the lines stay as many, so that none is left with a word or two. */
static struct fitting balance(const struct scene *scene, const char *const words[],
                              struct rect *room, struct fitting fitting)
{
    while (fitting.is_whole && room->w > NARROWEST * fitting.size) {
        struct rect narrower = rect_around(rect_centre(*room), room->w * 0.85f, room->h);
        struct fitting trial = fit(scene, words, narrower, fitting.size);
        if (!trial.is_whole || trial.height > fitting.height)
            break;
        *room = narrower;
        fitting = trial;
    }
    return fitting;
}

static void draw_paper(struct scene *scene, struct rect panel, float size)
{
    float rim = max_float(roundf(size * 0.14f), 2);
    draw_rounded(scene->canvas, panel, size * 0.8f, colour_deepened(scene->colours->gold, 0.4f));
    panel.h -= rim;
    draw_rounded(scene->canvas, panel, size * 0.8f, scene->colours->gold);
    draw_rounded(scene->canvas, rect_inset(panel, rim), size * 0.8f - rim, scene->colours->paper);
}

void draw_fact_panel(struct scene *scene, struct caption caption, struct rect room, float presence)
{
    const char *const words[CAPTION_PARTS] = {caption.name, caption.fact};
    if (presence <= 0 || (!caption.name && !caption.fact))
        return;
    struct fitting fitting = fit(scene, words, room, roundf(28 * scene->scale->text_unit));
    while (!fitting.is_whole && fitting.size > SMALLEST_TEXT)
        fitting = fit(scene, words, room, max_float(floorf(fitting.size * 0.92f), SMALLEST_TEXT));
    if (fitting.height == 0)
        return;
    float widest = room.w;
    fitting = balance(scene, words, &room, fitting);
    float size = fitting.size;
    struct rect panel =
        rect_snapped(rect_around(rect_centre(room), min_float(fitting.width + 2 * size, widest),
                                 fitting.height + 2 * fitting.padding));
    canvas_push_opacity(scene->canvas, presence);
    draw_paper(scene, panel, size);
    argb paper = scene->colours->paper;
    const argb inks[CAPTION_PARTS] = {colour_set_off(scene->colours->ribbon, paper),
                                      ink_on(scene, paper)};
    struct rect line = rect_at(panel.x, panel.y + fitting.padding - 1, panel.w, size * LINE_PITCH);
    for (int part = 0; part < CAPTION_PARTS; part++) {
        if (fitting.lines[part] == 0)
            continue;
        const struct text_layout *layout =
            wrap(scene, words[part], room, &fitting, fitting.lines[part]);
        for (int i = 0; i < layout->line_count; i++) {
            draw_label_line(scene, words[part], layout, i, line,
                            (struct label_style){size, inks[part], .alignment = ALIGN_CENTRE});
            line.y += line.h;
        }
    }
    canvas_pop(scene->canvas);
}
