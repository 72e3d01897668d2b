#include "games/2048/view/pieces.h"

#include "games/2048/view/tile.h"
#include "ui/icons.h"

/* Until its canvas_pop, a piece is 1 wide with its corner at 0, 0. */
static void push_unit_square(struct canvas *canvas, struct rect area)
{
    canvas_push_transform(canvas, transform_place(point_at(area.x, area.y), area.w, 0));
}

static void draw_line(struct canvas *canvas, const struct point *points, int count, float width,
                      argb colour)
{
    path_polyline(canvas_path(canvas), points, count);
    draw_stroke(canvas, width, colour);
}

static void draw_facet(struct canvas *canvas, const struct point *points, int count, argb colour)
{
    path_polygon(canvas_path(canvas), points, count);
    draw_fill(canvas, colour);
}

void paint_rainbow(struct scene *scene, struct rect area, const void *unused)
{
    (void)unused;
    struct canvas *canvas = scene->canvas;
    const struct colour_list *bands = &tiles_look_of(scene->theme)->rainbow;
    argb last = bands->items[bands->count - 1];
    struct rect face = paint_tile_block(
        scene, area, (struct tile_colours){last, .side = colour_deepened(last, 0.7f)});
    struct rect top = rect_inset(face, face.w * (scene->high_contrast ? 0.07f : 0.022f));
    struct gradient_stop stops[2 * LONGEST_LIST];
    float band = top.h / (float)bands->count;
    for (int i = 0; i < 2 * bands->count; i++) {
        int which = i / 2;
        stops[i] = (struct gradient_stop){top.y + band * ((float)which + (i % 2 ? 0.82f : 0.18f)),
                                          bands->items[which]};
    }
    draw_rounded_stops(canvas, top, tile_radius(top.w) * 0.92f,
                       (struct gradient){stops, 2 * bands->count});
    if (!scene->high_contrast)
        paint_tile_gloss(canvas, face);

    struct point centre = point_at(rect_centre(face).x, rect_centre(face).y + face.h * 0.03f);
    draw_glow(canvas, centre, face.w * 0.46f, colour_faded(WHITE, 0.6f));
    trace_star(canvas_path(canvas), centre, face.w * 0.3f);
    draw_stroke(canvas, face.w * 0.07f, scene->high_contrast ? BLACK : colour_deepened(last, 1));
    draw_fill(canvas, WHITE);
    draw_icon(canvas, ICON_SPARK, point_at(face.x + face.w * 0.82f, face.y + face.w * 0.18f),
              face.w * 0.2f, WHITE);
}

void paint_ice(struct scene *scene, struct rect area, const void *unused)
{
    (void)unused;
    static const struct point cap[] = {
        {0.05f, 0.05f}, {0.95f, 0.05f}, {0.95f, 0.14f}, {0.9f, 0.3f},   {0.83f, 0.14f},
        {0.72f, 0.12f}, {0.66f, 0.22f}, {0.59f, 0.12f}, {0.44f, 0.11f}, {0.39f, 0.19f},
        {0.33f, 0.12f}, {0.22f, 0.14f}, {0.14f, 0.35f}, {0.05f, 0.15f}};
    static const struct point gleam[] = {
        {0.04f, 0.62f}, {0.6f, 0.04f}, {0.76f, 0.04f}, {0.04f, 0.8f}};
    static const struct point crack[] = {
        {0.04f, 0.66f}, {0.15f, 0.74f}, {0.13f, 0.82f}, {0.27f, 0.87f}, {0.3f, 0.96f}};
    struct canvas *canvas = scene->canvas;
    argb ice = tiles_look_of(scene->theme)->ice;
    argb deep = scene->high_contrast ? BLACK : colour_deepened(ice, 0.9f);
    const struct rect block = {0.025f, 0.025f, 0.95f, 0.95f};
    push_unit_square(canvas, area);
    /* The rim is thick enough to hide the tray, and the middle clear enough to show the number. */
    path_rounded(canvas_path(canvas), rect_inset(block, 0.045f), 0.06f);
    draw_stroke(canvas, 0.13f, ice);
    if (!scene->high_contrast) {
        const struct gradient_stop frost[] = {{0.1f, colour_faded(ice, 0.9f)},
                                              {0.36f, colour_faded(ice, 0.16f)},
                                              {0.6f, colour_faded(ice, 0.16f)},
                                              {0.88f, colour_faded(ice, 0.95f)}};
        draw_rounded_stops(canvas, block, 0.1f, (struct gradient){frost, COUNT(frost)});
        draw_facet(canvas, gleam, COUNT(gleam), colour_faded(WHITE, 0.2f));
    }
    draw_line(canvas, crack, COUNT(crack), 0.022f, scene->high_contrast ? BLACK : WHITE);
    path_polygon(canvas_path(canvas), cap, COUNT(cap));
    draw_stroke(canvas, 0.055f, colour_faded(deep, 0.55f));
    draw_stroke(canvas, 0.025f, WHITE);
    draw_fill(canvas, WHITE);
    path_rounded(canvas_path(canvas), block, 0.1f);
    draw_stroke(canvas, 0.04f, WHITE);
    trace_snowflake(canvas_path(canvas), point_at(0.82f, 0.82f), 0.135f);
    draw_stroke(canvas, 0.07f, deep);
    draw_stroke(canvas, 0.028f, WHITE);
    canvas_pop(canvas);
}

static void draw_pit(struct canvas *canvas, struct point centre, float radius, argb around)
{
    draw_circle(canvas, point_at(centre.x + radius * 0.15f, centre.y + radius * 0.3f), radius,
                colour_mix(around, WHITE, 0.4f));
    draw_circle(canvas, centre, radius, colour_mix(around, BLACK, 0.25f));
}

void paint_stone(struct scene *scene, struct rect area, const void *unused)
{
    (void)unused;
    static const struct point body[] = {{0.13f, 0.36f}, {0.3f, 0.14f}, {0.62f, 0.1f},
                                        {0.84f, 0.28f}, {0.91f, 0.6f}, {0.77f, 0.85f},
                                        {0.33f, 0.88f}, {0.09f, 0.68f}};
    static const struct point top[] = {
        {0.15f, 0.37f}, {0.31f, 0.15f}, {0.61f, 0.115f}, {0.7f, 0.3f}, {0.42f, 0.45f}};
    static const struct point flank[] = {
        {0.7f, 0.3f}, {0.86f, 0.28f}, {0.93f, 0.6f}, {0.78f, 0.87f}, {0.62f, 0.66f}};
    static const struct point foot[] = {
        {0.07f, 0.69f}, {0.3f, 0.7f}, {0.62f, 0.66f}, {0.78f, 0.87f}, {0.33f, 0.9f}};
    static const struct point crack[] = {
        {0.42f, 0.45f}, {0.48f, 0.54f}, {0.42f, 0.6f}, {0.49f, 0.68f}};
    struct canvas *canvas = scene->canvas;
    argb stone = tiles_look_of(scene->theme)->stone;
    argb dark = colour_mix(stone, BLACK, 0.55f);
    push_unit_square(canvas, area);
    draw_rounded(canvas, rect_at(0.08f, 0.76f, 0.84f, 0.23f), 0.115f, colour_faded(BLACK, 0.3f));
    path_polygon(canvas_path(canvas), body, COUNT(body));
    draw_stroke(canvas, 0.14f, scene->high_contrast ? WHITE : dark);
    draw_stroke(canvas, scene->high_contrast ? 0.02f : 0.085f, stone);
    draw_fill(canvas, stone);
    draw_facet(canvas, flank, COUNT(flank), colour_faded(dark, 0.3f));
    draw_facet(canvas, foot, COUNT(foot), colour_faded(dark, 0.45f));
    path_polygon(canvas_path(canvas), top, COUNT(top));
    draw_stroke(canvas, 0.035f, colour_mix(stone, WHITE, 0.45f));
    draw_fill(canvas, colour_mix(stone, WHITE, 0.45f));
    draw_line(canvas, top, 2, 0.03f, colour_mix(stone, WHITE, 0.85f));
    draw_line(canvas, crack, COUNT(crack), 0.024f, dark);
    draw_pit(canvas, point_at(0.24f, 0.56f), 0.055f, stone);
    draw_pit(canvas, point_at(0.77f, 0.54f), 0.04f, colour_mix(stone, dark, 0.3f));
    draw_pit(canvas, point_at(0.5f, 0.25f), 0.035f, colour_mix(stone, WHITE, 0.45f));
    canvas_pop(canvas);
}

/* Where the `i`th of `count` bits is that were thrown out of the cell, with its size and spin. */
static struct transform thrown(struct rect cell, int i, int count, float t, float gravity)
{
    float angle = 2 * PI * ((float)i + 0.3f) / (float)count;
    float reach = cell.w * lerp(0.28f, 0.75f + 0.22f * (float)(i % 3), ease_out(t));
    struct point centre = rect_centre(cell);
    return transform_place(
        point_at(centre.x + cosf(angle) * reach,
                 centre.y + sinf(angle) * reach + cell.w * gravity * t * (1.6f * t - 0.6f)),
        cell.w * (i % 2 ? 0.75f : 1) * (1 - t * t * t), angle + t * (i % 2 ? 5 : -4));
}

void draw_rainbow_burst(struct scene *scene, struct rect cell, float t)
{
    enum { STARS = 12 };
    struct canvas *canvas = scene->canvas;
    const struct colour_list *bands = &tiles_look_of(scene->theme)->rainbow;
    float band = cell.w * 0.42f / (float)bands->count * (1 - t * t);
    float radius = cell.w * lerp(0.62f, 1.25f, ease_out(t));
    for (int i = 0; i < bands->count && !scene_drops(scene, DROPPED_GLOWS); i++) {
        path_circle(canvas_path(canvas), rect_centre(cell), radius - band * (float)i * (0.3f + t));
        draw_stroke(canvas, band * (0.4f + t), colour_faded(bands->items[i], 1 - t * t * t));
    }
    for (int i = 0; i < STARS; i++) {
        canvas_push_transform(canvas, thrown(rect_inset(cell, -cell.w * 0.2f), i, STARS, t, 0.15f));
        trace_star(canvas_path(canvas), point_at(0, 0), 0.09f);
        draw_stroke(canvas, 0.03f, WHITE);
        draw_fill(canvas, bands->items[i % bands->count]);
        canvas_pop(canvas);
    }
}

void draw_ice_shards(struct scene *scene, struct rect cell, float t)
{
    enum { SHARDS = 11 };
    static const struct point shard[] = {{0.2f, 0}, {-0.04f, 0.11f}, {-0.14f, 0}, {-0.02f, -0.09f}};
    struct canvas *canvas = scene->canvas;
    argb ice = tiles_look_of(scene->theme)->ice;
    draw_rounded(canvas, rect_inset(cell, -cell.w * 0.15f * ease_out(t)), cell.w * 0.16f,
                 colour_faded(WHITE, 0.7f * (1 - progress_within(t, 0, 0.3f))));
    for (int i = 0; i < SHARDS; i++) {
        canvas_push_transform(canvas, thrown(cell, i, SHARDS, t, 0.7f));
        draw_facet(canvas, shard, COUNT(shard), ice);
        draw_stroke(canvas, 0.022f, WHITE);
        draw_facet(canvas, shard, 3, colour_faded(WHITE, 0.55f));
        canvas_pop(canvas);
    }
}

void draw_rubble(struct scene *scene, struct rect cell, float t)
{
    enum { PUFFS = 7, CHIPS = 9 };
    static const struct point chip[] = {
        {0.14f, 0.03f}, {0.03f, 0.13f}, {-0.12f, 0.08f}, {-0.1f, -0.09f}, {0.07f, -0.12f}};
    struct canvas *canvas = scene->canvas;
    argb stone = tiles_look_of(scene->theme)->stone;
    struct point centre = rect_centre(cell);
    for (int i = 0; i < PUFFS; i++) {
        float angle = 2 * PI * (float)i / PUFFS;
        float reach = cell.w * lerp(0.15f, 0.55f, ease_out(t));
        draw_circle(canvas,
                    point_at(centre.x + cosf(angle) * reach, centre.y + sinf(angle) * reach),
                    cell.w * (i % 2 ? 0.26f : 0.33f) * (1 - t),
                    colour_mix(stone, WHITE, i % 2 ? 0.85f : 0.65f));
    }
    for (int i = 0; i < CHIPS; i++) {
        canvas_push_transform(canvas, thrown(cell, i, CHIPS, t, 0.9f));
        draw_facet(canvas, chip, COUNT(chip), stone);
        draw_stroke(canvas, 0.025f, colour_mix(stone, BLACK, 0.55f));
        draw_facet(canvas, chip + 2, 3, colour_faded(WHITE, 0.4f));
        canvas_pop(canvas);
    }
}
