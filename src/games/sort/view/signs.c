#include "games/sort/view/parts.h"

#include "games/sort/twists.h"
#include "games/sort/view/twists/looks.h"
#include "ui/widgets.h"

enum { HINT_TIME = 1500, REFUSAL_TIME = 1500, POP_TIME = 180 };

static void draw_arrow(struct scene *scene, struct point at, float radius, enum direction way,
                       argb colour)
{
    argb ink = ink_on(scene, colour);
    draw_circle(scene->canvas, at, radius * 1.1f, ink);
    draw_circle(scene->canvas, at, radius, colour);
    draw_icon(scene->canvas, ICON_CHEVRON + way, at, radius * 1.35f, ink);
}

void draw_marks(struct scene *scene, const struct sort_motion *motion,
                const struct sort_layout *layout, int count)
{
    float width = layout->glass.width;
    for (int i = 0; i < count; i++) {
        float radius = max_float(width * 0.2f, 7) * scene_tween(scene, &motion->marks[i]);
        struct point mouth = layout->mouths[i];
        if (radius > 0)
            draw_arrow(scene, point_at(mouth.x, mouth.y - width * 0.3f), radius, DOWN,
                       scene->colours->go);
    }
}

/* An arrow that rises out of one bottle, and one that dives into the other. */
void draw_hint(struct scene *scene, const struct sort_motion *motion,
               const struct bottle_pose *poses, float width)
{
    float t = scene_effect(scene, motion->hinted_at, HINT_TIME);
    float radius =
        max_float(width * 0.26f, 8) * ease_out_back(scene_progress(scene, motion->hinted_at, 250));
    for (int end = 0; end < 2; end++) {
        struct point at = poses[end ? motion->hint.to : motion->hint.from].mouth;
        at.y -= width * (0.34f + 0.12f * bump(fmodf(t * 3, 1)));
        draw_arrow(scene, at, radius, end ? DOWN : UP, hint_colour(scene));
    }
}

/* A stack of `count` blocks, from the bottom of `room` up. A colour of -1 draws hollows. */
static void draw_units(struct scene *scene, const struct bottle_style *style, struct rect room,
                       float unit, int count, int colour)
{
    for (int i = 0; i < count; i++) {
        struct rect block =
            rect_at(room.x, rect_bottom(room) - unit * (float)(i + 1), room.w, unit * 0.92f);
        path_rounded(canvas_path(scene->canvas), block, unit * 0.22f);
        if (colour >= 0)
            draw_fill(scene->canvas, liquid_colour(style, colour));
        draw_stroke(scene->canvas, max_float(room.w * 0.05f, 1), scene->colours->ink);
        if (colour >= 0 && style->symbols && unit >= room.w * 0.7f)
            draw_colour_symbol(scene, colour, liquid_colour(style, colour), rect_centre(block),
                               room.w * 0.24f, 1);
    }
}

/* A glass with the room that is left; with none, a lid. */
static void draw_room(struct scene *scene, const struct bottle_style *style, struct rect room,
                      float unit, bottle onto, int capacity)
{
    /* An empty one's lowest hollow stands in place of its liquid. */
    int gaps = capacity - max_int(bottle_height(onto), 1);
    float line = max_float(room.w * 0.14f, 1.5f);
    draw_units(scene, style, room, unit, 1, bottle_top(onto));
    draw_units(scene, style, rect_moved(room, 0, -unit), unit, gaps, -1);
    float top = rect_bottom(room) - unit * (float)(gaps + 1) - line;
    draw_rounded(scene->canvas,
                 rect_at(room.x - line, top - line / 2, room.w + 2 * line, line * 1.3f), line,
                 scene->colours->ribbon);
}

/* What was to be poured, a cross, and what stood in its way. */
static void draw_misfit(struct scene *scene, const struct bottle_style *style,
                        const struct refusal *refusal, struct rect bubble)
{
    bool for_colour = refusal->cause == FOR_COLOUR;
    float height = bubble.h;
    int run = for_colour ? 1 : bottle_height(refusal->poured);
    float side = height * 0.46f;
    float unit = min_float(side, height * 0.7f / (float)(for_colour ? 1 : run + 1));
    float stack = for_colour ? unit : height * 0.74f;
    struct rect left =
        rect_around(point_at(bubble.x + height * 0.4f, rect_centre(bubble).y), side, stack);
    draw_units(scene, style, left, unit, run, bottle_top(refusal->poured));
    if (for_colour)
        draw_units(scene, style, rect_mirrored(left, bubble), unit, 1, bottle_top(refusal->onto));
    else
        draw_room(scene, style, rect_mirrored(left, bubble), unit, refusal->onto,
                  refusal->capacity);
    draw_icon(scene->canvas, ICON_NO, rect_centre(bubble), height * 0.52f, scene->colours->ribbon);
}

void draw_refusal(struct scene *scene, const struct bottle_style *style,
                  const struct refusal *refusal, const struct sort_layout *layout)
{
    float presence = scene_progress(scene, refusal->at, POP_TIME) -
                     scene_progress(scene, refusal->at + REFUSAL_TIME, POP_TIME);
    if (presence <= 0)
        return;
    float height = max_float(layout->glass.width * 0.86f, 34);
    struct point mouth = layout->mouths[refusal->target];
    struct rect bubble =
        rect_at(mouth.x - height * 0.95f, mouth.y - height * 1.45f, height * 1.9f, height);
    bubble.x = clamp_float(bubble.x, layout->area.x, rect_right(layout->area) - bubble.w);
    /* A message would cover it in the header, so there it lies over the bottle's neck. */
    if (bubble.y < layout->cells[0].y)
        bubble.y = mouth.y - height * 0.1f;
    struct canvas *canvas = scene->canvas;
    canvas_push_opacity(canvas, presence);
    draw_shadow(canvas, rect_moved(bubble, 0, height * 0.05f), height * 0.3f, height * 0.1f,
                scene_shadow(scene));
    float bottom = rect_bottom(bubble);
    path_polygon(canvas_path(canvas),
                 (struct point[]){{mouth.x - height * 0.18f, bottom - 1},
                                  {mouth.x + height * 0.18f, bottom - 1},
                                  {mouth.x, bottom + height * 0.24f}},
                 3);
    draw_fill(canvas, scene->colours->paper);
    draw_rounded(canvas, bubble, height * 0.28f, scene->colours->paper);

    if (refusal->cause == FOR_TWIST)
        sort_twists[refusal->kind.twist].look->draw_reason(
            scene, style, refusal->kind, bottle_top(refusal->poured),
            rect_around(rect_centre(bubble), height * 1.52f, height * 0.76f));
    else
        draw_misfit(scene, style, refusal, bubble);
    canvas_pop(canvas);
}
