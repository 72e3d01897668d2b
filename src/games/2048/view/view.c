#include "games/2048/view/view.h"

#include "games/2048/view/burst.h"
#include "games/2048/view/tile.h"
#include "games/2048/view/tray.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { HINT_FADE = 150 };

static void end_hint(struct tile_view *view, msec now)
{
    view->hinted_at = NEVER;
    tween_to(&view->hint_light, 0, now, HINT_FADE, ease_out);
}

void tile_view_set(struct tile_view *view, const struct tile_grid *grid, uint64_t spawned, msec now)
{
    tile_animation_reset(&view->animation, grid, spawned, now);
    end_hint(view, now);
}

void tile_view_move(struct tile_view *view, const struct shown_move *move, msec now)
{
    tile_animation_add(&view->animation, move);
    end_hint(view, now);
}

void tile_view_hint(struct tile_view *view, enum direction direction, msec now)
{
    view->hint = direction;
    view->hinted_at = now;
    tween_to(&view->hint_light, 1, now, HINT_FADE, ease_out);
    tile_animation_nudge(&view->animation, direction, now);
}

msec tile_view_at_rest(const struct tile_view *view)
{
    return view->animation.moves[0].lands_at + GROW_TIME;
}

static struct tile tile_of(const struct tile_view *view, int power)
{
    return (struct tile){power, view->has_creatures, view->hides_numbers};
}

static void draw_piece(struct scene *scene, const struct tile_view *view, struct rect square,
                       uint8_t piece)
{
    if (piece_is_tile(piece)) {
        draw_tile(scene, square, tile_of(view, piece), 1);
        return;
    }
    const struct tile_twist *twist = &tile_twists[piece_twist(piece)];
    if (twist->holds_tile)
        draw_tile(scene, rect_snapped(rect_inset(square, roundf(square.w * (1 - HELD_TILE) / 2))),
                  tile_of(view, piece_power(piece)), 1);
    if (twist->paint)
        draw_image(scene->canvas,
                   scene_sprite(scene, twist->paint, 0, point_at(square.w, square.h), NULL), square,
                   1);
}

static void draw_posed(struct scene *scene, const struct tile_view *view, struct tile_pose pose)
{
    struct rect tile = tiles_square(&view->layout, pose.place);
    struct point centre = rect_centre(tile);
    struct transform stretch = {pose.stretch.x,
                                0,
                                0,
                                pose.stretch.y,
                                centre.x * (1 - pose.stretch.x),
                                centre.y * (1 - pose.stretch.y)};
    canvas_push_transform(scene->canvas,
                          pose.tilt == 0
                              ? stretch
                              : transform_compose(stretch, transform_about(centre, 1, pose.tilt)));
    draw_piece(scene, view, tile, pose.piece);
    canvas_pop(scene->canvas);
}

/* Those that the next slide can bring. */
static void prepare_tiles(const struct tile_view *view, const struct tile_pose *poses, int count,
                          struct scene *scene)
{
    uint64_t powers = 1 << 1 | 1 << 2;
    for (int i = 0; i < count; i++)
        if (piece_is_tile(poses[i].piece) && poses[i].piece < HIGHEST_POWER)
            powers |= UINT64_C(2) << poses[i].piece;
    for (; powers && count > 0; powers &= powers - 1)
        draw_tile(scene, tiles_square(&view->layout, poses[0].place),
                  tile_of(view, (uint8_t)__builtin_ctzll(powers)), 0);
}

/* A merged tile swells over its neighbours, and its burst comes out from under it. */
static void draw_tiles(const struct tile_view *view, struct scene *scene)
{
    const struct tile_animation *animation = &view->animation;
    struct tile_pose poses[MOST_CELLS];
    int count = tile_animation_poses(animation, scene, poses);
    prepare_tiles(view, poses, count, scene);
    for (int i = 0; i < count; i++)
        if (!poses[i].bursting)
            draw_posed(scene, view, poses[i]);
    for (int i = 0; i < animation->count; i++)
        draw_bursts(scene, &view->layout, &animation->moves[i]);
    for (int i = 0; i < count; i++)
        if (poses[i].bursting)
            draw_posed(scene, view, poses[i]);
    for (int i = 0; i < animation->count; i++)
        draw_twists_acts(scene, &view->layout, &animation->moves[i]);
    /* A board with a plaque shows no score. */
    for (int i = 0; i < animation->count && !view->hides_numbers && !view->plaque.goal; i++)
        draw_gain(scene, &view->layout, &animation->moves[i],
                  i > 0 ? animation->moves[i - 1].lands_at - SLIDE_TIME : NEVER);
}

const char *tile_arrow_label(enum direction way)
{
    static const char *const labels[] = {
        [LEFT] = "arrow.left", [UP] = "arrow.up", [RIGHT] = "arrow.right", [DOWN] = "arrow.down"};
    return labels[way];
}

struct control tile_view_arrow(const struct tile_view *view, enum direction way)
{
    return (struct control){{CONTROL_ARROW, (int)way},
                            direction_name(way),
                            ICON_CHEVRON + way,
                            tile_arrow_label(way),
                            .rect = view->layout.arrows[way],
                            .hides_label = true,
                            .repeats = true};
}

/* The hinted key has a bright halo, since the accent itself may be dark, or as pale as the rest. */
static void draw_arrow(const struct tile_view *view, enum direction way, float light,
                       struct scene *scene)
{
    struct control arrow = tile_view_arrow(view, way);
    struct rect key = arrow.rect;
    if (light > 0) {
        float halo = scene->scale->gap * 0.5f;
        draw_shadow(scene->canvas, rect_inset(key, -halo * 2), key_radius(key) + halo * 2,
                    halo * 2.5f, colour_faded(scene_highlight(scene), light));
        draw_rounded(scene->canvas, rect_inset(key, -halo), key_radius(key) + halo,
                     colour_faded(WHITE, light));
    }
    arrow.colour = colour_mix(scene->colours->paper, scene->colours->accent, light);
    draw_control(scene, &arrow);
}

void tile_view_draw(const struct tile_view *view, struct scene *scene)
{
    const struct tile_layout *layout = &view->layout;
    float light = scene_tween(scene, &view->hint_light);
    uint64_t holes = tiles_cells_of(&view->animation.moves[0].after, TILES_SHAPES);

    if (view->plaque.goal)
        draw_plaque(scene, &view->plaque, layout->plaque, tile_of(view, 0));
    draw_tray(scene, layout, holes, view->dealt_at);
    if (light > 0)
        draw_lit_wall(scene, layout, holes, view->hint, light);
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++)
        draw_arrow(view, way, way == view->hint ? light : 0, scene);
    if (view->hinted_at != NEVER)
        draw_pulse(scene, layout->arrows[view->hint], key_radius(layout->arrows[view->hint]),
                   view->hinted_at);
    draw_tiles(view, scene);
}
