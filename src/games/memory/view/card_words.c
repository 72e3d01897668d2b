#include "games/memory/view/card_words.h"

#include <glib.h>
#include <string.h>

/* In ems. */
#define LINE_PITCH 1.22f
/* Of the card's shorter side: the size of one digit, and the size below which a word is broken. */
#define LARGEST_WORDS 0.68f
#define SMALLEST_WORDS 0.075f

argb card_words_colour(const struct theme *theme, int side)
{
    return player_colour(theme_colours_of(theme), 2 * side);
}

/* A sum such as 7 × 8 reads wrongly on two lines. */
static bool is_one_line(const char *words)
{
    return !strchr(words, '\n') && strpbrk(words, "0123456789") && g_utf8_strlen(words, -1) <= 9;
}

/* Lowers `size` until all of the text fits, with its words whole if that can still be read. */
static const struct text_layout *fit(struct typesetter *type, const char *words, struct rect room,
                                     float least, float *size)
{
    for (;;) {
        float width = is_one_line(words) ? 0 : max_float(room.w / *size, 1);
        const struct text_layout *layout =
            layouts_get(type->layouts, (struct text){words, .width = width});
        bool is_inside = layout->width * *size <= room.w &&
                         (float)layout->line_count * LINE_PITCH * *size <= room.h;
        if ((is_inside && (!layout->cut || *size <= least)) || *size < 3)
            return layout;
        *size *= 0.93f;
    }
}

void card_draw_words(struct canvas *canvas, struct typesetter *type, const char *words,
                     struct rect room, float side, argb colour)
{
    argb ink = colour ? colour_set_off(colour_deepened(colour, 1), colour_mix(colour, WHITE, 0.4f))
                      : BLACK;
    float size = side * LARGEST_WORDS;
    const struct text_layout *layout = fit(type, words, room, side * SMALLEST_WORDS, &size);
    struct point centre = rect_centre(room);
    float y = centre.y + size * (CAP_HEIGHT - LINE_PITCH * (float)(layout->line_count - 1)) / 2;
    for (int i = 0; i < layout->line_count; i++) {
        const struct text_line *line = &layout->lines[i];
        struct point pen =
            point_at(centre.x - line->width * size / 2, y + (float)i * LINE_PITCH * size);
        draw_text_rim(canvas, type, line, pen, size, WHITE);
        draw_text_line(canvas, type, line, pen, size, ink);
    }
}

/* A pale sky over two hills, with a few dots. */
void card_draw_backdrop(struct canvas *canvas, struct card_shape shape, argb colour)
{
    static const struct {
        float x, y, radius;
    } dots[] = {{0.13f, 0.11f, 0.04f}, {0.24f, 0.07f, 0.018f}, {0.87f, 0.13f, 0.028f}};
    struct rect inside = shape.inside;
    float side = min_float(inside.w, inside.h);
    if (!colour)
        return;
    draw_rounded_gradient(canvas, inside, shape.radius - shape.border,
                          colour_mix(colour, WHITE, 0.9f), colour_mix(colour, WHITE, 0.62f));
    for (int i = 0; i < COUNT(dots); i++)
        draw_circle(canvas,
                    point_at(inside.x + inside.w * dots[i].x, inside.y + inside.h * dots[i].y),
                    side * dots[i].radius, colour_faded(colour, 0.55f));
    for (int i = 0; i < 2; i++)
        draw_circle(canvas,
                    point_at(inside.x + inside.w * (i ? 0.85f : 0.15f),
                             rect_bottom(inside) + inside.w - side * (i ? 0.1f : 0.13f)),
                    inside.w, i ? colour : colour_mix(colour, WHITE, 0.3f));
}

void card_draw_print_of_words(struct canvas *canvas, struct typesetter *type,
                              struct card_shape shape, const char *words, argb colour)
{
    float side = min_float(shape.inside.w, shape.inside.h);
    struct rect room = rect_inset(shape.inside, side * 0.06f);
    room.h -= side * 0.06f;
    card_begin_print(canvas, shape, WHITE);
    card_draw_backdrop(canvas, shape, colour);
    card_draw_words(canvas, type, words, room, side, colour);
    card_end_print(canvas, shape);
}
