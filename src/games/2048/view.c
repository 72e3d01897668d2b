#include "games/2048/view.h"

#include "ui/confetti.h"
#include "ui/widgets.h"

#include <string.h>

#define BOARD_COLOUR RGB(0xbbada0)
#define DARK_DIGITS RGB(0x43392f)

enum { BUMP_TIME = 180, SPARKLING_POWER = 7 };

argb tile_colour(int power)
{
    static const uint32_t colours[HIGHEST_POWER] = {
        0xeee4da, 0xf0d9a8, 0xf2b179, 0xf59563, 0xf98b6e, 0xd13a1e, 0xedcf72, 0xe8b838,
        0x7cc49c, 0x56b4e9, 0x7b4fd6, 0xc2337f, 0x1f6fc4, 0x0f7d6c, 0x3d3a7a, 0x8c2f39,
        0x4f6b1e, 0x23303f, 0xa5e06b, 0xf7a8d8, 0x8fe3e0, 0xc9b6ff, 0x6b3f1d, 0x5c1a6b,
        0x0b4f6c, 0xffe94d, 0x9c4a00, 0x14532d, 0xb8c4d0, 0x111111};
    return RGB(colours[power - 1]);
}

argb tile_ink(int power)
{
    return colour_readable(tile_colour(power), DARK_DIGITS, WHITE);
}

static float tile_radius(struct rect tile)
{
    return tile.w * 0.085f;
}

static void draw_tile(struct scene *scene, struct rect tile, int power, float scale)
{
    struct canvas *canvas = scene->canvas;
    if (scale <= 0)
        return;
    argb colour = tile_colour(power);
    float edge = max_float(roundf(tile.w * 0.035f), 1);
    struct rect face = rect_at(tile.x, tile.y, tile.w, tile.h - edge);
    canvas_push_transform(canvas, scale == 1 ? transform_shift(0, 0)
                                             : transform_about(rect_centre(tile), scale, 0));
    draw_rounded(canvas, rect_at(tile.x, tile.y + edge, tile.w, face.h), tile_radius(tile),
                 colour_mix(colour, RGB(0x4a2c14), 0.26f));
    draw_rounded(canvas, face, tile_radius(tile), colour);

    struct phrase digits = phrase_format("%d", 1 << power);
    int length = (int)strlen(digits.text);
    struct rect room = rect_inset(face, tile.w * 0.075f);
    float size = tile.w * (length <= 2 ? 0.5f : 0.41f);
    if (length <= 6) {
        draw_centred(scene, digits.text, room, size, tile_ink(power));
    } else {
        /* Two lines keep the longest numbers readable. */
        room = rect_at(room.x, room.y + room.h * 0.14f, room.w, room.h * 0.36f);
        draw_centred(scene, phrase_format("%.*s", length / 2, digits.text).text, room,
                     tile.w * 0.27f, tile_ink(power));
        draw_centred(scene, digits.text + length / 2, rect_moved(room, 0, room.h), tile.w * 0.27f,
                     tile_ink(power));
    }
    canvas_pop(canvas);
}

static void draw_sliding(const struct tile_view *view, float t, struct scene *scene)
{
    for (int i = view->slide.trip_count - 1; i >= 0; i--) {
        struct tile_trip trip = view->slide.trips[i];
        struct rect tile = rect_lerp(tiles_cell(&view->layout, trip.from),
                                     tiles_cell(&view->layout, trip.to), ease_in(t));
        draw_tile(scene, rect_at(roundf(tile.x), roundf(tile.y), tile.w, tile.h), trip.power, 1);
    }
}

static void draw_landed(const struct tile_view *view, const struct tile_grid *grid,
                        struct scene *scene)
{
    msec landed = view->moved_at + SLIDE_TIME;
    for (int cell = 0; cell < grid->size * grid->size; cell++) {
        if (grid->cells[cell] && !(view->slide.merged >> cell & 1))
            draw_tile(scene, tiles_cell(&view->layout, cell), grid->cells[cell],
                      view->spawned >> cell & 1 ? ease_in(scene_effect(scene, landed, GROW_TIME))
                                                : 1);
    }
    for (uint64_t merged = view->slide.merged; merged; merged &= merged - 1) {
        int cell = __builtin_ctzll(merged);
        struct rect tile = tiles_cell(&view->layout, cell);
        float pop = cubic_bezier(0, 0.2f, 0, 1.5f, scene_effect(scene, landed, POP_TIME));
        /* The two that met stay until the new one has covered them. */
        if (pop < 1)
            draw_tile(scene, tile, grid->cells[cell] - 1, 1);
        draw_tile(scene, tile, grid->cells[cell], pop);
        if (grid->cells[cell] >= SPARKLING_POWER)
            draw_sparks(scene, rect_centre(tile), tile.w * 0.8f, tile_colour(grid->cells[cell]),
                        landed);
    }
}

static void draw_board(const struct tile_view *view, const struct tile_grid *grid,
                       struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    const struct tile_layout *layout = &view->layout;
    float radius = layout->gap + tile_radius(tiles_cell(layout, 0)) * 0.8f;
    draw_shadow(canvas, rect_moved(rect_inset(layout->board, 2), 0, layout->board.w * 0.012f),
                radius, layout->board.w * 0.02f, scene_shadow(scene));
    draw_rounded(canvas, layout->board, radius, BOARD_COLOUR);
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        draw_rounded(canvas, tiles_cell(layout, cell), tile_radius(tiles_cell(layout, cell)),
                     RGB(0xcdc1b4));

    /* Tiles that cannot move lean against the wall. */
    struct point way = direction_vector(view->blocked);
    float lean =
        roundf(bump(scene_effect(scene, view->blocked_at, BUMP_TIME)) * layout->gap * 0.7f);
    canvas_push_transform(canvas, transform_shift(way.x * lean, way.y * lean));
    float slid = scene_effect(scene, view->moved_at, SLIDE_TIME);
    if (slid < 1)
        draw_sliding(view, slid, scene);
    else
        draw_landed(view, grid, scene);
    canvas_pop(canvas);
}

/* The tile to make, for those who read nothing, above how far they have come. */
static void draw_goal(const struct tile_view *view, int target, struct scene *scene)
{
    struct rect panel = view->layout.goal;
    float width = panel.w;
    draw_rounded(scene->canvas, panel, width * 0.12f, RGB(0xe9dfcf));
    draw_centred(
        scene, scene_string(scene, "2048.target"),
        rect_at(panel.x + width * 0.1f, panel.y + width * 0.08f, width * 0.8f, width * 0.2f),
        width * 0.12f, RGB(0x655849));
    draw_tile(scene,
              rect_snapped(rect_at(panel.x + width * 0.16f, panel.y + width * 0.32f, width * 0.68f,
                                   width * 0.68f)),
              target, 1);
    struct rect bar = rect_snapped(
        rect_at(panel.x + width * 0.16f, panel.y + width * 1.11f, width * 0.68f, width * 0.08f));
    draw_rounded(scene->canvas, bar, bar.h, RGB(0xcdc1b4));
    bar.w = lerp(bar.h, bar.w, scene_tween(scene, &view->progress));
    draw_rounded(scene->canvas, bar, bar.h, tile_colour(target));
}

void tile_view_draw(const struct tile_view *view, const struct tile_grid *grid, int target,
                    struct scene *scene)
{
    draw_board(view, grid, scene);
    if (view->layout.goal.w > 0)
        draw_goal(view, target, scene);
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
        bool hinted = view->hinted_at != NEVER && way == view->hint;
        draw_key(
            scene, view->layout.arrows[way], (struct target_key){TARGET_ARROW, (int)way},
            (struct key_look){ICON_CHEVRON + way, .colour = hinted ? scene->colours->accent : 0});
    }
    if (view->hinted_at == NEVER)
        return;
    struct rect key = view->layout.arrows[view->hint];
    draw_pulse(scene, key, key_radius(key), view->hinted_at);

    /* The same arrow on the wall that the tiles should go to. */
    struct rect board = view->layout.board;
    struct point way = direction_vector(view->hint);
    float radius = board.w * 0.055f * ease_out_back(scene_progress(scene, view->hinted_at, 250));
    float reach = board.w / 2 -
                  radius * (0.7f + bump(fmodf(scene_effect(scene, view->hinted_at, 1400) * 2, 1)));
    struct point at =
        point_at(rect_centre(board).x + way.x * reach, rect_centre(board).y + way.y * reach);
    draw_circle(scene->canvas, at, radius * 1.12f, WHITE);
    draw_circle(scene->canvas, at, radius, scene->colours->accent);
    draw_icon(scene->canvas, ICON_CHEVRON + view->hint, at, radius * 1.3f,
              ink_on(scene, scene->colours->accent));
}

void tile_view_draw_icon(struct scene *scene, struct rect square)
{
    struct rect tile = rect_inset(square, square.w * 0.03f);
    draw_rounded(scene->canvas, tile, tile.w * 0.2f, RGB(0xe8703a));
    draw_centred(scene, "2", tile, tile.w * 0.68f, WHITE);
}
