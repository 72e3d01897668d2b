#include "games/sort/view.h"

#include "ui/confetti.h"
#include "ui/widgets.h"

/* A pour's phases, as parts of its progress. */
#define ARRIVED 0.27f
#define DRAINED 0.7f
#define FALL 0.05f /* the time that liquid is in the air */
#define LEAVING 0.73f

#define LIFTED_SCALE 1.08f

enum { DEAL_TIME = 420, DEAL_STAGGER = 45, SHAKE_TIME = 420, RIPPLE_TIME = 900, CORK_TIME = 380 };
enum { HOP_TIME = 480, HOP_STAGGER = 70, HINT_TIME = 1500 };

void sort_view_reset(struct sort_view *view, msec dealt_at)
{
    view->animations.count = 0;
    view->dealt_at = dealt_at;
    view->won_at = NEVER;
    view->hinted_at = NEVER;
    for (int i = 0; i < MOST_BOTTLES; i++) {
        view->lifts[i] = tween_still(0);
        view->shaken_at[i] = LONG_AGO;
    }
}

msec sort_view_at_rest(const struct sort_view *view)
{
    return later(pour_animations_end(&view->animations), view->dealt_at + DEAL_TIME);
}

/* When the last of the pour's liquid lands. */
static msec landing_time(const struct pour_animation *animation)
{
    const struct tween *progress = &animation->progress;
    float part = (DRAINED + FALL - progress->from) / max_float(1 - progress->from, 0.01f);
    return progress->start + (msec)(part * (float)progress->duration);
}

/* When liquid last finished landing in the bottle, or will. */
static msec filled_at(const struct sort_view *view, int index, const struct pour_animation *holding)
{
    msec time = LONG_AGO;
    for (int i = 0; i < view->animations.count; i++) {
        const struct pour_animation *animation = &view->animations.items[i];
        if (animation->pour.to == index)
            time = landing_time(animation);
        if (animation == holding)
            break;
    }
    return time;
}

static void lift_look(const struct sort_view *view, float lift, struct bottle_look *look)
{
    look->scale *= lerp(1, LIFTED_SCALE, lift);
    look->mouth.y -= lift * view->layout.lift;
}

/* The bottle in its place, as the rules have it. */
static struct bottle_look standing_look(const struct sort_view *view,
                                        const struct sort_board *board, int index,
                                        struct scene *scene)
{
    float width = view->layout.glass.width;
    struct bottle_look look = {
        view->layout.mouths[index], .scale = 1, .contents = board->bottles[index],
        .amount = (float)bottle_height(board->bottles[index]), .glow_colour = WHITE};
    float dealt = scene_effect(scene, view->dealt_at + (msec)index * DEAL_STAGGER, DEAL_TIME);
    look.scale = ease_out_back(dealt);
    look.mouth.y += (1 - look.scale) * view->layout.glass.height;

    float shake = scene_effect(scene, view->shaken_at[index], SHAKE_TIME);
    look.mouth.x += sinf(shake * 6 * PI) * (1 - shake) * width * 0.16f;
    if (view->won_at != NEVER)
        look.mouth.y -=
            view->layout.lift *
            bump(scene_effect(scene, view->won_at + (msec)index * HOP_STAGGER, HOP_TIME));

    float lift = scene_tween(scene, &view->lifts[index]);
    lift_look(view, lift, &look);
    look.glow = clamp_unit(lift) * 0.6f;
    if (view->hinted_at != NEVER && (index == view->hint.from || index == view->hint.to)) {
        look.glow = max_float(look.glow, scene_progress(scene, view->hinted_at, 200));
        look.glow_colour = scene->colours->accent;
    }
    return look;
}

/* 1 if the bottle tips to the right. It comes from its own side unless the screen ends there. */
static float tipping_side(const struct sort_view *view, struct pour pour, struct rect visible)
{
    float x = view->layout.mouths[pour.to].x;
    float side = view->layout.mouths[pour.from].x < x ? 1 : -1;
    float behind = side > 0 ? x - visible.x : rect_right(visible) - x;
    return behind < view->layout.glass.height * 1.05f && behind < visible.w / 2 ? -side : side;
}

/* Where the liquid leaves the lip. */
static struct point spout(const struct sort_view *view, struct pour pour)
{
    struct point mouth = view->layout.mouths[pour.to];
    return point_at(mouth.x, mouth.y - view->layout.glass.width * 0.4f);
}

static float poured(float progress)
{
    float t = progress_within(progress, ARRIVED, DRAINED);
    return (t + ease_in_out(t)) / 2;
}

static void fly(const struct sort_view *view, const struct pour_animation *animation,
                float progress, struct scene *scene, struct bottle_look *look)
{
    const struct glass *glass = &view->layout.glass;
    look->contents = animation->source;
    look->amount =
        (float)bottle_height(animation->source) - (float)animation->units * poured(progress);
    look->cork = 0;
    if (progress < LEAVING) {
        *look = (struct bottle_look){view->layout.mouths[animation->pour.from],
                                     0,
                                     1,
                                     look->contents,
                                     look->amount,
                                     .glow_colour = WHITE};
        lift_look(view, animation->lift, look);
    }
    float away = ease_in_out(progress_within(progress, 0, ARRIVED)) -
                 ease_in_out(progress_within(progress, LEAVING, 1));
    if (away <= 0)
        return;

    /* Tilted just as far as keeps the surface at the lip, which stays over the target. */
    struct rect visible = scene->scale->visible;
    float side = tipping_side(view, animation->pour, visible);
    float angle = side * glass_spill_angle(glass, look->amount);
    struct point over = spout(view, animation->pour);
    /* Where the screen is tight, the bottle is drawn smaller until it fits. */
    float behind = side > 0 ? over.x - visible.x : rect_right(visible) - over.x;
    float scale = clamp_float(min_float(behind / (glass->height + glass->width * 0.4f),
                                        (over.y - visible.y) / (glass->width * 1.25f)),
                              0.4f, 1);
    struct point lip = transform_point(transform_place(point_at(0, 0), scale, angle),
                                       point_at(side * (glass->width / 2 - glass->wall), 0));
    look->mouth = point_lerp(look->mouth, point_at(over.x - lip.x, over.y - lip.y), away);
    look->mouth.y -= bump(away) * glass->width * 0.3f;
    look->angle = angle * away * sqrtf(away);
    look->scale = lerp(look->scale, scale, away);
    look->glow *= 1 - away;
}

static void fill(const struct pour_animation *animation, float progress, struct bottle_look *look)
{
    look->contents =
        bottle_with(animation->target, bottle_top(animation->source), animation->units);
    look->amount =
        (float)bottle_height(animation->target) + (float)animation->units * poured(progress - FALL);
}

static struct bottle_look look_of(const struct sort_view *view, const struct sort_board *board,
                                  int index, struct scene *scene)
{
    struct bottle_look look = standing_look(view, board, index, scene);
    const struct pour_animation *animation =
        pour_animations_holding(&view->animations, index, scene->motion.now);
    float progress = animation ? scene_tween(scene, &animation->progress) : 1;
    if (animation && animation->pour.from == index) {
        fly(view, animation, progress, scene, &look);
        return look;
    }
    if (animation)
        fill(animation, progress, &look);

    msec landed = filled_at(view, index, animation);
    float calm = scene_effect(scene, landed, RIPPLE_TIME);
    float stirred =
        calm > 0 ? (1 - calm) * (1 - calm) : progress_within(progress, ARRIVED, ARRIVED + 0.15f);
    look.ripple = 0.075f * stirred * clamp_unit(look.amount);
    look.beat = calm < 1 ? (float)(scene->motion.now - landed) * 0.017f : 0;
    if (bottle_is_finished(look.contents, board->capacity))
        look.cork = scene_effect(scene, landed + 120, CORK_TIME);
    return look;
}

static void draw_stream(const struct sort_view *view, const struct pour_animation *animation,
                        const struct bottle_look *target, struct scene *scene)
{
    const struct glass *glass = &view->layout.glass;
    float progress = tween_at(&animation->progress, scene->motion.now);
    if (progress <= ARRIVED || progress >= DRAINED + FALL)
        return;
    struct point start = spout(view, animation->pour);
    float surface = target->mouth.y + glass_level(glass, max_float(target->amount - 0.15f, 0));
    float head =
        lerp(start.y, surface, ease_in(progress_within(progress, ARRIVED, ARRIVED + FALL)));
    float tail =
        lerp(start.y, surface, ease_in(progress_within(progress, DRAINED, DRAINED + FALL)));
    float width =
        glass->width *
        lerp(0.07f, 0.14f, sqrtf(bump(progress_within(progress, ARRIVED, DRAINED + FALL))));
    argb colour = view->style.colours[bottle_top(animation->source)];
    draw_rounded(
        scene->canvas,
        rect_at(start.x - width / 2, tail - width * 0.3f, width, head - tail + width * 0.3f),
        width / 2, colour);

    /* Droplets that leap from where the stream lands. */
    float top = target->mouth.y + glass_level(glass, target->amount);
    for (int i = 0; i < 4 && progress > ARRIVED + FALL && progress < DRAINED; i++) {
        float t = fmodf((progress - ARRIVED) * 5 + (float)i * 0.27f, 1);
        float reach = (i % 2 ? 0.3f : -0.3f) * (i < 2 ? 1 : 0.7f) * glass->width;
        draw_circle(scene->canvas,
                    point_at(start.x + reach * t, top - bump(t) * glass->width * 0.2f),
                    glass->width * 0.042f * (1 - t * 0.5f), colour);
    }
}

static void draw_floor_shadow(const struct sort_view *view, int index,
                              const struct bottle_look *look, struct scene *scene)
{
    const struct glass *glass = &view->layout.glass;
    struct point home = view->layout.mouths[index];
    float near = clamp_unit(1 - point_distance(home, look->mouth) / glass->width);
    draw_shadow(scene->canvas,
                rect_around(point_at(home.x, home.y + glass->height + glass->width * 0.1f),
                            glass->width * lerp(0.6f, 0.95f, near), glass->width * 0.17f),
                glass->width, glass->width * 0.085f, colour_faded(0x80030d18, near));
}

/* An arrow that rises out of one bottle, and one that dives into the other. */
static void draw_hint(const struct sort_view *view, const struct bottle_look *looks,
                      struct scene *scene)
{
    float width = view->layout.glass.width;
    float t = scene_effect(scene, view->hinted_at, HINT_TIME);
    float shown = ease_out_back(scene_progress(scene, view->hinted_at, 250));
    for (int end = 0; end < 2; end++) {
        struct point at = looks[end ? view->hint.to : view->hint.from].mouth;
        float radius = max_float(width * 0.25f, 7) * shown;
        at.y -= width * (0.36f + 0.14f * bump(fmodf(t * 3, 1)));
        draw_circle(scene->canvas, at, radius, scene->colours->accent);
        draw_icon(scene->canvas, ICON_CHEVRON + (end ? DOWN : UP), at, radius * 1.35f,
                  ink_on(scene, scene->colours->accent));
    }
}

void sort_view_draw(const struct sort_view *view, const struct sort_board *board,
                    struct scene *scene)
{
    struct bottle_look looks[MOST_BOTTLES];
    for (int i = 0; i < board->count; i++) {
        looks[i] = look_of(view, board, i, scene);
        draw_floor_shadow(view, i, &looks[i], scene);
    }
    for (int i = 0; i < board->count; i++)
        if (looks[i].angle == 0 && looks[i].scale > 0)
            draw_bottle(scene->canvas, &view->style, &looks[i]);
    for (int i = 0; i < board->count; i++)
        if (looks[i].angle != 0)
            draw_bottle(scene->canvas, &view->style, &looks[i]);

    for (int i = 0; i < view->animations.count; i++) {
        const struct pour_animation *animation = &view->animations.items[i];
        int to = animation->pour.to;
        draw_stream(view, animation, &looks[to], scene);
        if (looks[to].cork > 0 && landing_time(animation) == filled_at(view, to, NULL))
            draw_sparks(scene, looks[to].mouth, view->layout.glass.width * 0.95f, RGB(0xffd766),
                        landing_time(animation) + 250);
    }
    if (view->hinted_at != NEVER)
        draw_hint(view, looks, scene);
}

void sort_view_draw_icon(struct scene *scene, struct rect square)
{
    static const argb colours[] = {RGB(0xe69f00), RGB(0x56b4e9), RGB(0x009e73)};
    float width = square.w * 0.3f;
    for (int i = 0; i < COUNT(colours); i++) {
        struct point centre = rect_centre(square);
        struct rect tube = rect_around(point_at(centre.x + (float)(i - 1) * width * 1.3f, centre.y),
                                       width, square.h * 0.94f);
        draw_rounded(scene->canvas, tube, width / 2, colours[i]);
        draw_rounded(scene->canvas,
                     rect_at(tube.x, tube.y, width, tube.h * (0.3f + 0.14f * (float)(i % 2))),
                     width * 0.16f, colours[(i + 1) % COUNT(colours)]);
    }
}
