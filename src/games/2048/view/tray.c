#include "games/2048/view/tray.h"

#include "games/2048/look.h"
#include "games/2048/view/tile.h"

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

/* It is no sprite: one so large would crowd out the tiles', and flat shapes paint faster. */
void draw_tray(struct scene *scene, const struct tile_layout *layout)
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

    draw_shadow(canvas, rect_moved(rect_inset(board, bevel), 0, thickness * 1.7f), radius, frame,
                scene_shadow(scene));
    draw_rounded(canvas, rect_moved(board, 0, roundf(thickness)), radius, side);
    draw_rounded_gradient(canvas, board, radius, lit, look->frame);
    draw_rounded_gradient(canvas, rect_inset(board, bevel), radius - bevel, look->frame,
                          colour_mix(look->frame, side, 0.3f));
    draw_grain(scene, layout, colour_faded(side, 0.3f));
    draw_hollow(canvas, rect_inset(board, frame), inner_radius, ceilf(layout->gap * 0.4f),
                look->board, lit);

    argb floor = colour_mix(look->board, BLACK, 0.24f);
    argb edge = colour_mix(look->board, look->frame, 0.25f);
    for (int cell = 0; cell < layout->size * layout->size; cell++)
        draw_hollow(canvas, tiles_cell(layout, cell), tile_radius(layout->cell),
                    ceilf(layout->cell * 0.05f), floor, edge);
}

void draw_lit_wall(struct scene *scene, const struct tile_layout *layout, enum direction wall,
                   float light)
{
    struct canvas *canvas = scene->canvas;
    argb bright = scene_highlight(scene);
    float frame = layout->frame;
    struct rect bar = on_wall(layout, wall, 0, 0, point_at(layout->board.w * 0.86f, frame));
    canvas_push_opacity(canvas, light);
    draw_shadow(canvas, rect_inset(bar, -frame * 0.45f), frame, frame * 0.9f, bright);
    draw_rounded(canvas, bar, frame, colour_mix(bright, WHITE, 0.55f));

    /* The arrows reach from the cells to a little beyond the tray. */
    float outside = scene->scale->gap;
    float size = (layout->gap + frame + outside) * 1.3f;
    for (int i = -1; i <= 1; i++) {
        struct point centre =
            rect_centre(on_wall(layout, wall, 0.25f * (float)i, (outside - layout->gap) / 2 / frame,
                                (struct point){0}));
        canvas_push_transform(canvas, transform_place(centre, size, PI / 2 * (float)wall));
        const struct point corners[] = {{-0.24f, 0}, {0.2f, -0.42f}, {0.2f, 0.42f}};
        path_polygon(canvas_path(canvas), corners, COUNT(corners));
        draw_stroke(canvas, 0.3f,
                    colour_set_off(colour_deepened(scene->colours->accent, 1), bright));
        draw_stroke(canvas, 0.14f, bright);
        draw_fill(canvas, bright);
        canvas_pop(canvas);
    }
    canvas_pop(canvas);
}
