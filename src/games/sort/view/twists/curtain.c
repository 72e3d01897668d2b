/* A velvet curtain on a golden rod, with a badge of the colour that lifts it. */
#include "games/sort/view/twists/looks.h"

#include "games/sort/view/symbols.h"

enum { FOLDS = 4, SLICES = 64, SWAGS = 3 };

#define ROD_Y 0.4f
#define HALF_TOP 0.51f
#define HALF_HEM 0.56f
#define BADGE 0.37f

/* `across` runs from 0 to 1. */
static struct point hem_at(float height, float across)
{
    return point_at(lerp(-HALF_HEM, HALF_HEM, across),
                    height - 0.06f + 0.09f * fabsf(sinf(across * FOLDS * PI)));
}

static void trace_cloth(struct path *path, float height, int first, int last)
{
    path_move(path, lerp(-HALF_TOP, HALF_TOP, (float)last / SLICES), ROD_Y);
    path_line(path, lerp(-HALF_TOP, HALF_TOP, (float)first / SLICES), ROD_Y);
    for (int slice = first; slice <= last; slice++) {
        struct point at = hem_at(height, (float)slice / SLICES);
        path_line(path, at.x, at.y);
    }
    path_close(path);
}

/* Gradients run only down the screen, so the folds are thin slices. */
static void paint_cloth(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)colour;
    struct canvas *canvas = scene->canvas;
    float height = height_in_widths(style);
    argb dark = colour_deepened(style->look.curtain, 0.8f);
    argb light = colour_mix(style->look.curtain, WHITE, 0.16f);
    for (int slice = 0; slice < SLICES; slice++) {
        float lit = fabsf(sinf(((float)slice + 1.5f) / SLICES * FOLDS * PI));
        trace_cloth(canvas_path(canvas), height, slice, min_int(slice + 2, SLICES));
        draw_fill(canvas, colour_mix(dark, light, style->is_bold ? 0 : lit * sqrtf(lit)));
    }
    const struct gradient_stop stops[] = {{ROD_Y, colour_faded(scene->colours->shade, 0.6f)},
                                          {ROD_Y + 0.7f, colour_faded(scene->colours->shade, 0)}};
    trace_cloth(canvas_path(canvas), height, 0, SLICES);
    draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
    for (int line = 0; line < 2; line++) {
        struct path *path = canvas_path(canvas);
        for (int slice = 1; slice < SLICES; slice++) {
            struct point at = hem_at(height, (float)slice / SLICES);
            path_line(path, at.x * 0.99f, at.y - (line ? 0.17f : 0.03f));
        }
        draw_stroke(canvas, line ? 0.022f : 0.06f, scene->colours->gold);
    }
    if (style->is_bold) {
        trace_cloth(canvas_path(canvas), height, 0, SLICES);
        draw_stroke(canvas, 0.07f, WHITE);
    }
}

static void paint_rod(struct scene *scene, const struct bottle_style *style, int colour)
{
    (void)colour;
    struct canvas *canvas = scene->canvas;
    argb gold = scene->colours->gold;
    float half = 0.53f / SWAGS;
    for (int swag = 0; swag < SWAGS; swag++) {
        struct path *path = canvas_path(canvas);
        path_arc(path, point_at(half * (float)(2 * swag + 1 - SWAGS), ROD_Y + 0.1f), half, 0, PI);
        draw_fill(canvas, colour_mix(style->look.curtain, WHITE, 0.08f));
        draw_stroke(canvas, 0.035f, gold);
    }
    struct rect rod = rect_around(point_at(0, ROD_Y + 0.03f), 1.16f, 0.17f);
    draw_rounded(canvas, rect_inset(rod, -0.012f), 1, colour_deepened(gold, 1));
    draw_rounded_gradient(canvas, rod, 1, colour_mix(gold, WHITE, 0.5f),
                          colour_deepened(gold, 0.6f));
    draw_rounded(canvas, rect_at(-0.48f, rod.y + 0.03f, 0.6f, 0.03f), 1, colour_faded(WHITE, 0.7f));
}

static void paint_badge(struct scene *scene, const struct bottle_style *style, int colour)
{
    struct canvas *canvas = scene->canvas;
    argb gold = scene->colours->gold;
    struct rect ring = rect_around(point_at(0, 0), 2 * BADGE, 2 * BADGE);
    draw_shadow(canvas, rect_moved(ring, 0, 0.03f), 1, 0.04f,
                colour_faded(scene->colours->shade, 0.6f));
    draw_rounded_gradient(canvas, ring, 1, colour_mix(gold, WHITE, 0.55f),
                          colour_deepened(gold, 0.4f));
    draw_circle(canvas, point_at(0, 0), BADGE - 0.05f,
                style->is_bold ? BLACK : colour_deepened(gold, 1));
    paint_colour_disc(scene, style, colour, BADGE - 0.066f);
}

/* The badge bursts, the cloth dips and is gathered up, and the rod flies off with it. */
static void draw_curtain(struct scene *scene, const struct bottle_style *style,
                         const struct bottle_pose *pose)
{
    float t = pose->open;
    if (t >= 1)
        return;
    struct canvas *canvas = scene->canvas;
    float width = style->glass->width;
    float height = height_in_widths(style);
    float leaving = ease_in(progress_within(t, 0.68f, 1));
    float length = 1 + 0.035f * bump(progress_within(t, 0, 0.24f)) -
                   0.95f * ease_in_out(progress_within(t, 0.16f, 0.7f));
    float sway = 0.05f * sinf(pose->nudge * 4 * PI) * (1 - pose->nudge) +
                 0.16f * sinf(t * 5 * PI) * bump(t) * (1 - length);
    float rod = ROD_Y * width;
    canvas_push_transform(canvas, transform_shift(0, -leaving * 0.7f * width));
    canvas_push_transform(canvas, (struct transform){1, sway * length, 0, length,
                                                     -sway * length * rod, rod * (1 - length)});
    draw_art(scene, style, paint_cloth, 0, rect_at(-0.6f, ROD_Y, 1.2f, height + 0.08f - ROD_Y),
             1 - leaving);
    canvas_pop(canvas);
    draw_art(scene, style, paint_rod, 0, rect_at(-0.6f, ROD_Y - 0.08f, 1.2f, 0.4f), 1 - leaving);
    canvas_pop(canvas);

    float y = (height + ROD_Y) / 2 + 0.05f;
    float size = 1 + 0.3f * bump(pose->nudge) + 0.5f * progress_within(t, 0, 0.16f) -
                 1.5f * ease_in(progress_within(t, 0.16f, 0.36f));
    draw_badge(scene, style, paint_badge, pose->kind.colour, BADGE + 0.12f,
               point_at(sway * (y - ROD_Y), y), size, 0);
}

static void draw_reason(struct scene *scene, const struct bottle_style *style,
                        struct bottle_kind kind, int colour, struct rect room)
{
    (void)colour;
    argb liquid = liquid_colour(style, kind.colour);
    struct point middle = draw_unlocking(scene, style, liquid, room);
    if (style->symbols)
        trace_colour_symbol(scene->canvas, kind.colour, symbol_ink(scene, liquid), middle,
                            room.h * 0.16f);
}

const struct twist_look curtain_look = {draw_curtain, draw_reason};
