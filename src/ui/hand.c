#include "ui/hand.h"

#include "ui/icons.h"

enum { RING_TIME = 520, FADE_TIME = 300 };

static void move(struct hand *hand, struct point to, msec now, msec duration)
{
    tween_to(&hand->x, to.x, now, duration, ease_in_out);
    tween_to(&hand->y, to.y, now, duration, ease_in_out);
}

void hand_reach(struct hand *hand, struct point to, msec now, msec duration)
{
    if (tween_at(&hand->presence, now) == 0)
        *hand = (struct hand){tween_still(to.x * 1.06f), tween_still(to.y * 1.15f),
                              .pressed_at = LONG_AGO};
    tween_to(&hand->presence, 1, now, FADE_TIME, ease_linear);
    move(hand, to, now, duration);
}

void hand_press(struct hand *hand, struct point to, msec now, msec duration)
{
    hand->pressed_at = now;
    hand->strokes = to.x != hand->x.to || to.y != hand->y.to;
    move(hand, to, now, duration);
}

void hand_leave(struct hand *hand, msec now)
{
    tween_to(&hand->presence, 0, now, FADE_TIME, ease_linear);
}

struct point hand_aim(struct rect piece)
{
    return point_at(piece.x + piece.w * 0.58f, piece.y + piece.h * 0.62f);
}

static void draw_trace(const struct hand *hand, struct point tip, float size, float age,
                       struct scene *scene)
{
    bool stroking = hand->strokes && later(hand->x.start, hand->y.start) == hand->pressed_at;
    if (stroking) {
        struct path *trail = canvas_path(scene->canvas);
        path_move(trail, hand->x.start == hand->pressed_at ? hand->x.from : tip.x,
                  hand->y.start == hand->pressed_at ? hand->y.from : tip.y);
        path_line(trail, tip.x, tip.y);
        draw_stroke(scene->canvas, size * 0.3f,
                    colour_faded(WHITE, 0.56f * (1 - progress_within(age, 0.7f, 1))));
    } else if (!hand->strokes) {
        draw_circle(scene->canvas, tip, size * lerp(0.15f, 0.55f, ease_out(age)),
                    colour_faded(WHITE, 0.6f * (1 - age)));
    }
}

void hand_draw(const struct hand *hand, argb skin, struct scene *scene)
{
    float presence = scene_tween(scene, &hand->presence);
    if (presence <= 0)
        return;
    struct point tip = point_at(scene_tween(scene, &hand->x), scene_tween(scene, &hand->y));
    float size = 96 * max_float(scene->scale->unit, 0.5f);
    float age = scene_progress(scene, hand->pressed_at, RING_TIME);
    if (age < 1)
        draw_trace(hand, tip, size, age, scene);
    size *= 1 - 0.1f * bump(progress_within(age, 0, 0.6f));
    canvas_push_opacity(scene->canvas, presence * 0.94f);
    draw_hand(scene->canvas, point_at(tip.x + size * 0.04f, tip.y + size * 0.06f), size,
              colour_faded(BLACK, 0.22f), 0);
    draw_hand(scene->canvas, tip, size, skin, scene->colours->ink);
    canvas_pop(scene->canvas);
}
