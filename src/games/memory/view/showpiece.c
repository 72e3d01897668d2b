#include "games/memory/view/showpiece.h"

#include "ui/widgets.h"

enum { STAR_DELAY = 200, STAR_TIME = 380 };

static struct rect cell_at(const struct card_grid *grid, int count, int index)
{
    return index < count ? grid->cards[index] : grid->jewels[index - count];
}

/* One layer of the mat: every cell grown by `reach` gaps, and a bridge to the next in its row and
 * in its column. */
static void draw_layer(struct canvas *canvas, const struct card_grid *grid, int count, float reach,
                       float drop, argb colour)
{
    float grown = roundf(grid->gap * reach);
    for (int i = 0; i < count + grid->jewel_count; i++) {
        struct rect cell = cell_at(grid, count, i);
        struct rect mat = rect_moved(rect_inset(cell, -grown), 0, roundf(grid->gap * drop));
        struct point pitch = point_at(cell.w + grid->gap, cell.h + grid->gap);
        draw_rounded(canvas, mat, card_shape_of(cell).radius + grown, colour);
        for (int other = 0; other < count + grid->jewel_count; other++) {
            struct point next =
                point_at(cell_at(grid, count, other).x, cell_at(grid, count, other).y);
            if (point_distance(next, point_at(cell.x + pitch.x, cell.y)) < 2)
                draw_rounded(canvas, rect_at(roundf(rect_centre(mat).x), mat.y, pitch.x, mat.h), 0,
                             colour);
            if (point_distance(next, point_at(cell.x, cell.y + pitch.y)) < 2)
                draw_rounded(canvas, rect_at(mat.x, roundf(rect_centre(mat).y), mat.w, pitch.y), 0,
                             colour);
        }
    }
}

static void draw_jewel(struct scene *scene, struct rect cell)
{
    struct canvas *canvas = scene->canvas;
    struct point centre = rect_centre(cell);
    float radius = min_float(cell.w, cell.h) * 0.3f;
    argb colour = scene_player_colour(scene, 2);
    draw_circle(canvas, centre, radius * 1.22f, colour_deepened(scene->colours->gold, 0.4f));
    draw_circle(canvas, centre, radius * 1.12f, scene->colours->gold);
    draw_rounded_gradient(canvas, rect_around(centre, 2 * radius, 2 * radius), radius,
                          colour_deepened(colour, 0.9f), colour);
    draw_icon(canvas, ICON_SPARK, point_at(centre.x - radius * 0.3f, centre.y - radius * 0.3f),
              radius * 0.9f, WHITE);
}

void showpiece_draw_mat(const struct card_grid *grid, const struct card_view *cards, int count,
                        int player, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    const struct theme_colours *colours = scene->colours;
    argb velvet = scene->high_contrast ? BLACK : colour_mix(colours->ribbon, colours->shade, 0.45f);
    if (player >= 0)
        velvet = colour_deepened(scene_player_colour(scene, player), 0.3f);
    draw_layer(canvas, grid, count, 1.25f, 0.35f, colour_deepened(colours->gold, 0.9f));
    draw_layer(canvas, grid, count, 1.25f, 0, colours->gold);
    draw_layer(canvas, grid, count, 0.85f, 0, velvet);
    for (int i = 0; i < grid->jewel_count; i++)
        draw_jewel(scene, grid->jewels[i]);
    for (int i = 0; i < count; i++) {
        if (cards[i].leaves_at == NEVER)
            continue;
        struct rect cell = grid->cards[i];
        float grown =
            ease_out_back(scene_effect(scene, cards[i].leaves_at + STAR_DELAY, STAR_TIME));
        if (grown > 0)
            draw_gold_star(scene, rect_centre(cell), min_float(cell.w, cell.h) * 0.24f * grown,
                           true);
    }
}
