#include "games/sort/view/twists/looks.h"

#include "base/hash.h"
#include "games/sort/view/symbols.h"
#include "ui/icons.h"
#include "ui/sprites.h"

struct art {
    const struct bottle_style *style;
    art_painter *paint;
    int colour;
    struct point origin;
};

static void paint_art(struct scene *scene, struct rect area, const void *context)
{
    (void)area;
    const struct art *art = context;
    canvas_push_transform(scene->canvas, transform_place(art->origin, art->style->glass->width, 0));
    art->paint(scene, art->style, art->colour);
    canvas_pop(scene->canvas);
}

void draw_art(struct scene *scene, const struct bottle_style *style, art_painter *paint, int colour,
              struct rect box, float opacity)
{
    float width = style->glass->width;
    struct rect rect = rect_snapped(
        rect_inset(rect_at(box.x * width, box.y * width, box.w * width, box.h * width), -1));
    const uint32_t parts[] = {(uint32_t)colour, liquid_colour(style, colour), style->symbols,
                              style->is_bold};
    uint64_t variant = hash_bytes((uintptr_t)paint, parts, sizeof(parts));
    variant = hash_bytes(variant, style->glass, offsetof(struct glass, inside));
    struct art art = {style, paint, colour, point_at(-rect.x, -rect.y)};
    draw_image(scene->canvas,
               scene_sprite(scene, paint_art, variant, point_at(rect.w, rect.h), &art), rect,
               opacity);
}

void draw_badge(struct scene *scene, const struct bottle_style *style, art_painter *paint,
                int colour, float radius, struct point centre, float scale, float angle)
{
    float width = style->glass->width;
    centre = point_at(roundf(centre.x * width), roundf(centre.y * width));
    canvas_push_transform(scene->canvas, transform_place(centre, scale, angle));
    draw_art(scene, style, paint, colour, rect_around(point_at(0, 0), 2 * radius, 2 * radius), 1);
    canvas_pop(scene->canvas);
}

void paint_colour_disc(struct scene *scene, const struct bottle_style *style, int colour,
                       float radius)
{
    argb liquid = liquid_colour(style, colour);
    draw_circle(scene->canvas, point_at(0, 0), radius, liquid);
    if (style->symbols)
        trace_colour_symbol(scene->canvas, colour, symbol_ink(scene, liquid), point_at(0, 0),
                            radius * (style->is_bold ? 0.7f : 0.6f));
}

static void draw_open_lock(struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    argb ink = scene->colours->ink;
    struct path *path = canvas_path(canvas);
    path_move(path, 0.02f, 0.02f);
    path_arc(path, point_at(0.19f, -0.22f), 0.17f, PI, 2 * PI);
    path_line(path, 0.36f, -0.14f);
    draw_stroke(canvas, 0.09f, ink);
    struct rect body = rect_at(-0.36f, -0.02f, 0.52f, 0.42f);
    draw_rounded(canvas, rect_inset(body, -0.035f), 0.11f, ink);
    draw_rounded(canvas, body, 0.08f, scene->colours->gold);
    draw_circle(canvas, point_at(-0.1f, 0.15f), 0.06f, ink);
    draw_rounded(canvas, rect_at(-0.125f, 0.15f, 0.05f, 0.16f), 0.02f, ink);
}

struct point draw_unlocking(struct scene *scene, const struct bottle_style *style, argb liquid,
                            struct rect room)
{
    struct canvas *canvas = scene->canvas;
    argb ink = scene->colours->ink;
    struct point middle = rect_centre(room);
    canvas_push_transform(canvas, transform_place(middle, room.h, 0));
    const struct rect parts[] = {{-0.78f, -0.52f, 0.2f, 0.16f},
                                 {-0.76f, -0.36f, 0.16f, 0.2f},
                                 {-0.92f, -0.22f, 0.48f, 0.72f}};
    for (int i = 0; i < COUNT(parts); i++)
        draw_rounded(canvas, rect_inset(parts[i], -0.035f), parts[i].w * 0.32f, ink);
    for (int i = 0; i < COUNT(parts); i++)
        draw_rounded(canvas, parts[i], parts[i].w * 0.26f, i == 0 ? style->look.cork : liquid);
    draw_icon(canvas, ICON_CHEVRON + RIGHT, point_at(-0.1f, 0.08f), 0.5f, ink);
    canvas_push_transform(canvas, transform_shift(0.6f, 0.04f));
    draw_open_lock(scene);
    canvas_pop(canvas);
    canvas_pop(canvas);
    return point_at(middle.x - 0.68f * room.h, middle.y + 0.14f * room.h);
}

void draw_uncovering(struct scene *scene, const struct bottle_style *style,
                     const struct bottle_pose *pose)
{
    const struct glass *glass = style->glass;
    float t = 1 - pose->veil;
    int run = bottle_top_run(pose->contents);
    for (int unit = 0; unit < run; unit++) {
        float y = glass_level(glass, pose->amount - (float)unit - 0.5f);
        struct path *path = canvas_path(scene->canvas);
        for (int puff = 0; puff < 6; puff++) {
            float angle = (float)(puff + unit) * GOLDEN_ANGLE;
            float reach = glass->width * lerp(0.12f, 0.56f, ease_out(t));
            path_circle(path, point_at(cosf(angle) * reach, y + (sinf(angle) * 0.6f - t) * reach),
                        glass->width * (puff % 2 ? 0.15f : 0.21f) * bump(sqrtf(t)));
        }
        draw_fill(scene->canvas, colour_faded(style->look.glass, 0.85f * pose->veil + 0.1f));
    }
}
