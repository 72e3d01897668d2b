#include "games/sort/view/parts.h"

/* How far the near edge of a level surface hangs below its ends, in widths. */
#define SAG 0.07f

/* Units of one colour that lie together. */
struct layer {
    int colour;
    float units;
    float top, bottom;
};

/* Its origin is the mouth, but it is not turned with the bottle. */
struct liquid {
    struct point inside[OUTLINE_POINTS];
    struct layer layers[LARGEST_CAPACITY]; /* from the bottom up */
    int count;
    float sag;
};

static void find_layers(const struct glass *glass, const struct bottle_pose *pose,
                        struct liquid *liquid)
{
    float bottom = rect_bottom(polygon_extent(liquid->inside, OUTLINE_POINTS));
    int height = ceil_int(pose->amount);
    for (int level = 1, first = 0; level <= height; level++) {
        int colour = bottle_colour(pose->contents, first);
        if (level < height && bottle_colour(pose->contents, level) == colour)
            continue;
        float amount = min_float(pose->amount, (float)level);
        float top = pose->angle == 0 ? glass_level(glass, amount)
                                     : glass_level_in(glass, liquid->inside, amount);
        liquid->layers[liquid->count++] =
            (struct layer){colour, amount - (float)first, top, bottom};
        bottom = top;
        first = level;
    }
}

/* The left and right ends of the line where `plane` cuts the inside. */
static void find_ends(const struct liquid *liquid, struct half_plane plane, struct point ends[2])
{
    ends[0] = ends[1] = point_at(0, plane.offset);
    struct point before = liquid->inside[OUTLINE_POINTS - 1];
    float above = before.x * plane.normal.x + before.y - plane.offset;
    for (int i = 0, found = 0; i < OUTLINE_POINTS; before = liquid->inside[i++]) {
        float below = liquid->inside[i].x * plane.normal.x + liquid->inside[i].y - plane.offset;
        if ((above >= 0) != (below >= 0)) {
            struct point at = point_lerp(before, liquid->inside[i], above / (above - below));
            if (!found || at.x < ends[0].x)
                ends[0] = at;
            if (!found++ || at.x > ends[1].x)
                ends[1] = at;
        }
        above = below;
    }
}

/* Half an ellipse from `from`, where the path is. */
static void add_sag(struct path *path, struct point from, struct point to, float sag)
{
    path_cubic(path, point_at(from.x, from.y + sag * 4 / 3), point_at(to.x, to.y + sag * 4 / 3),
               to);
}

/* It reaches a little behind the layer below, which is drawn next, so that there is no seam. */
static void draw_layer(struct canvas *canvas, const struct liquid *liquid, int index,
                       struct half_plane top, argb colour)
{
    struct half_plane bottom = {{0, -1}, -(liquid->layers[index].bottom + liquid->sag + 2)};
    struct point below[2 * OUTLINE_POINTS];
    struct point band[4 * OUTLINE_POINTS];
    int count =
        polygon_clip(below, polygon_clip(liquid->inside, OUTLINE_POINTS, top, below), bottom, band);
    struct path *path = canvas_path(canvas);
    for (int i = 0; i < count; i++) {
        struct point next = band[(i + 1) % count];
        path_line(path, band[i].x, band[i].y);
        if (index < liquid->count - 1 && max_float(band[i].y, next.y) < top.offset + 0.01f)
            add_sag(path, band[i], next, liquid->sag);
    }
    draw_fill(canvas, colour);
}

/* Strokes the layer that was just filled, in two inks, so that the edge shows between any colours.
 */
static void outline_layer(struct canvas *canvas, const struct glass *glass)
{
    path_close(&canvas->path);
    draw_stroke(canvas, max_float(glass->width * 0.075f, 3), BLACK);
    draw_stroke(canvas, max_float(glass->width * 0.025f, 1), WHITE);
}

static void draw_surface(struct canvas *canvas, const struct liquid *liquid,
                         struct half_plane plane, argb colour)
{
    struct point ends[2];
    find_ends(liquid, plane, ends);
    struct path *path = canvas_path(canvas);
    path_move(path, ends[0].x, ends[0].y);
    add_sag(path, ends[0], ends[1], liquid->sag);
    add_sag(path, ends[1], ends[0], -liquid->sag);
    draw_fill(canvas, colour_contrast(colour, WHITE) < 1.15f ? colour_mix(colour, BLACK, 0.12f)
                                                             : colour_mix(colour, WHITE, 0.38f));
}

/* The last of the liquid lies in the shoulder, and runs along the glass from there to the lip. */
static void draw_runnel(struct canvas *canvas, const struct glass *glass,
                        const struct bottle_pose *pose, argb colour)
{
    float width = glass->width * 0.11f * pose->spill;
    float side = pose->angle > 0 ? 1 : -1;
    canvas_push_transform(canvas, pose_transform(pose));
    struct path *path = canvas_path(canvas);
    for (int i = 1; i < 2 + SHOULDER_POINTS; i++)
        path_line(path, side * (glass->inside[i].x - width / 2), glass->inside[i].y + width / 3);
    draw_stroke(canvas, width, colour);
    canvas_pop(canvas);
}

/* A layer's symbols lie along the bottle, about the layer's middle, and shrink as it thins. */
static void draw_symbols(struct scene *scene, const struct bottle_style *style,
                         const struct bottle_pose *pose, const struct liquid *liquid, int index)
{
    const struct glass *glass = style->glass;
    struct layer layer = liquid->layers[index];
    float size = style->is_bold ? min_float(glass->width * 0.24f, glass->unit * 0.33f)
                                : max_float(min_float(glass->width * 0.145f, glass->unit * 0.25f),
                                            min_float(glass->unit * 0.32f, 4.5f));
    float lean = sinf(pose->angle);
    float thickness = layer.bottom - layer.top;
    /* A tilted bottom layer is a wedge, with most of it near the top. */
    float wedge = index == 0 ? lean * lean : 0;
    float middle = layer.top + thickness * (0.5f - 0.14f * wedge);
    struct point ends[2] = {{0, middle}, {0, middle}};
    if (pose->angle != 0)
        find_ends(liquid, (struct half_plane){{0, 1}, middle}, ends);
    struct point step = {lean * min_float((ends[1].x - ends[0].x) / (layer.units + 1), glass->unit),
                         -thickness / layer.units * (1 - lean * lean)};
    float fit =
        pose->angle == 0 ? 1 : clamp_float(thickness * (1 - wedge * 0.3f) / (size * 2.3f), 0.5f, 1);
    if (index == liquid->count - 1)
        fit *= 1 - pose->veil;
    for (int unit = 0; (float)unit < layer.units; unit++) {
        float part = min_float(layer.units - (float)unit, 1);
        float along = (float)unit + (part - layer.units) / 2;
        struct point at = {(ends[0].x + ends[1].x) / 2 + step.x * along,
                           middle + step.y * along +
                               liquid->sag * (index > 0 || unit > 0 ? 1 : 0.4f)};
        draw_colour_symbol(scene, layer.colour, liquid_colour(style, layer.colour),
                           transform_point(transform_place(pose->mouth, pose->scale, 0), at), size,
                           pose->scale * fit * progress_within(part, 0.25f, 0.85f));
    }
}

void draw_liquid(struct scene *scene, const struct bottle_style *style,
                 const struct bottle_pose *pose)
{
    if (pose->amount < 0.01f)
        return;
    struct canvas *canvas = scene->canvas;
    const struct glass *glass = style->glass;

    struct liquid liquid = {.sag = glass->width * (style->is_bold ? 0 : SAG) *
                                   min_float(pose->amount * 2, 1) *
                                   lerp(1, 0.25f, progress_within(fabsf(pose->angle), 0.1f, 1))};
    glass_tilt(glass, pose->angle, liquid.inside);
    find_layers(glass, pose, &liquid);
    struct layer top = liquid.layers[liquid.count - 1];
    if (pose->spill > 0)
        draw_runnel(canvas, glass, pose, liquid_colour(style, top.colour));

    /* A thin layer has no room to slosh. */
    float steepest = (top.bottom - top.top) / glass->width;
    float slope = clamp_float(pose->slosh, -steepest, steepest);
    struct half_plane surface = {{slope, 1}, top.top};
    canvas_push_transform(canvas, transform_place(pose->mouth, pose->scale, 0));
    argb top_colour = liquid_colour(style, top.colour);
    if (pose->veil > 0)
        top_colour = colour_mix(top_colour, style->look.hidden, pose->veil * pose->veil);
    for (int i = liquid.count - 1; i >= 0; i--) {
        bool is_top = i == liquid.count - 1;
        draw_layer(canvas, &liquid, i,
                   is_top ? surface : (struct half_plane){{0, 1}, liquid.layers[i].top},
                   is_top ? top_colour : liquid_colour(style, liquid.layers[i].colour));
        if (style->is_bold)
            outline_layer(canvas, glass);
    }
    draw_surface(canvas, &liquid, surface, top_colour);
    canvas_pop(canvas);
    for (int i = 0; i < liquid.count; i++)
        if (style->symbols || liquid.layers[i].colour == HIDDEN_COLOUR)
            draw_symbols(scene, style, pose, &liquid, i);
}
