/* The dotted arc from the bottle to finish to the one that this opens, and the spark that runs it.
 */
#include "games/sort/view/parts.h"

#include "games/sort/twists.h"
#include "ui/confetti.h"
#include "ui/sprites.h"

enum { WAVE_TIME = 1300, MOST_DOTS = 40 };

struct arc {
    struct point from, bend, to;
    int dots;
    argb colour;
};

static struct arc arc_of(const struct scene *scene, const struct bottle_style *style,
                         const struct sort_layout *layout, struct bottle_kind kind, int from,
                         int to)
{
    float width = layout->glass.width;
    struct arc arc = {.from = layout->mouths[from], .to = layout->mouths[to]};
    float way = arc.from.x < arc.to.x ? 1 : -1;
    arc.from = point_at(arc.from.x + way * width * 0.06f, arc.from.y - width * 0.12f);
    arc.to = point_at(arc.to.x - way * width * 0.12f, arc.to.y - width * 0.12f);
    bool changes_row = layout->cells[from].y != layout->cells[to].y;
    /* From the shelf under the upper bottle, so that it seems to end at no other. */
    if (changes_row)
        *(from < to ? &arc.from : &arc.to) =
            point_at(layout->mouths[min_int(from, to)].x,
                     layout->mouths[min_int(from, to)].y +
                         layout->glasses[min_int(from, to)].height + width * 0.1f);
    float length = point_distance(arc.from, arc.to);
    float top = min_float(arc.from.y, arc.to.y);
    float rise = changes_row ? -width * 0.1f
                             : min_float(length * 0.3f, width * 0.32f); /* clear of the header */
    arc.bend = point_at((arc.from.x + arc.to.x) / 2, top - 2 * rise);
    arc.dots = clamp_int(round_int(hypotf(length, 2.2f * rise) / max_float(width * 0.2f, 9)), 3,
                         MOST_DOTS);
    arc.colour = sort_twists[kind.twist].value == VALUE_COLOUR ? liquid_colour(style, kind.colour)
                                                               : scene->colours->gold;
    return arc;
}

static struct point arc_at(const struct arc *arc, float t)
{
    return point_lerp(point_lerp(arc->from, arc->bend, t), point_lerp(arc->bend, arc->to, t), t);
}

/* Its two rings show on any ground. */
static void paint_dot(struct scene *scene, struct rect area, const void *context)
{
    struct point centre = rect_centre(area);
    draw_circle(scene->canvas, centre, area.w / 2, scene_shadow(scene));
    draw_circle(scene->canvas, centre, area.w * 0.42f, WHITE);
    draw_circle(scene->canvas, centre, area.w * 0.31f, *(const argb *)context);
}

void draw_arc(struct scene *scene, const struct bottle_style *style,
              const struct sort_layout *layout, const struct sort_motion *motion,
              struct bottle_kind kind, int index)
{
    const struct opening *opening = &motion->openings.of[index];
    if (!opening->arc.curve)
        return;
    float shown = scene_tween(scene, &opening->arc) *
                  scene_effect(scene, sort_motion_dealt(motion), WAVE_TIME / 2);
    float run = opening->state.is_open
                    ? scene_effect(scene, opening->open.start - SPARK_RUN_TIME, SPARK_RUN_TIME)
                    : tween_at(&opening->open, scene->motion.now);
    /* One that is about to show goes on, so that its sprite is painted ahead. */
    if ((shown <= 0 && opening->arc.to == 0) || run >= 1)
        return;
    struct arc arc = arc_of(scene, style, layout, kind, opening->arc_from, index);
    float wave = scene_effect(scene, motion->shaken_at[index], WAVE_TIME);
    float side = 2 * ceilf(max_float(layout->glass.width * 0.06f, 3));
    const struct image *dot =
        scene_sprite(scene, paint_dot, arc.colour, point_at(side, side), &arc.colour);
    for (int i = 0; i <= arc.dots; i++) {
        float along = (float)i / (float)arc.dots;
        float size =
            side * progress_within(shown, along * 0.7f, along * 0.7f + 0.3f) *
            (1 + 0.8f * bump(progress_within(fmodf(wave * 2, 1), along / 2, along / 2 + 0.5f)));
        struct point at = arc_at(&arc, along);
        if (along >= run && size > 0)
            draw_image(scene->canvas, dot,
                       rect_around(point_at(roundf(at.x), roundf(at.y)), size, size), 1);
    }
}

void draw_arc_spark(struct scene *scene, const struct bottle_style *style,
                    const struct sort_layout *layout, const struct opening *opening,
                    struct bottle_kind kind, int index)
{
    if (!opening->state.is_open || opening->state.opener == NO_BOTTLE ||
        opening->open.duration == 0)
        return;
    float width = layout->glass.width;
    float run = scene_effect(scene, opening->open.start - SPARK_RUN_TIME, SPARK_RUN_TIME);
    struct arc arc = arc_of(scene, style, layout, kind, opening->arc_from, index);
    draw_sparks(scene, point_at(layout->mouths[index].x, layout->mouths[index].y + width * 0.4f),
                width * 1.1f, colour_as_light(arc.colour), opening->open.start);
    if (run <= 0 || run >= 1)
        return;
    for (int i = 5; i > 0; i--)
        draw_circle(scene->canvas, arc_at(&arc, clamp_unit(run - 0.06f * (float)i)),
                    width * (0.17f - 0.025f * (float)i),
                    colour_mix(WHITE, arc.colour, 0.2f * (float)i));
    draw_icon(scene->canvas, ICON_SPARK, arc_at(&arc, run), width * 0.75f, WHITE);
}
