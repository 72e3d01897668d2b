#include "games/2048/view/layout.h"

#include "games/2048/rules.h"
#include "games/companion_room.h"
#include "games/game.h"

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

/* The board stays in the middle for as long as the arrows fit next to it. Returns the arrows'
 * block. */
static struct rect arrange_beside(struct tile_layout *layout, struct rect area, struct point block,
                                  const struct ui_scale *scale)
{
    float side = layout->board.w;
    float spacing = 2 * scale->gap;
    struct point middle = rect_centre(area);
    middle.x = min_float(middle.x, rect_right(area) - block.x - spacing - side / 2);
    layout->board = rect_snapped(rect_around(middle, side, side));

    float left = rect_right(layout->board) + spacing;
    struct rect column =
        rect_at(left, layout->board.y,
                min_float(rect_right(area) - left, block.x + 1.5f * scale->key), side);
    layout->companion =
        rect_at(area.x, layout->board.y, layout->board.x - scale->gap - area.x, side);

    return rect_around(rect_centre(column), block.x, block.y);
}

/* The companion stands left of the arrows.  */
static struct rect arrange_below(struct tile_layout *layout, struct rect area, struct point block,
                                 const struct ui_scale *scale)
{
    float side = layout->board.w;
    float spare = area.h - side - block.y;

    float spacing = min_float(spare * 0.8f, scale->key);
    float top = roundf(area.y + (spare - spacing) / 2);

    layout->board = rect_at(roundf(rect_centre(area).x - side / 2), top, side, side);

    struct rect keys = rect_at(rect_centre(area).x - block.x / 2,
                               rect_bottom(layout->board) + spacing, block.x, block.y);
    struct rect flank = rect_at(area.x, rect_bottom(layout->board) + scale->gap,
                                keys.x - scale->gap - area.x, block.y + spacing - scale->gap);

    layout->companion =
        companion_room(area, rect_at(layout->board.x, top, side, rect_bottom(keys) - top), scale);
    if (companion_side(flank, scale) >= companion_side(layout->companion, scale))
        layout->companion = flank;
    return keys;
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
                                 .frame = ceilf(side * 0.027f),
                                 .gap = max_float(roundf(side * 0.078f / (float)size), 1)};
    float border = 2 * layout.frame + layout.gap;
    layout.cell = floorf((side - border) / (float)size - layout.gap);
    layout.board.w = (layout.cell + layout.gap) * (float)size + border;

    struct rect keys =
        (pad->beside ? arrange_beside : arrange_below)(&layout, area, pad_size(pad, scale), scale);
    struct point key = key_size(pad, scale);
    for (int way = 0; way < DIRECTION_COUNT; way++)
        layout.arrows[way] =
            rect_at(roundf(keys.x + pad->places[way].x * (key.x + scale->gap)),
                    roundf(keys.y + pad->places[way].y * (key.y + scale->gap)), key.x, key.y);
    return layout;
}

/* Above the arrows if they lie beside the board and leave room, and else above the board. */
struct tile_layout tiles_arrange_with_plaque(struct rect area, int size,
                                             const struct ui_scale *scale)
{
    struct tile_layout layout = tiles_arrange(area, size, scale);
    float left = layout.arrows[LEFT].x;
    float pad_height = rect_bottom(layout.arrows[DOWN]) - layout.arrows[UP].y;
    float spare = layout.board.h - pad_height;
    float height = floorf(min_float(spare - scale->gap, scale->key * 1.2f));
    if (left > rect_right(layout.board) && height >= scale->key * 0.75f) {
        float spacing = min_float(spare - height, scale->key * 0.5f);
        float top = roundf(layout.board.y + (spare - height - spacing) / 2);
        float shift = roundf(top + height + spacing - layout.arrows[UP].y);
        layout.plaque = rect_at(left, top, rect_right(layout.arrows[RIGHT]) - left, height);
        for (int way = 0; way < DIRECTION_COUNT; way++)
            layout.arrows[way].y += shift;
        return layout;
    }
    height = floorf(min_float(scale->key, area.h * 0.15f));
    float taken = height + ceilf(scale->gap);
    layout = tiles_arrange(rect_at(area.x, area.y + taken, area.w, area.h - taken), size, scale);
    float width = roundf(min_float(layout.board.w, height * 5.5f));
    layout.plaque = rect_at(roundf(rect_centre(layout.board).x - width / 2), layout.board.y - taken,
                            width, height);
    /* A companion above the board must make way. */
    if (rect_bottom(layout.companion) <= layout.board.y)
        layout.companion.h = max_float(layout.companion.h - taken, 0);
    return layout;
}

struct rect tiles_square(const struct tile_layout *layout, struct point place)
{
    float pitch = layout->cell + layout->gap;
    struct rect inside = rect_inset(layout->board, layout->frame + layout->gap);
    return rect_at(inside.x + roundf(pitch * place.x), inside.y + roundf(pitch * place.y),
                   layout->cell, layout->cell);
}

struct rect tiles_cell(const struct tile_layout *layout, int cell)
{
    return tiles_square(layout, tiles_place(cell, layout->size));
}
