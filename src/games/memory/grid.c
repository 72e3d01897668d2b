#include "games/memory/grid.h"

#define MOST_OBLONG 1.3f
/* Of a card's pitch. */
#define GAP_SHARE 0.1f

/* Cards take the shape of the deck's photos, as far as they stay large enough to touch. */
static struct point pitch_in(struct rect area, enum photo_shape shape, int columns, int rows)
{
    float width = area.w / (float)columns;
    float height = area.h / (float)rows;
    float widest = shape == SHAPES_UPRIGHT ? max_float(height / MOST_OBLONG, SMALLEST_TARGET)
                                           : height * MOST_OBLONG;
    float tallest = shape == SHAPES_LYING ? max_float(width / MOST_OBLONG, SMALLEST_TARGET)
                                          : width * MOST_OBLONG;
    return point_at(floorf(min_float(width, widest)), floorf(min_float(height, tallest)));
}

static int squarest_side(int count)
{
    int side = (int)sqrtf((float)count);
    while (count % side)
        side--;
    return side;
}

/* Large cards count most, but a compact block is easier to remember than a strip or a ragged one.
 */
static float merit(struct rect area, enum photo_shape shape, bool upright, int count, int columns)
{
    int rows = divide_up(count, columns);
    struct point pitch = pitch_in(area, shape, columns, rows);
    float tidiness = 0.5f;
    if (count % columns == 0)
        tidiness = min_int(columns, rows) == squarest_side(count) ? 1 : 0.64f;
    /* The header and the bar can leave an upright screen a square area, which suits either way. */
    if (columns != rows && (columns < rows) != upright)
        tidiness *= 0.8f;
    bool touchable = min_float(pitch.x, pitch.y) >= SMALLEST_TARGET;
    return pitch.x * pitch.y * tidiness * (touchable ? 1 : 0.01f);
}

static float slot_side(struct rect room, int slots, int columns)
{
    return min_float(room.w / ((float)columns + 0.3f),
                     room.h / ((float)divide_up(slots, columns) + 0.3f));
}

static void place_trays(struct card_grid *grid, const struct rect rooms[2], const int slots[2],
                        float largest, float smallest)
{
    int most = max_int(slots[0], slots[1]);
    int best = 0;
    float best_merit = 0;
    for (int columns = 1; columns <= most; columns++) {
        int rows = divide_up(most, columns);
        float side = min_float(slot_side(rooms[0], most, columns), largest);
        /* Among equals, fewer empty places, and then the shape that lies along the room. */
        float merit = side * (1 - 0.04f * (float)(columns * rows - most)) -
                      0.01f * (float)(rooms[0].w > rooms[0].h ? rows : columns);
        if (side >= smallest && merit > best_merit) {
            best_merit = merit;
            best = columns;
            grid->slot = floorf(side);
        }
    }
    for (int i = 0; i < 2 && best > 0; i++) {
        struct rect rect = rect_around(rect_centre(rooms[i]), grid->slot * ((float)best + 0.3f),
                                       grid->slot * ((float)divide_up(most, best) + 0.3f));
        grid->trays[i] = (struct tray){rect_snapped(rect), best, slots[i]};
    }
}

struct card_grid grid_arrange(struct rect area, enum photo_shape shape, int count,
                              const int tray_slots[2], const struct ui_scale *scale)
{
    struct card_grid grid = {.columns = 1, .area = area};
    bool upright = scale->screen.h > scale->screen.w;
    for (int columns = 2; columns <= count; columns++)
        if (merit(area, shape, upright, count, columns) >
            merit(area, shape, upright, count, grid.columns))
            grid.columns = columns;
    grid.rows = divide_up(count, grid.columns);

    struct point pitch = pitch_in(area, shape, grid.columns, grid.rows);
    grid.gap = 2 * max_float(roundf(min_float(pitch.x, pitch.y) * GAP_SHARE / 2), 1);
    struct rect block = rect_snapped(
        rect_around(rect_centre(area), pitch.x * (float)grid.columns, pitch.y * (float)grid.rows));

    float spacing = scale->gap * 1.5f;
    float beside = block.x - area.x - spacing;
    float below = area.h - block.h - spacing;
    float largest = min_float(pitch.x, pitch.y) * 0.62f;
    float smallest = max_float(30 * scale->unit, 20);
    if (beside > below) {
        const struct rect rooms[] = {{area.x, area.y, beside, area.h},
                                     {rect_right(area) - beside, area.y, beside, area.h}};
        place_trays(&grid, rooms, tray_slots, largest, smallest);
    } else {
        float half = (area.w - spacing) / 2;
        const struct rect rooms[] = {{area.x, area.y, half, below},
                                     {area.x + half + spacing, area.y, half, below}};
        place_trays(&grid, rooms, tray_slots, largest, smallest);
        if (grid.trays[0].slots > 0)
            block.y -= roundf((grid.trays[0].rect.h + spacing) / 2);
        for (int i = 0; i < 2; i++)
            grid.trays[i].rect.y = roundf(rect_bottom(block) + spacing);
    }

    for (int i = 0; i < count; i++) {
        int row = i / grid.columns;
        int missing = max_int((row + 1) * grid.columns - count, 0);
        float x = block.x + roundf(pitch.x * ((float)(i % grid.columns) + (float)missing / 2));
        grid.cards[i] =
            rect_inset(rect_at(x, block.y + pitch.y * (float)row, pitch.x, pitch.y), grid.gap / 2);
    }
    return grid;
}

struct rect grid_slot(const struct card_grid *grid, int tray, int slot)
{
    const struct tray *holder = &grid->trays[tray];
    if (slot >= holder->slots)
        return rect_around(point_at(rect_right(grid->area) - grid->cards[0].w / 2, grid->area.y),
                           grid->cards[0].w / 4, grid->cards[0].h / 4);
    int row = slot / holder->columns;
    int missing = max_int((row + 1) * holder->columns - holder->slots, 0);
    float column = (float)(slot % holder->columns) + (float)missing / 2;
    struct rect place =
        rect_at(roundf(holder->rect.x + grid->slot * (column + 0.15f)),
                roundf(holder->rect.y + grid->slot * ((float)row + 0.15f)), grid->slot, grid->slot);
    return rect_inset(place, roundf(grid->slot * 0.06f));
}
