#include "games/2048/view/shaped_tray.h"

#include "games/2048/look.h"
#include "games/2048/view/tile.h"

/* All that the picture depends on. It has no padding, since canvas_repeat hashes it. */
struct frame {
    uint64_t holes;
    struct point origin; /* where the lines between the cells begin */
    int size;
    float pitch, gap, width, thickness, radius;
    argb wood, floor, shadow, is_flat;
};

/* Where the outline turns. Clockwise, it has the board on its right. */
struct corner {
    struct point at;
    enum direction from, to;
};

/* -1 outside the board. */
static int neighbour(int size, uint64_t holes, int cell, enum direction side)
{
    int column = cell % size + (side == RIGHT) - (side == LEFT);
    int row = cell / size + (side == DOWN) - (side == UP);
    bool is_inside = column >= 0 && column < size && row >= 0 && row < size;
    return is_inside && !(holes >> (row * size + column) & 1) ? row * size + column : -1;
}

bool is_board_edge(int size, uint64_t holes, int cell, enum direction side)
{
    return !(holes >> cell & 1) && neighbour(size, holes, cell, side) < 0;
}

static enum direction turned(enum direction way, int quarters)
{
    return (enum direction)(((int)way + quarters) % DIRECTION_COUNT);
}

static struct point moved(struct point at, enum direction way, float distance)
{
    struct point step = direction_vector(way);
    return point_at(at.x + step.x * distance, at.y + step.y * distance);
}

/* `reach` is how far outside the cells the outline runs. */
static void trace_corner(struct path *path, const struct frame *frame, struct corner corner,
                         float reach, bool is_first)
{
    const float kappa = 0.55f; /* of a cubic that is a quarter circle */
    bool is_convex = corner.to == turned(corner.from, 1);
    float radius = is_convex ? frame->radius + reach
                             : max_float(frame->width * 1.7f + frame->gap - reach, frame->gap);
    float offset = reach - frame->gap / 2;
    struct point at =
        moved(moved(corner.at, turned(corner.from, 3), offset), turned(corner.to, 3), offset);
    struct point start = moved(at, corner.from, -radius);
    struct point end = moved(at, corner.to, radius);
    (is_first ? path_move : path_line)(path, start.x, start.y);
    path_cubic(path, point_lerp(start, at, kappa), point_lerp(end, at, kappa), end);
}

/* Follows the edge that is on `side` of `cell` until it comes round, and marks what it passed. */
static void trace_loop(struct path *path, const struct frame *frame, int cell, enum direction side,
                       float reach, float drop, uint64_t passed[DIRECTION_COUNT])
{
    bool is_first = true;
    while (!(passed[side] >> cell & 1)) {
        passed[side] |= (uint64_t)1 << cell;
        enum direction along = turned(side, 1);
        int row = cell / frame->size;
        struct point centre =
            point_at(frame->origin.x + frame->pitch * ((float)(cell % frame->size) + 0.5f),
                     frame->origin.y + frame->pitch * ((float)row + 0.5f) + drop);
        struct point end = moved(moved(centre, side, frame->pitch / 2), along, frame->pitch / 2);
        int ahead = neighbour(frame->size, frame->holes, cell, along);
        int beyond = ahead < 0 ? -1 : neighbour(frame->size, frame->holes, ahead, side);
        cell = beyond >= 0 ? beyond : ahead >= 0 ? ahead : cell;
        side = beyond >= 0 ? turned(side, 3) : ahead >= 0 ? side : along;
        if (turned(side, 1) != along) {
            trace_corner(path, frame, (struct corner){end, along, turned(side, 1)}, reach,
                         is_first);
            is_first = false;
        }
    }
    path_close(path);
}

static void fill_outline(struct canvas *canvas, const struct frame *frame, float reach, float drop,
                         argb colour)
{
    struct path *path = canvas_path(canvas);
    uint64_t passed[DIRECTION_COUNT] = {0};
    for (int cell = 0; cell < frame->size * frame->size; cell++)
        if (is_board_edge(frame->size, frame->holes, cell, UP) && !(passed[UP] >> cell & 1))
            trace_loop(path, frame, cell, UP, reach, drop, passed);
    draw_fill(canvas, colour);
}

static void draw_layers(struct canvas *canvas, const void *context)
{
    const struct frame *frame = context;
    float outer = frame->gap + frame->width;
    float bevel = ceilf(frame->width * 0.12f);
    float depth = ceilf(frame->gap * 0.4f);
    if (frame->is_flat) {
        fill_outline(canvas, frame, outer, 0, WHITE);
        fill_outline(canvas, frame, frame->gap, 0, BLACK);
        return;
    }
    fill_outline(canvas, frame, outer + bevel, frame->thickness * 1.7f, frame->shadow);
    fill_outline(canvas, frame, outer, frame->thickness, colour_deepened(frame->wood, 0.7f));
    fill_outline(canvas, frame, outer, 0, colour_mix(frame->wood, WHITE, 0.4f));
    fill_outline(canvas, frame, outer - bevel, bevel / 2, frame->wood);
    fill_outline(canvas, frame, frame->gap, 0, colour_mix(frame->floor, BLACK, 0.3f));
    fill_outline(canvas, frame, frame->gap - depth / 2, depth / 2, frame->floor);
}

void draw_shaped_frame(struct scene *scene, const struct tile_layout *layout, uint64_t holes)
{
    const struct tiles_look *look = tiles_look_of(scene->theme);
    struct rect first = tiles_cell(layout, 0);
    struct frame frame = {holes,
                          point_at(first.x - layout->gap / 2, first.y - layout->gap / 2),
                          layout->size,
                          layout->cell + layout->gap,
                          layout->gap,
                          layout->frame,
                          roundf(min_float(ceilf(layout->frame * 0.55f), scene->scale->gap * 0.8f)),
                          tile_radius(layout->cell) * 0.85f,
                          look->frame,
                          look->board,
                          colour_faded(scene_shadow(scene), 0.55f),
                          scene->high_contrast};
    canvas_repeat(scene->canvas, draw_layers, &frame, sizeof(frame));
}
