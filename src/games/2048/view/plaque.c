#include "games/2048/view/plaque.h"

#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { FILL_TIME = 300, SPEND_TIME = 380, WIN_TIME = 500 };

struct plaque plaque_for(int goal, int moves_allowed)
{
    return (struct plaque){goal, moves_allowed, moves_allowed, tween_still(0), LONG_AGO, LONG_AGO};
}

void plaque_update(struct plaque *plaque, float progress, int moves_left, msec now)
{
    plaque->spent_at = moves_left < plaque->moves_left ? now : LONG_AGO;
    plaque->moves_left = moves_left;
    plaque->won_at = progress >= 1 ? now + FILL_TIME / 2 : LONG_AGO;
    tween_to(&plaque->progress, progress, now, FILL_TIME, ease_out);
}

static argb hollow_colour(const struct scene *scene)
{
    return colour_faded(scene->colours->text, scene->high_contrast ? 0.35f : 0.16f);
}

static void draw_bar(struct scene *scene, const struct plaque *plaque, struct rect room)
{
    struct canvas *canvas = scene->canvas;
    float progress =
        scene->reduced_motion ? plaque->progress.to : scene_tween(scene, &plaque->progress);
    struct rect bar = rect_snapped(rect_around(rect_centre(room), room.w, room.h * 0.36f));
    struct rect filled = rect_snapped(
        scene_mirror(scene, rect_at(bar.x, bar.y, lerp(bar.h, bar.w, progress), bar.h), bar));
    argb gold = scene->colours->gold;
    draw_rounded(canvas, bar, bar.h / 2, hollow_colour(scene));
    draw_rounded_gradient(canvas, filled, bar.h / 2, gold, colour_deepened(gold, 0.35f));
    draw_rounded(canvas,
                 rect_at(filled.x + bar.h * 0.3f, bar.y + bar.h * 0.16f, filled.w - bar.h * 0.6f,
                         bar.h * 0.22f),
                 bar.h * 0.11f, colour_faded(WHITE, 0.55f));
}

/* A small arrow key that points all four ways. */
static void paint_token(struct scene *scene, struct rect area, const void *unused)
{
    (void)unused;
    static const struct point head[] = {{-0.34f, 0}, {-0.16f, -0.13f}, {-0.16f, 0.13f}};
    struct canvas *canvas = scene->canvas;
    struct rect face = rect_at(area.x, area.y, area.w, area.h * 0.9f);
    draw_rounded(canvas, area, area.w * 0.28f, scene_paper(scene, scene->colours->ink, 0.35f));
    draw_rounded(canvas, face, area.w * 0.28f, scene->colours->paper);
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
        canvas_push_transform(canvas,
                              transform_place(rect_centre(face), area.w, PI / 2 * (float)way));
        path_polygon(canvas_path(canvas), head, COUNT(head));
        draw_fill(canvas, scene->colours->ink);
        canvas_pop(canvas);
    }
}

/* In one row or two, whichever makes them larger. The one just spent leaps away. */
static void draw_tokens(struct scene *scene, const struct plaque *plaque, struct rect room)
{
    struct canvas *canvas = scene->canvas;
    int rows = room.w / (float)plaque->moves_allowed < room.h / 2 ? 2 : 1;
    int columns = divide_up(plaque->moves_allowed, rows);
    float pitch = min_float(room.w / (float)columns, room.h * (rows == 1 ? 0.8f : 0.53f));
    float side = max_float(floorf(pitch * 0.88f), 1);
    struct rect block = rect_around(rect_centre(room), pitch * (float)columns, pitch * (float)rows);
    const struct image *token = scene_sprite(scene, paint_token, 0, point_at(side, side), NULL);
    for (int i = plaque->moves_allowed - 1; i >= 0; i--) {
        int row = i / columns;
        struct point centre =
            rect_centre(scene_mirror(scene,
                                     rect_at(block.x + pitch * (float)(i % columns),
                                             block.y + pitch * (float)row, pitch, pitch),
                                     block));
        struct rect square =
            rect_at(roundf(centre.x - side / 2), roundf(centre.y - side / 2), side, side);
        float t = i < plaque->moves_left    ? 0
                  : i == plaque->moves_left ? scene_effect(scene, plaque->spent_at, SPEND_TIME)
                                            : 1;
        if (t > 0)
            draw_rounded(canvas, rect_inset(square, side * 0.1f), side * 0.24f,
                         hollow_colour(scene));
        if (t < 1)
            draw_image(canvas, token,
                       rect_moved(rect_inset(square, -side * 0.3f * t), 0, -side * ease_out(t)),
                       1 - t * t);
    }
}

void draw_plaque(struct scene *scene, const struct plaque *plaque, struct rect room,
                 struct tile style)
{
    struct canvas *canvas = scene->canvas;
    float margin = roundf(room.h * 0.11f);
    struct rect inside = rect_inset(room, margin);
    struct rect tile = rect_snapped(scene_mirror(
        scene, rect_at(rect_right(inside) - inside.h, inside.y, inside.h, inside.h), room));
    struct rect rest = scene_mirror(
        scene, rect_at(inside.x + margin / 2, inside.y, inside.w - inside.h - margin * 2, inside.h),
        room);
    draw_panel(scene, room, room.h * 0.27f);
    (plaque->moves_allowed > 0 ? draw_tokens : draw_bar)(scene, plaque, rest);

    float won = scene_effect(scene, plaque->won_at, WIN_TIME);
    style.power = plaque->goal;
    canvas_push_transform(canvas, transform_about(rect_centre(tile), 1 + 0.3f * bump(won), 0));
    draw_tile(scene, tile, style, 1);
    canvas_pop(canvas);
    draw_sparks(scene, rect_centre(tile), tile.w, scene->colours->gold, plaque->won_at);
    struct rect cup = rect_around(point_at(tile.x + tile.w * 0.04f, tile.y + tile.h * 0.06f),
                                  tile.w * 0.5f, tile.w * 0.5f);
    draw_picture(scene, scene_pictures(scene)->trophy.picture, scene_mirror(scene, cup, tile));
}
