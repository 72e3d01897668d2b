#include "games/sort/view/view.h"

#include "games/sort/twists.h"
#include "games/sort/view/parts.h"
#include "games/sort/view/twists/looks.h"
#include "ui/confetti.h"
#include "ui/icons.h"
#include "ui/sprites.h"

enum { TWINKLE_TIME = 500, THINNEST_SAMPLE = 16 };

static struct bottle_style themed_style(const struct scene *scene, const struct glass *glass)
{
    const struct bottles_look *look = theme_values(scene->theme, &bottles_look_section);
    return (struct bottle_style){glass, .look = *look};
}

struct colour_list sort_view_liquids(const struct sort_view *view, const struct bottles_look *look)
{
    struct colour_list liquids = look->liquids;
    for (int i = 0; i < view->palette.count; i++)
        liquids.items[i] = view->palette.items[i];
    return liquids;
}

/* Made darker or lighter until a black or a white symbol has a contrast of 7 to 1 with it. */
static argb set_off_strongly(argb liquid)
{
    argb ink = colour_readable(liquid, BLACK, WHITE);
    while (colour_contrast(liquid, ink) < 7)
        liquid = colour_mix(liquid, ink == BLACK ? WHITE : BLACK, 0.04f);
    return liquid;
}

static void embolden(struct bottle_style *style)
{
    struct bottles_look *look = &style->look;
    style->is_bold = style->symbols = true;
    look->glass = WHITE;
    look->tint = BLACK;
    look->hidden = set_off_strongly(look->hidden);
    for (int i = 0; i < look->liquids.count; i++)
        look->liquids.items[i] = set_off_strongly(look->liquids.items[i]);
}

static struct bottle_style own_style(const struct sort_view *view, const struct scene *scene)
{
    struct bottle_style style = themed_style(scene, &view->layout.glass);
    style.symbols = view->symbols;
    style.look.liquids = sort_view_liquids(view, &style.look);
    if (scene->high_contrast)
        embolden(&style);
    return style;
}

static void gild(struct bottle_style *style, argb gold)
{
    style->is_showpiece = true;
    style->look.glass = colour_mix(gold, WHITE, 0.25f);
    style->look.cork = gold;
}

static void paint_twinkle(struct scene *scene, struct rect area, const void *context)
{
    (void)context;
    draw_glow(scene->canvas, rect_centre(area), area.w / 2,
              colour_faded(scene->colours->gold, 0.6f));
    draw_icon(scene->canvas, ICON_SPARK, rect_centre(area), area.w * 0.85f, WHITE);
}

/* Sparks fly as the cork pops in, and three stay beside the neck. */
static void draw_sparkles(struct scene *scene, const struct bottle_pose *pose, float width,
                          msec corked_at)
{
    static const struct rect places[] = {
        {-0.68f, 0.02f, 0.4f, 0.4f}, {0.32f, -0.26f, 0.3f, 0.3f}, {0.42f, 0.2f, 0.2f, 0.2f}};
    draw_sparks(scene, point_at(pose->mouth.x, pose->mouth.y + width * 0.1f), width * 0.9f,
                scene->colours->gold, corked_at);
    for (int i = 0; i < COUNT(places); i++) {
        float side = 2 * ceilf(places[i].w * width / 2);
        float grown = pose->finished *
                      ease_out_back(scene_effect(scene, corked_at + (msec)i * 130, TWINKLE_TIME));
        struct point at = rect_centre(places[i]);
        at = point_at(roundf(pose->mouth.x + at.x * width), roundf(pose->mouth.y + at.y * width));
        draw_image(scene->canvas, scene_sprite(scene, paint_twinkle, 0, point_at(side, side), NULL),
                   rect_around(at, side * grown, side * grown), 1);
    }
}

static void draw_twist(struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose)
{
    const struct twist_look *look = sort_twists[pose->kind.twist].look;
    if (!look && pose->veil == 0)
        return;
    canvas_push_transform(scene->canvas, pose_transform(pose));
    if (pose->veil > 0)
        draw_uncovering(scene, style, pose);
    if (look)
        look->draw(scene, style, pose);
    canvas_pop(scene->canvas);
}

static const struct bottle_style *with_glass(struct bottle_style *style,
                                             const struct sort_view *view, int index)
{
    style->glass = &view->layout.glasses[index];
    return style;
}

static void draw_standing(struct sort_view *view, struct bottle_style style,
                          const struct bottle_pose *poses, int count, struct scene *scene)
{
    for (int i = 0; i < count; i++) {
        if (poses[i].scale > 0) {
            draw_bottle_shadow(scene, with_glass(&style, view, i), &poses[i],
                               view->layout.mouths[i]);
            draw_bottle_glow(scene, &style, &poses[i]);
        }
    }
    bool needs_front[MOST_BOTTLES];
    for (int i = 0; i < count; i++) {
        needs_front[i] =
            poses[i].flying == 0 &&
            !stills_draw(&view->stills, i, scene, with_glass(&style, view, i), &poses[i]) &&
            poses[i].scale > 0;
        if (needs_front[i])
            draw_bottle_contents(scene, &style, &poses[i]);
    }
    for (int i = 0; i < view->motion.animations.count; i++) {
        const struct pour_animation *animation = &view->motion.animations.items[i];
        draw_stream(scene, &style, &view->layout, animation, &poses[animation->pour.to]);
    }
    for (int i = 0; i < count; i++)
        if (needs_front[i])
            draw_bottle_front(scene, with_glass(&style, view, i), &poses[i]);
    for (int i = 0; i < count; i++)
        if (poses[i].flying == 0)
            draw_twist(scene, with_glass(&style, view, i), &poses[i]);
}

static void draw_bottles(struct sort_view *view, struct bottle_style style,
                         const struct bottle_pose *poses, int count, struct scene *scene)
{
    const struct sort_motion *motion = &view->motion;
    for (int i = 0; i < count; i++)
        draw_arc(scene, &style, &view->layout, motion, poses[i].kind, i);
    draw_standing(view, style, poses, count, scene);
    for (int i = 0; i < count; i++) {
        if (poses[i].finished > 0)
            draw_sparkles(scene, &poses[i], style.glass->width,
                          sort_motion_filled_at(motion, i, scene->motion.now) + CORK_DELAY);
        draw_arc_spark(scene, &style, &view->layout, &motion->openings.of[i], poses[i].kind, i);
    }
    draw_marks(scene, motion, &view->layout, count);
    for (int i = 0; i < count; i++) {
        if (poses[i].flying > 0) {
            draw_bottle_contents(scene, with_glass(&style, view, i), &poses[i]);
            draw_bottle_front(scene, &style, &poses[i]);
            draw_twist(scene, &style, &poses[i]);
        }
    }
}

void sort_view_draw(struct sort_view *view, const struct sort_board *board, struct scene *scene)
{
    const struct sort_layout *layout = &view->layout;
    struct bottle_style style = own_style(view, scene);
    if (view->is_showpiece && !style.is_bold)
        gild(&style, scene->colours->gold);

    struct bottle_pose poses[MOST_BOTTLES];
    for (int i = 0; i < board->count; i++)
        poses[i] = sort_motion_pose(&view->motion, layout, board, i, scene);
    for (int row = 0; row < layout->rows; row++)
        draw_shelf(scene, &style, layout->shelves[row]);
    draw_bottles(view, style, poses, board->count, scene);
    if (view->motion.hinted_at != NEVER)
        draw_hint(scene, &view->motion, poses, layout->glass.width);
    draw_refusal(scene, &style, &view->motion.refusal, layout);
}

/* Two stout bottles that lean apart. Being tilted and without symbols, they need no other sprite.
 */
static void paint_icon(struct scene *scene, struct rect area, const void *context)
{
    (void)context;
    struct glass glass = glass_make(100, 36, 3);
    struct bottle_style style = themed_style(scene, &glass);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        bottle contents = bottle_with(bottle_with(0, i ? 2 : 1, 2 - i), i ? 3 : 4, 1 + i);
        struct bottle_pose pose = {point_at(area.w * (0.5f + side * 0.275f), area.h * 0.03f),
                                   side * 0.05f, area.h * 0.94f / glass.height, contents,
                                   .amount = 3};
        draw_bottle_contents(scene, &style, &pose);
        draw_bottle_front(scene, &style, &pose);
    }
}

void sort_view_draw_icon(struct scene *scene, struct rect square)
{
    square = rect_snapped(square);
    draw_image(scene->canvas,
               scene_sprite(scene, paint_icon, 0, point_at(square.w, square.h), NULL), square, 1);
}

/* Bottles as they are in play, each with a mixture. */
static void draw_sample_bottles(struct bottle_style style, int colours, float width,
                                struct scene *scene, struct rect room)
{
    int capacity = min_int(colours + 1, 4);
    struct glass glass = glass_make(
        width, floorf(min_float((room.h - width * GLASS_HEADROOM) / (float)capacity, width * 0.8f)),
        capacity);
    style.glass = &glass;
    for (int i = 0; i < colours; i++) {
        struct bottle_pose pose = {
            point_at(
                roundf(rect_centre(room).x + width * 1.2f * ((float)i - (float)(colours - 1) / 2)),
                roundf(rect_centre(room).y - glass.height / 2)),
            .scale = 1, .amount = (float)capacity};
        for (int unit = 0; unit < capacity; unit++)
            pose.contents =
                bottle_with(pose.contents, (i + (colours > 2 ? unit : unit / 2)) % colours, 1);
        draw_bottle_contents(scene, &style, &pose);
        draw_bottle_front(scene, &style, &pose);
    }
}

void sort_view_draw_level(const struct sort_view *view, int colours, struct scene *scene,
                          struct rect room)
{
    struct bottle_style style = own_style(view, scene);
    float width = 2 * floorf(min_float(room.w / (float)colours / 1.2f, room.h / 3.1f) / 2);
    if (width >= THINNEST_SAMPLE) {
        draw_sample_bottles(style, colours, width, scene, room);
        return;
    }
    int rows = colours > 6 ? 2 : 1;
    int columns = divide_up(colours, rows);
    float height = room.h / (float)rows;
    float pitch = min_float(room.w / (float)columns, height * 0.42f);
    for (int i = 0; i < colours; i++) {
        int row = i / columns;
        float x = rect_centre(room).x + pitch * ((float)(i % columns) - (float)(columns - 1) / 2);
        struct rect body = rect_around(point_at(x, room.y + height * ((float)row + 0.5f)),
                                       pitch * 0.86f, height * 0.92f);
        draw_rounded(scene->canvas, body, pitch * 0.3f, style.look.glass);
        body = rect_inset(body, pitch * 0.08f);
        draw_rounded(scene->canvas, body, pitch * 0.24f, liquid_colour(&style, (i + 1) % colours));
        draw_rounded(scene->canvas, rect_at(body.x, body.y, body.w, body.h / 2), pitch * 0.1f,
                     liquid_colour(&style, i));
    }
}
