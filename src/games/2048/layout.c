#include "games/2048/layout.h"

/* The goal's width as a share of the board's, and its height over its width. */
#define GOAL_WIDTH 0.46f
#define GOAL_SHAPE 1.32f

/* Each arrow's place in a block of keys, in order of enum direction. */
struct pad {
    int columns, rows;
    bool beside; /* the board, rather than below it */
    struct point places[DIRECTION_COUNT];
    float preference;
};

static const struct pad pads[] = {
    {3, 3, true, {{0, 1}, {1, 0}, {2, 1}, {1, 2}}, 1.13f},
    {3, 3, false, {{0, 1}, {1, 0}, {2, 1}, {1, 2}}, 1.13f},
    {3, 2, false, {{0, 1}, {1, 0}, {2, 1}, {1, 1}}, 1.12f},
    {2, 3, true, {{0, 1}, {0.5f, 0}, {1, 1}, {0.5f, 2}}, 1.1f},
    {4, 1, false, {{0, 0}, {1, 0}, {3, 0}, {2, 0}}, 1},
};

static struct point key_size(const struct pad *pad, const struct ui_scale *scale)
{
    return point_at(roundf(scale->key * (pad->beside ? 1.05f : 1.2f)), scale->key);
}

static struct point pad_size(const struct pad *pad, const struct ui_scale *scale)
{
    struct point key = key_size(pad, scale);
    return point_at((key.x + scale->gap) * (float)pad->columns - scale->gap,
                    (key.y + scale->gap) * (float)pad->rows - scale->gap);
}

static float board_side(struct rect area, const struct pad *pad, const struct ui_scale *scale)
{
    struct point block = pad_size(pad, scale);
    if (block.x > area.w || block.y > area.h)
        return 0;
    float spacing = 2 * scale->gap;
    return pad->beside ? min_float(area.w - block.x - spacing, area.h)
                       : min_float(area.w, area.h - block.y - spacing);
}

struct tile_layout tiles_arrange(struct rect area, int size, const struct ui_scale *scale)
{
    const struct pad *pad = &pads[COUNT(pads) - 1];
    for (int i = 0; i < COUNT(pads); i++)
        if (board_side(area, &pads[i], scale) * pads[i].preference >
            board_side(area, pad, scale) * pad->preference)
            pad = &pads[i];

    float side = max_float(board_side(area, pad, scale), 4.0f * (float)size);
    struct tile_layout layout = {.size = size,
                                 .gap = max_float(roundf(side * 0.092f / (float)size), 1)};
    layout.cell = floorf((side - layout.gap) / (float)size - layout.gap);
    side = (layout.cell + layout.gap) * (float)size + layout.gap;

    /* The board stays in the middle for as long as the arrows fit next to it. */
    struct point block = pad_size(pad, scale);
    struct point middle = rect_centre(area);
    struct point keys = middle;
    if (pad->beside) {
        middle.x = min_float(middle.x, rect_right(area) - block.x - 2 * scale->gap - side / 2);
        float spacing =
            min_float((rect_right(area) - middle.x - side / 2 - block.x) * 0.7f, scale->key);
        keys.x = middle.x + side / 2 + spacing + block.x / 2;
        struct point goal = point_at(2 * middle.x - keys.x, middle.y);
        float width = min_float(side * GOAL_WIDTH, block.x);
        if (goal.x - width / 2 >= area.x)
            layout.goal = rect_snapped(rect_around(goal, width, width * GOAL_SHAPE));
    } else {
        float spacing = min_float((area.h - side - block.y) * 0.8f, scale->key);
        middle.y -= (spacing + block.y) / 2;
        struct point goal = point_at(side * GOAL_WIDTH, side * GOAL_WIDTH * GOAL_SHAPE);
        if (goal.y + side + block.y + 3 * spacing <= area.h) {
            middle.y += (spacing + goal.y) / 2;
            layout.goal = rect_snapped(rect_around(
                point_at(middle.x, middle.y - side / 2 - spacing - goal.y / 2), goal.x, goal.y));
        }
        keys.y = middle.y + side / 2 + spacing + block.y / 2;
    }
    layout.board = rect_at(roundf(middle.x - side / 2), roundf(middle.y - side / 2), side, side);

    struct point key = key_size(pad, scale);
    for (int way = 0; way < DIRECTION_COUNT; way++)
        layout.arrows[way] = rect_at(
            roundf(keys.x - block.x / 2 + pad->places[way].x * (key.x + scale->gap)),
            roundf(keys.y - block.y / 2 + pad->places[way].y * (key.y + scale->gap)), key.x, key.y);
    return layout;
}

struct rect tiles_cell(const struct tile_layout *layout, int cell)
{
    float pitch = layout->cell + layout->gap;
    int row = cell / layout->size;
    return rect_at(layout->board.x + layout->gap + pitch * (float)(cell % layout->size),
                   layout->board.y + layout->gap + pitch * (float)row, layout->cell, layout->cell);
}
