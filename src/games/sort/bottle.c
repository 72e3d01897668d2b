#include "games/sort/bottle.h"

#include "games/sort/symbols.h"
#include "ui/scene.h"

enum { WAVE_POINTS = 12 };

static struct path *outline(struct canvas *canvas, const struct glass *glass, float inset)
{
    float radius = glass->width / 2 - inset;
    struct path *path = canvas_path(canvas);
    path_move(path, radius, 0);
    path_arc(path, point_at(0, glass->height - glass->width / 2), radius, 0, PI);
    path_line(path, -radius, 0);
    return path;
}

static void add_wave(struct path *path, struct point from, struct point to, float height,
                     float beat)
{
    for (int i = 1; i < WAVE_POINTS; i++) {
        float along = (float)i / WAVE_POINTS;
        struct point at = point_lerp(from, to, along);
        path_line(path, at.x, at.y + height * sinf(along * PI) * sinf(along * 3 * PI + beat));
    }
}

/* One shape with a stripe for each colour: separate shapes would leave seams. The canvas is at the
 * mouth but not turned, because liquid is level. */
static void draw_liquid(struct canvas *canvas, const struct bottle_style *style,
                        const struct bottle_look *look)
{
    const struct glass *glass = &style->glass;
    struct transform tilt = transform_place(point_at(0, 0), 1, look->angle);
    struct point inside[INSIDE_POINTS];
    for (int i = 0; i < INSIDE_POINTS; i++)
        inside[i] = transform_point(tilt, glass->inside[i]);

    struct gradient_stop stops[2 * LARGEST_CAPACITY];
    int count = 0;
    float surface = 0;
    int top = ceil_int(look->amount) - 1;
    for (int level = top; level >= 0; level--) {
        int colour = bottle_colour(look->contents, level);
        if (level < top && colour == bottle_colour(look->contents, level + 1))
            continue;
        float amount = min_float(look->amount, (float)level + 1);
        float y =
            look->angle == 0 ? glass_level(glass, amount) : glass_level_in(glass, inside, amount);
        if (level == top) {
            surface = y;
        } else {
            /* A ramp one pixel high is an anti-aliased edge. */
            stops[count] = (struct gradient_stop){max_float(y - 0.5f, stops[count - 1].y),
                                                  stops[count - 1].colour};
            count++;
        }
        /* The first stop stays put as the surface moves, so what lies deeper is not repainted. */
        stops[count++] = (struct gradient_stop){level == top ? -glass->height : y + 0.5f,
                                                style->colours[colour]};
    }

    struct point wet[2 * INSIDE_POINTS];
    int corners = polygon_clip(inside, INSIDE_POINTS, (struct half_plane){{0, 1}, surface}, wet);
    struct path *path = canvas_path(canvas);
    for (int i = 0; i < corners; i++) {
        struct point next = wet[(i + 1) % corners];
        path_line(path, wet[i].x, wet[i].y);
        if (look->ripple > 0 && wet[i].y < surface + 0.01f && next.y < surface + 0.01f)
            add_wave(path, wet[i], next, look->ripple * glass->width, look->beat);
    }
    draw_fill_gradient(canvas, (struct gradient){stops, count});
}

static void draw_symbols(struct canvas *canvas, const struct bottle_style *style,
                         const struct bottle_look *look)
{
    const struct glass *glass = &style->glass;
    float upright = 1 - progress_within(fabsf(look->angle), 0.05f, 0.4f);
    float radius = max_float(min_float(glass->width * 0.145f, glass->unit * 0.26f),
                             min_float(glass->unit * 0.32f, 4.5f));
    for (int level = 0; (float)level < look->amount && upright > 0; level++) {
        int colour = bottle_colour(look->contents, level);
        float grown = progress_within(look->amount - (float)level, 0.7f, 1);
        argb liquid = style->colours[colour];
        argb ink = colour_contrast(liquid, WHITE) >= 3.3f ? colour_mix(liquid, WHITE, 0.93f)
                                                          : colour_mix(liquid, BLACK, 0.62f);
        if (grown > 0)
            draw_colour_symbol(canvas, colour, point_at(0, glass_level(glass, (float)level + 0.5f)),
                               radius * grown, colour_faded(ink, upright));
    }
}

static void draw_cork(struct canvas *canvas, const struct glass *glass, float seated)
{
    float width = glass->width;
    float drop = (ease_out_back(seated) - 1) * width * 0.7f;
    float opacity = progress_within(seated, 0, 0.25f);
    draw_rounded(canvas, rect_at(-0.36f * width, drop - 0.1f * width, 0.72f * width, 0.33f * width),
                 0.09f * width, colour_faded(RGB(0xa9733f), opacity));
    draw_rounded(canvas, rect_at(-0.4f * width, drop - 0.3f * width, 0.8f * width, 0.3f * width),
                 0.09f * width, colour_faded(RGB(0xd49e63), opacity));
    draw_rounded(canvas,
                 rect_at(-0.31f * width, drop - 0.245f * width, 0.3f * width, 0.055f * width),
                 width, colour_faded(RGB(0xefc897), opacity));
}

static void draw_glass_front(struct canvas *canvas, const struct glass *glass, argb rim)
{
    float width = glass->width;
    float line = max_float(width * 0.048f, 1.25f);
    outline(canvas, glass, line / 2);
    draw_stroke(canvas, line, colour_mix(rim, RGB(0xa9c9e2), 0.45f));

    float shine = width * 0.075f;
    float length = glass->height - width * 0.95f;
    draw_rounded(canvas, rect_at(-0.335f * width, width * 0.3f, shine, length * 0.8f), shine,
                 0x5cffffff);
    draw_rounded(canvas,
                 rect_at(-0.335f * width, width * 0.37f + length * 0.8f, shine, length * 0.16f),
                 shine, 0x5cffffff);

    float lip = max_float(width * 0.135f, 3);
    draw_rounded(canvas, rect_at(-0.57f * width, -lip / 2, 1.14f * width, lip), lip,
                 colour_mix(rim, RGB(0x8fb4d2), 0.5f));
    draw_rounded(canvas, rect_at(-0.57f * width, -lip / 2, 1.14f * width, lip * 0.76f), lip, rim);
}

void draw_bottle(struct canvas *canvas, const struct bottle_style *style,
                 const struct bottle_look *look)
{
    const struct glass *glass = &style->glass;
    struct transform turned = transform_place(look->mouth, look->scale, look->angle);
    canvas_push_transform(canvas, turned);
    if (look->glow > 0 && look->angle == 0)
        draw_shadow(canvas,
                    rect_inset(rect_at(-glass->width / 2, 0, glass->width, glass->height),
                               -glass->width * 0.04f),
                    glass->width, glass->width * 0.26f,
                    colour_faded(look->glow_colour, look->glow * 0.55f));
    /* Light enough that the darkest liquids stand out against it. While it pours it clouds over, so
     * that the words and bottles that it passes do not clutter it. */
    outline(canvas, glass, 0.5f);
    draw_fill(canvas,
              colour_mix(0x42dcefff, RGB(0x48627b), progress_within(fabsf(look->angle), 0, 0.3f)));
    outline(canvas, glass, glass->wall * 0.7f);
    draw_stroke(canvas, glass->wall, 0x48dcefff);
    canvas_pop(canvas);

    if (look->amount > 0.01f) {
        canvas_push_transform(canvas, transform_place(look->mouth, look->scale, 0));
        draw_liquid(canvas, style, look);
        canvas_pop(canvas);
    }

    canvas_push_transform(canvas, turned);
    if (style->symbols)
        draw_symbols(canvas, style, look);
    if (look->cork > 0)
        draw_cork(canvas, glass, look->cork);
    draw_glass_front(canvas, glass, colour_mix(RGB(0xf2f9ff), look->glow_colour, look->glow));
    canvas_pop(canvas);
}
