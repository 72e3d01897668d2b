#include "ui/dialog/dialog.h"

#include <assert.h>

/* In the dialog's units. */
enum { PADDING = 28, RIBBON = 76, STARS = 112, EMBLEM = 112, HERO = 190, BUTTON = 104 };
enum { SPACING = 14, SHELF = 62, SMALLEST_HERO = 130, PICTURED_BUTTON = 168 };
enum { ASIDE_WIDTH = 300, ASIDE_HEIGHT = 380, ROOMY_CARD = 620, WIDEST_ROW = 620 };
enum { WIDEST_BUTTON = 150, NARROWEST_BUTTON = 88, NARROWEST_CARD = 440, MAIN_BUTTON = 290 };
enum { NAME_WIDTH = 210, NAME_HEIGHT = 92, TILE_WIDTH = 170, TILE_HEIGHT = 160 };

/* Of a tile's ideal size. */
#define LARGE_ENOUGH 0.85f
/* As a scale's unit. */
#define SMALL_SCREEN 0.6f

/* The buttons' places, with their sizes in pixels. */
struct grid {
    int columns, rows;
    float width, height, gap;
    float extra; /* for the main button */
};

static struct grid grid_of(int count, int columns, float gap)
{
    int rows = divide_up(count, columns);
    return (struct grid){divide_up(count, rows), rows, .gap = gap};
}

static float share_of(float room, int count, float gap)
{
    return (room + gap) / (float)count - gap;
}

static struct grid grid_for_keys(const struct dialog *dialog, const struct control *keys, int count,
                                 float room)
{
    float unit = dialog->unit;
    int fitting = (int)((room + SPACING * unit) / ((NARROWEST_BUTTON + SPACING) * unit));
    struct grid grid = grid_of(count, max_int(fitting, 1), SPACING * unit);
    grid.width = min_float(share_of(room, grid.columns, grid.gap), WIDEST_BUTTON * unit);
    grid.height =
        (keys->icon == ICON_PICTURE && dialog->is_choice && grid.rows == 1 ? PICTURED_BUTTON
                                                                           : BUTTON) *
        unit;
    if (dialog->is_choice || grid.rows > 1)
        return grid;
    /* The others give way, so that the main one is always the largest. */
    grid.width = clamp_float(share_of(min_float(room, WIDEST_ROW * unit), count + 1, grid.gap),
                             min_float(NARROWEST_BUTTON * unit, grid.width), grid.width);
    float spare =
        min_float(room, WIDEST_ROW * unit) - (grid.width + grid.gap) * (float)count + grid.gap;
    grid.extra = clamp_float(spare, 0, MAIN_BUTTON * unit - grid.width);
    return grid;
}

/* The one with the largest keys. Of several, tiles take the one with fewest rows, and
 * names the one that is nearest to a square. */
static struct grid largest_grid(const struct dialog *dialog, int count, struct point room)
{
    float unit = dialog->unit;
    struct point ideal =
        dialog->has_tiles ? point_at(TILE_WIDTH, TILE_HEIGHT) : point_at(NAME_WIDTH, NAME_HEIGHT);
    struct grid best = {.columns = 1};
    float best_size = -INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        struct grid grid = grid_of(count, columns, SPACING * unit * (dialog->has_tiles ? 1 : 0.7f));
        grid.width = min_float(share_of(room.x, grid.columns, grid.gap), ideal.x * unit);
        grid.height = min_float(share_of(room.y, grid.rows, grid.gap), ideal.y * unit);
        float size = min_float(grid.width / ideal.x, grid.height / ideal.y);
        size = dialog->has_tiles ? min_float(size, LARGE_ENOUGH * unit) : size;
        if (size > best_size ||
            (size == best_size && (dialog->has_tiles || grid.columns <= grid.rows))) {
            best = grid;
            best_size = size;
        }
    }
    return best;
}

static float row_width(struct grid grid, int count)
{
    return (grid.width + grid.gap) * (float)count - grid.gap + grid.extra;
}

static void place_keys(struct control *keys, int count, struct grid grid, struct rect card,
                       float top, bool mirrored)
{
    float x = 0;
    for (int i = 0; i < count; i++) {
        int row = i / grid.columns;
        int in_row = min_int(count - row * grid.columns, grid.columns);
        if (i % grid.columns == 0)
            x = rect_centre(card).x - row_width(grid, in_row) / 2;
        struct rect rect = rect_at(x, top + (float)row * (grid.height + grid.gap),
                                   grid.width + (keys[i].lit ? grid.extra : 0), grid.height);
        keys[i].rect = rect_snapped(mirrored ? rect_mirrored(rect, card) : rect);
        x += rect.w + grid.gap;
    }
}

/* Takes the aside's room out of `screen`, and returns it; empty if the card cannot spare it. */
static struct rect take_aside(struct rect *screen, enum aside wanted, float unit)
{
    bool beside = screen->w >= screen->h;
    float *length = beside ? &screen->w : &screen->h;
    float size = min_float((beside ? ASIDE_WIDTH : ASIDE_HEIGHT) * unit, *length * 0.34f);
    float rest = *length - size - PADDING * unit * (beside ? 1.2f : 0.8f);
    if (wanted == ASIDE_NONE || (wanted == ASIDE_IF_ROOM && rest < ROOMY_CARD * unit))
        return (struct rect){0};
    *length = rest;
    return beside ? rect_at(0, 0, size, min_float(ASIDE_HEIGHT * unit, screen->h))
                  : rect_at(0, 0, min_float(ASIDE_WIDTH * 1.3f * unit, screen->w), size);
}

/* Puts the two together in the middle of `screen`. `part` of it was left to `card`. */
static void place_aside(struct dialog *dialog, struct rect *card, struct rect part,
                        struct rect screen, bool mirrored)
{
    struct rect *aside = &dialog->aside;
    if (part.w < screen.w) {
        aside->x = rect_right(screen) - aside->w - (card->x - part.x);
        aside->y = max_float(rect_bottom(*card) - aside->h - PADDING * dialog->unit, screen.y);
    } else {
        aside->x = rect_centre(screen).x - aside->w / 2;
        aside->y = rect_bottom(screen) - aside->h - (card->y - part.y);
    }
    *aside = rect_snapped(mirrored ? rect_mirrored(*aside, screen) : *aside);
    *card = mirrored ? rect_mirrored(*card, screen) : *card;
}

static void arrange_in(struct dialog *dialog, struct controls *controls,
                       const struct ui_scale *scale, struct rect whole, bool mirrored)
{
    struct control *keys = NULL;
    int count = 0;
    for (int i = 0; i < controls->count; i++)
        if (controls->items[i].group == GROUP_DIALOG && count++ == 0)
            keys = &controls->items[i];
    assert(keys);
    int art_keys = 0;
    for (; keys[count - 1].is_art; count--)
        art_keys++;

    struct rect screen = whole;
    float unit = dialog->unit =
        max_float(scale->unit * 1.1f, min_float(0.66f, min_float(screen.w, screen.h) / 450));
    dialog->aside = take_aside(&screen, dialog->wants_aside, unit);
    float stars = dialog->stars > 0 ? STARS * unit : 0;
    float heading = stars + (RIBBON + SPACING) * unit;

    struct point room =
        point_at(screen.w - 2 * PADDING * unit, screen.h - heading - PADDING * unit);
    struct grid grid = keys->language || dialog->has_tiles
                           ? largest_grid(dialog, count, room)
                           : grid_for_keys(dialog, keys, count, room.x);
    float buttons = (grid.height + grid.gap) * (float)grid.rows - grid.gap;
    bool has_emblem = dialog->counts_to > 0 || dialog->emblem != ICON_NONE;
    float spare = room.y - buttons - SPACING * unit;
    float shelf = dialog->draw_art && spare >= (SMALLEST_HERO + SHELF) * unit ? SHELF * unit : 0;
    float art = clamp_float(spare - shelf, 0,
                            dialog->draw_art ? HERO * unit
                            : has_emblem     ? EMBLEM * unit
                                             : 0);
    float above = heading + art + shelf + (art > 0 ? SPACING * unit : 0);
    float width = clamp_float(row_width(grid, grid.columns), NARROWEST_CARD * unit, room.x);
    struct rect all = rect_around(rect_centre(screen), width + 2 * PADDING * unit,
                                  above + buttons + PADDING * unit);

    if (dialog->has_tiles)
        all.y = rect_bottom(screen) - all.h;
    if (dialog->aside.w > 0)
        place_aside(dialog, &all, screen, whole, mirrored);

    /* The ribbon lies across the card's top edge, and the stars stand on it. */
    dialog->star_room = rect_at(all.x, all.y, all.w, stars);
    float overhang = min_float(SPACING * unit, scale->margin / 2);
    dialog->ribbon =
        rect_snapped(rect_at(all.x - overhang, all.y + stars, all.w + 2 * overhang, RIBBON * unit));
    float top = rect_centre(dialog->ribbon).y;
    dialog->card = rect_snapped(rect_at(all.x, top, all.w, rect_bottom(all) - top));
    dialog->art = rect_at(all.x + PADDING * unit, all.y + heading, width, art);
    dialog->shelf = rect_at(dialog->art.x, rect_bottom(dialog->art), width, shelf);
    place_keys(keys, count, grid, dialog->card, all.y + above, mirrored);
    for (struct control *key = keys + count; key < keys + count + art_keys; key++)
        key->rect = rect_snapped(key->is_shelf ? dialog->shelf
                                               : rect_around(rect_centre(dialog->art), art, art));
}

static bool overlap(struct rect a, struct rect b)
{
    return !box_is_empty(box_intersection(box_of_rect(a), box_of_rect(b)));
}

/* A small screen has no room to spare, so there the key may lie on the card's edge. */
static bool is_in_corner(const struct dialog *dialog, const struct controls *controls,
                         const struct ui_scale *scale)
{
    bool is_in = overlap(dialog->aside, dialog->corner) ||
                 (scale->unit >= SMALL_SCREEN && overlap(dialog->card, dialog->corner));
    FOR_EACH_CONTROL (key, controls)
        is_in |= key->group == GROUP_DIALOG && overlap(key->rect, dialog->corner);
    return is_in;
}

void dialog_arrange(struct dialog *dialog, struct controls *controls, const struct ui_scale *scale,
                    bool mirrored)
{
    if (dialog->draw)
        return;
    struct rect room = rect_inset(scale->visible, scale->margin);
    arrange_in(dialog, controls, scale, room, mirrored);
    if (is_in_corner(dialog, controls, scale)) {
        if (room.w > room.h)
            room.w = dialog->corner.x - scale->gap - room.x;
        else
            room.h = dialog->corner.y - scale->gap - room.y;
        arrange_in(dialog, controls, scale, room, mirrored);
    }
    for (struct control *key = controls->items; key < controls->items + controls->count; key++)
        if (key->is_art && key->rect.h < (key->is_shelf ? SMALLEST_TARGET : scale->key))
            key->group = GROUP_FOLDED;
}

bool dialog_covers(const struct dialog *dialog, struct point point)
{
    return rect_contains(dialog->card, point) || rect_contains(dialog->ribbon, point) ||
           rect_contains(dialog->aside, point);
}

void dialog_add_answers(struct controls *keys, struct control_key no, struct control_key yes)
{
    controls_add(keys, (struct control){no, "no", ICON_NO, .label = "key.no"});
    controls_add(keys,
                 (struct control){yes, "yes", ICON_YES, "key.yes", .lit = true, .costs = true});
}
