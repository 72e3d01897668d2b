#include "games/memory/view/grid.h"

#include "games/memory/view/fact_panel.h"

#include <string.h>

#define MOST_OBLONG 1.25f
/* Of a card's pitch. */
#define GAP_SHARE 0.1f

/* One way to lay the cards out, with the rest either beside them or below. */
struct plan {
    bool beside, in_middle;
    int columns, rows;
    float reserved; /* the width or the height that the cards leave */
    struct point pitch;
    float merit;
};

struct space {
    struct rect area;
    struct grid_needs needs;
    const struct ui_scale *scale;
    float strip; /* the narrowest that holds bubbles */
};

struct point pattern_size(const struct pattern *pattern)
{
    struct point size = {0};
    for (int row = 0; row < PATTERN_ROWS && pattern->rows[row]; row++)
        size = point_at(max_float(size.x, (float)strlen(pattern->rows[row])), size.y + 1);
    return size;
}

int pattern_find(const struct pattern *pattern, char mark, struct point *places)
{
    int rows = (int)pattern_size(pattern).y;
    int count = 0;
    for (int row = 0; row < rows; row++) {
        int length = (int)strlen(pattern->rows[row]);
        for (int i = 0; i < length; i++)
            if (pattern->rows[row][i] == mark)
                places[count++] =
                    point_at((float)(2 * i + 1 - length) / 2, (float)(2 * row + 1 - rows) / 2);
    }
    return count;
}

/* Cards take the shape of the deck's photos, as far as they stay large enough to touch. */
static struct point pitch_of(const struct space *space, const struct plan *plan)
{
    float width = (space->area.w - (plan->beside ? plan->reserved : 0)) / (float)plan->columns;
    float height = (space->area.h - (plan->beside ? 0 : plan->reserved)) / (float)plan->rows;
    if (plan->in_middle) {
        width = min_float(width, space->needs.middle.w / (float)plan->columns);
        height = space->needs.middle.h / (float)plan->rows;
    }
    /* Oblong cards would stretch a pattern. */
    if (space->needs.pattern)
        width = height = min_float(width, height);
    enum photo_shape shape = space->needs.shape;
    float widest = shape == SHAPES_UPRIGHT ? max_float(height / MOST_OBLONG, SMALLEST_TARGET)
                                           : height * MOST_OBLONG;
    float tallest = shape == SHAPES_LYING ? max_float(width / MOST_OBLONG, SMALLEST_TARGET)
                                          : width * MOST_OBLONG;
    return point_at(max_float(floorf(min_float(width, widest)), 1),
                    max_float(floorf(min_float(height, tallest)), 1));
}

static int squarest_side(int count)
{
    int side = (int)sqrtf((float)count);
    while (count % side)
        side--;
    return side;
}

/* A compact block is easier to remember than a strip or a ragged one. */
static float tidiness(const struct space *space, int columns, int rows)
{
    int count = space->needs.cards;
    float tidy = 0.5f;
    if (count % columns == 0)
        tidy = min_int(columns, rows) == squarest_side(count) ? 1 : 0.64f;
    /* The header and the bar can leave an upright screen a square area, which suits either way. */
    bool upright = space->scale->screen.h > space->scale->screen.w;
    return columns != rows && (columns < rows) != upright ? tidy * 0.7f : tidy;
}

static float fact_extent(const struct space *space, bool beside)
{
    int length = space->needs.caption_length;
    return length == 0 ? 0
           : beside    ? fact_panel_width(length, space->area.h, space->scale)
                       : fact_panel_height(length, space->area.w, space->scale);
}

/* The scene gets a strip at least, and more only from cards that stay large. Nothing is taken from
 * cards that would be too small to touch. */
static struct plan plan_for(const struct space *space, bool beside, bool in_middle, int columns)
{
    const struct ui_scale *scale = space->scale;
    struct plan plan = {beside, in_middle, columns, .rows = divide_up(space->needs.cards, columns)};
    float extent = beside ? space->area.w : space->area.h;
    float across = (float)(beside ? plan.columns : plan.rows);
    float fact = fact_extent(space, beside);
    float least = max_float(fact, space->strip) + scale->gap;
    /* Cards in the middle leave as much on the other side. */
    least *= in_middle ? 2 : 1;
    float wanted =
        beside ? max_float(fact, 155 * scale->unit) + 155 * scale->unit : fact + 150 * scale->unit;
    float clear_of_fact = beside ? least : fact + 1.5f * space->strip + 2 * scale->gap;
    float fair = max_float(15 * scale->millimetre, 90 * scale->unit);
    float large = max_float(fair, 140 * scale->unit);
    float most = max_float(extent - across * SMALLEST_TARGET, 0);

    plan.reserved = min_float(least, most);
    struct point pitch = pitch_of(space, &plan);
    bool touchable = min_float(pitch.x, pitch.y) >= SMALLEST_TARGET;

    plan.reserved = max_float(plan.reserved, min_float(clear_of_fact, extent - across * fair));
    plan.reserved = max_float(plan.reserved, min_float(wanted, extent - across * large));
    plan.pitch = pitch_of(space, &plan);
    plan.merit = plan.pitch.x * plan.pitch.y * tidiness(space, plan.columns, plan.rows) *
                 (touchable ? 1 : 0.01f) * (most < fact ? 0.1f + 0.3f * most / fact : 1);
    return plan;
}

/* Each of these two returns the part that it takes off `rect`, with a gap between. */
static struct rect take_top(struct rect *rect, float height, float gap)
{
    struct rect part = rect_at(rect->x, rect->y, rect->w, floorf(min_float(height, rect->h)));
    float taken = min_float(part.h + gap, rect->h);
    *rect = rect_at(rect->x, rect->y + taken, rect->w, rect->h - taken);
    return part;
}

static struct rect take_left(struct rect *rect, float width, float gap)
{
    struct rect part = rect_at(rect->x, rect->y, floorf(min_float(width, rect->w)), rect->h);
    float taken = min_float(part.w + gap, rect->w);
    *rect = rect_at(rect->x + taken, rect->y, rect->w - taken, rect->h);
    return part;
}

static void share_tray(struct card_grid *grid, struct rect room, const struct space *space)
{
    float gap = space->scale->gap;
    if (space->needs.players == 1) {
        grid->trays[0] = room;
        return;
    }
    grid->trays[0] = room.w > room.h ? take_left(&room, (room.w - gap) / 2, gap)
                                     : take_top(&room, (room.h - gap) / 2, gap);
    grid->trays[1] = room;
}

/* Bubbles on the left, and the fact above the companion on the right. */
static void arrange_beside(struct card_grid *grid, const struct space *space)
{
    const struct ui_scale *scale = space->scale;
    struct rect right = space->area;
    float spare = right.w - grid->block.w;
    float fact = fact_extent(space, true);
    float left_width = min_float(spare / 2, spare - fact - scale->gap) - scale->gap;
    bool has_left = left_width >= space->strip;
    struct rect left = has_left ? take_left(&right, left_width, scale->gap) : (struct rect){0};
    grid->block = take_left(&right, grid->block.w, scale->gap);
    struct rect whole = right;
    if (fact > 0)
        grid->fact = take_top(
            &right, fact_panel_height(space->needs.caption_length, right.w, scale), scale->gap);
    if (!has_left) {
        share_tray(grid, right.h > whole.h * 0.4f ? right : whole, space);
    } else if (space->needs.players == 1 || right.h < whole.h * 0.5f) {
        share_tray(grid, left, space);
        grid->companion = right;
    } else {
        float companion = 175 * scale->unit;
        bool has_both = right.h > 2.4f * companion && right.w > companion * 0.7f;
        grid->trays[1] = take_top(&right, right.h - (has_both ? companion : 0), scale->gap);
        grid->trays[0] = rect_at(left.x, grid->trays[1].y, left.w, grid->trays[1].h);
        grid->companion = right;
    }
}

/* The fact under the cards, and then the bubbles with the companion on their right. */
static void arrange_below(struct card_grid *grid, const struct space *space)
{
    const struct ui_scale *scale = space->scale;
    struct rect rest = space->area;
    float fact = fact_extent(space, false);
    float unused = rest.h - grid->block.h - fact - 300 * scale->unit;
    take_top(&rest, max_float(unused / 2, 0), 0);
    grid->block = take_top(&rest, grid->block.h, scale->gap);
    struct rect whole = rest;
    if (fact > 0)
        grid->fact = take_top(&rest, fact, scale->gap / 2);
    if (rest.h < space->strip)
        rest = whole;
    bool has_companion = rest.h >= 120 * scale->text_unit;
    float companion = has_companion ? min_float(rest.h * 1.4f, rest.w * 0.34f) : 0;
    share_tray(grid, take_left(&rest, rest.w - companion, 0), space);
    grid->companion = rest;
}

static int place_marks(const struct card_grid *grid, const struct pattern *pattern, char mark,
                       struct point pitch, struct rect *rects)
{
    struct point places[MOST_CARDS];
    struct point middle = rect_centre(grid->block);
    int count = pattern_find(pattern, mark, places);
    for (int i = 0; i < count; i++)
        rects[i] =
            rect_inset(rect_at(floorf(middle.x + (places[i].x - 0.5f) * pitch.x),
                               floorf(middle.y + (places[i].y - 0.5f) * pitch.y), pitch.x, pitch.y),
                       grid->gap / 2);
    return count;
}

static struct card_grid arrange(struct rect area, struct grid_needs needs,
                                const struct ui_scale *scale)
{
    struct point cells = needs.pattern ? pattern_size(needs.pattern) : point_at(1, 1);
    int fewest_columns = (int)cells.x;
    int most_columns = needs.pattern ? fewest_columns : needs.cards;
    needs.cards = needs.pattern ? (int)(cells.x * cells.y) : needs.cards;
    const struct space space = {area, needs, scale,
                                .strip = (needs.players == 1 ? 54.0f : 76) * scale->text_unit};
    struct plan best = plan_for(&space, true, false, fewest_columns);
    for (int columns = fewest_columns; columns <= most_columns; columns++) {
        const struct plan plans[] = {plan_for(&space, false, false, columns),
                                     plan_for(&space, true, false, columns),
                                     plan_for(&space, true, true, columns)};
        for (int i = 0; i < COUNT(plans); i++)
            best = plans[i].merit > best.merit ? plans[i] : best;
    }
    struct point pitch = best.pitch;
    struct point size = point_at(pitch.x * (float)best.columns, pitch.y * (float)best.rows);
    struct card_grid grid = {
        .gap = 2 * max_float(roundf(min_float(pitch.x, pitch.y) * GAP_SHARE / 2), 1),
        .block = rect_at(0, 0, size.x, size.y)};
    if (best.beside)
        arrange_beside(&grid, &space);
    else
        arrange_below(&grid, &space);
    struct rect block =
        rect_around(rect_centre(best.in_middle ? needs.middle : grid.block), size.x, size.y);
    grid.block = rect_at(floorf(block.x), floorf(block.y), size.x, size.y);

    if (needs.pattern) {
        place_marks(&grid, needs.pattern, 'X', pitch, grid.cards);
        grid.jewel_count = place_marks(&grid, needs.pattern, 'o', pitch, grid.jewels);
        return grid;
    }
    for (int i = 0; i < needs.cards; i++) {
        int row = i / best.columns;
        int missing = max_int((row + 1) * best.columns - needs.cards, 0);
        float x = roundf(pitch.x * ((float)(i % best.columns) + (float)missing / 2));
        grid.cards[i] = rect_inset(
            rect_at(grid.block.x + x, grid.block.y + pitch.y * (float)row, pitch.x, pitch.y),
            grid.gap / 2);
    }
    return grid;
}

bool grid_can_touch(const struct card_grid *grid, const struct ui_scale *scale)
{
    return ui_scale_can_touch(scale, rect_inset(grid->cards[0], -grid->gap / 2));
}

struct card_grid grid_arrange(struct rect area, struct grid_needs needs,
                              const struct ui_scale *scale)
{
    if (!needs.pattern)
        return arrange(area, needs, scale);
    /* The mat under a pattern reaches beyond its cards. */
    area = rect_inset(area, roundf(10 * scale->unit));
    if (needs.middle.w > 0)
        needs.middle = rect_inset(needs.middle, roundf(10 * scale->unit));
    struct card_grid grid = arrange(area, needs, scale);
    bool has_count = pattern_find(needs.pattern, 'X', (struct point[MOST_CARDS]){0}) == needs.cards;
    needs.pattern = NULL;
    return has_count && grid_can_touch(&grid, scale) ? grid : arrange(area, needs, scale);
}

int grid_row_of(const struct card_grid *grid, int card)
{
    return round_int((grid->cards[card].y - grid->cards[0].y) /
                     max_float(grid->cards[0].h + grid->gap, 1));
}

float grid_distance(const struct card_grid *grid, int a, int b)
{
    struct rect one = grid->cards[a];
    return hypotf((one.x - grid->cards[b].x) / max_float(one.w + grid->gap, 1),
                  (one.y - grid->cards[b].y) / max_float(one.h + grid->gap, 1));
}
