#include "games/2048/view/tray.h"

#include "games/2048/look.h"
#include "games/2048/rules.h"
#include "games/2048/view/shaped_tray.h"
#include "games/2048/view/tile.h"

enum { RIPPLE_DELAY = 200, RIPPLE_TIME = 380, RIPPLE_STEP = 130 };

/* A stretch of one wall. `along` and `across` place its middle, from -0.5 to 0.5 of the wall. */
static struct rect on_wall(const struct tile_layout *layout, enum direction wall, float along,
                           float across, struct point size)
{
    struct point out = direction_vector(wall);
    struct point centre = rect_centre(layout->board);
    float reach = (layout->board.w - layout->frame) / 2 + across * layout->frame;
    along *= layout->board.w;
    centre = point_at(centre.x + out.x * reach - out.y * along,
                      centre.y + out.y * reach + out.x * along);
    return out.x == 0 ? rect_around(centre, size.x, size.y) : rect_around(centre, size.y, size.x);
}

static void draw_grain(struct scene *scene, const struct tile_layout *layout, argb colour)
{
    static const struct {
        float along, across, length;
    } streaks[] = {{-0.27f, 0.14f, 0.26f}, {-0.08f, -0.17f, 0.3f}, {0.24f, 0.08f, 0.33f}};
    float width = layout->frame * 0.11f;
    for (enum direction wall = LEFT; wall < DIRECTION_COUNT && width >= 1; wall++)
        for (int i = 0; i < COUNT(streaks); i++)
            draw_rounded(scene->canvas,
                         on_wall(layout, wall, streaks[i].along, streaks[i].across,
                                 point_at(streaks[i].length * layout->board.w, width)),
                         width, colour);
}

/* The far side of a hollow is in shadow, and its near edge catches the light. */
static void draw_hollow(struct canvas *canvas, struct rect rect, float radius, float depth,
                        argb floor, argb edge)
{
    draw_rounded(canvas, rect_moved(rect, 0, ceilf(depth * 0.3f)), radius, edge);
    draw_rounded(canvas, rect, radius, colour_mix(floor, BLACK, 0.3f));
    draw_rounded(canvas, rect_at(rect.x, rect.y + depth, rect.w, rect.h - depth), radius, floor);
}

static void draw_square_frame(struct scene *scene, const struct tile_layout *layout)
{
    struct canvas *canvas = scene->canvas;
    const struct tiles_look *look = tiles_look_of(scene->theme);
    struct rect board = layout->board;
    float frame = layout->frame;
    float inner_radius = tile_radius(layout->cell) + layout->gap * 0.6f;
    float radius = inner_radius + frame * 0.8f;
    float thickness = min_float(ceilf(frame * 0.55f), scene->scale->gap * 0.8f);
    float bevel = ceilf(frame * 0.12f);
    argb side = colour_deepened(look->frame, 0.7f);
    argb lit = colour_mix(look->frame, WHITE, 0.45f);

    if (scene->high_contrast) {
        draw_rounded(canvas, board, radius, WHITE);
        draw_rounded(canvas, rect_inset(board, frame), inner_radius, BLACK);
        return;
    }
    draw_shadow(canvas, rect_moved(rect_inset(board, bevel), 0, thickness * 1.7f), radius, frame,
                scene_shadow(scene));
    draw_rounded(canvas, rect_moved(board, 0, roundf(thickness)), radius, side);
    draw_rounded_gradient(canvas, board, radius, lit, look->frame);
    draw_rounded_gradient(canvas, rect_inset(board, bevel), radius - bevel, look->frame,
                          colour_mix(look->frame, side, 0.3f));
    draw_grain(scene, layout, colour_faded(side, 0.3f));
    draw_hollow(canvas, rect_inset(board, frame), inner_radius, ceilf(layout->gap * 0.4f),
                look->board, lit);
}

/* A flash runs out from the middle of the board, and shows its shape. */
static void draw_ripple(struct scene *scene, const struct tile_layout *layout, int cell,
                        msec dealt_at)
{
    float middle = (float)(layout->size - 1) / 2;
    float distance = point_distance(tiles_place(cell, layout->size), point_at(middle, middle));
    float t =
        scene_effect(scene, dealt_at + RIPPLE_DELAY + (msec)(distance * RIPPLE_STEP), RIPPLE_TIME);
    if (t > 0 && t < 1)
        draw_rounded(scene->canvas,
                     rect_inset(tiles_cell(layout, cell), layout->cell * 0.3f * (1 - ease_out(t))),
                     tile_radius(layout->cell),
                     colour_faded(colour_mix(scene->colours->gold, WHITE, 0.7f), 0.7f * bump(t)));
}

/* It is no sprite: one so large would crowd out the tiles', and flat shapes paint faster. */
void draw_tray(struct scene *scene, const struct tile_layout *layout, uint64_t holes, msec dealt_at)
{
    struct canvas *canvas = scene->canvas;
    const struct tiles_look *look = tiles_look_of(scene->theme);
    argb floor = colour_mix(look->board, BLACK, 0.24f);
    argb edge = colour_mix(look->board, look->frame, 0.25f);
    float radius = tile_radius(layout->cell);
    if (holes)
        draw_shaped_frame(scene, layout, holes);
    else
        draw_square_frame(scene, layout);
    for (int cell = 0; cell < layout->size * layout->size; cell++) {
        struct rect square = tiles_cell(layout, cell);
        if (holes >> cell & 1)
            continue;
        if (scene->high_contrast) {
            draw_rounded(canvas, square, radius, colour_mix(BLACK, WHITE, 0.6f));
            draw_rounded(canvas, rect_inset(square, ceilf(square.w * 0.02f)), radius * 0.9f, BLACK);
        } else {
            draw_hollow(canvas, square, radius, ceilf(layout->cell * 0.05f), floor, edge);
        }
        if (holes)
            draw_ripple(scene, layout, cell, dealt_at);
    }
}

static void draw_lit_bar(struct scene *scene, struct rect bar, float frame)
{
    argb bright = scene_highlight(scene);
    draw_shadow(scene->canvas, rect_inset(bar, -frame * 0.45f), frame, frame * 0.9f, bright);
    draw_rounded(scene->canvas, bar, frame, colour_mix(bright, WHITE, 0.55f));
}

/* It reaches from the cells to a little beyond the tray. */
static void draw_wall_arrow(struct scene *scene, const struct tile_layout *layout,
                            enum direction wall, float along)
{
    struct canvas *canvas = scene->canvas;
    argb bright = scene_highlight(scene);
    float outside = scene->scale->gap;
    float size = (layout->gap + layout->frame + outside) * 1.3f;
    struct point centre = rect_centre(on_wall(
        layout, wall, along, (outside - layout->gap) / 2 / layout->frame, (struct point){0}));
    canvas_push_transform(canvas, transform_place(centre, size, PI / 2 * (float)wall));
    const struct point corners[] = {{-0.24f, 0}, {0.2f, -0.42f}, {0.2f, 0.42f}};
    path_polygon(canvas_path(canvas), corners, COUNT(corners));
    draw_stroke(canvas, 0.3f, colour_set_off(colour_deepened(scene->colours->accent, 1), bright));
    draw_stroke(canvas, 0.14f, bright);
    draw_fill(canvas, bright);
    canvas_pop(canvas);
}

void draw_lit_wall(struct scene *scene, const struct tile_layout *layout, uint64_t holes,
                   enum direction wall, float light)
{
    float frame = layout->frame;
    canvas_push_opacity(scene->canvas, light);
    if (!holes) {
        draw_lit_bar(scene, on_wall(layout, wall, 0, 0, point_at(layout->board.w * 0.86f, frame)),
                     frame);
        for (int i = -1; i <= 1; i++)
            draw_wall_arrow(scene, layout, wall, 0.25f * (float)i);
    }
    for (int cell = 0; holes && cell < layout->size * layout->size; cell++) {
        if (!is_board_edge(layout->size, holes, cell, wall))
            continue;
        /* As if the cell were a board of its own. */
        struct tile_layout own = *layout;
        own.board = rect_inset(tiles_cell(layout, cell), -layout->gap - frame);
        draw_lit_bar(scene, on_wall(&own, wall, 0, 0, point_at(layout->cell * 0.75f, frame)),
                     frame);
        draw_wall_arrow(scene, &own, wall, 0);
    }
    canvas_pop(scene->canvas);
}
