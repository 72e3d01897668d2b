#include "games/sort/view/flight.h"

/* A little smaller than its neighbours, so that it hides less of them. */
#define POURING_SCALE 0.84f

/* 1 if the bottle tips to the right. It comes from its own side unless the area ends there. */
static float tipping_side(const struct sort_layout *layout, struct pour pour)
{
    struct rect area = layout->area;
    float x = layout->mouths[pour.to].x;
    float side = layout->mouths[pour.from].x < x ? 1 : -1;
    float behind = side > 0 ? x - area.x : rect_right(area) - x;
    return behind < layout->glasses[pour.from].height * 1.1f && behind < area.w / 2 ? -side : side;
}

struct point flight_spout(const struct sort_layout *layout, struct pour pour)
{
    struct point mouth = layout->mouths[pour.to];
    float width = layout->glass.width;
    return point_at(mouth.x - tipping_side(layout, pour) * width * 0.2f, mouth.y - width * 0.24f);
}

float flight_flow(float progress)
{
    return sqrtf(bump(progress_within(progress, POUR_ARRIVED, POUR_LANDED)));
}

static float poured(float progress)
{
    float t = progress_within(progress, POUR_ARRIVED, POUR_DRAINED);
    return (t + ease_in_out(t)) / 2;
}

/* Puts the lower side of the mouth at `spout`. */
static struct transform tipped_at(const struct glass *glass, struct point spout, float scale,
                                  float angle)
{
    return transform_compose(transform_place(spout, scale, angle),
                             transform_shift(glass->inside[angle < 0].x, 0));
}

/* Where the screen is tight, the bottle is smaller still, at one size from start to end. */
static float pouring_scale(const struct sort_layout *layout, const struct pour_animation *animation,
                           struct point spout, float side)
{
    const struct glass *glass = &layout->glasses[animation->pour.from];
    struct rect area = layout->area;
    float behind = side > 0 ? spout.x - area.x : rect_right(area) - spout.x;
    float left = (float)(bottle_height(animation->source) - animation->units);
    struct rect extent =
        glass_extent(glass, tipped_at(glass, point_at(0, 0), 1, glass_spill_angle(glass, left)));
    float longest = hypotf(glass->height, glass->width * 0.7f);
    float scale = min_float(behind / longest, (spout.y - area.y) / -extent.y);
    /* Over a short bottle it could hang below the board. */
    if (layout->glasses[animation->pour.to].height < glass->height) {
        float angle = glass_spill_angle(glass, (float)bottle_height(animation->source));
        extent = glass_extent(glass, tipped_at(glass, point_at(0, 0), 1, angle));
        scale = min_float(scale, (rect_bottom(area) - spout.y) / rect_bottom(extent));
    }
    return clamp_float(scale, 0.3f, POURING_SCALE);
}

void flight_pour(const struct sort_layout *layout, const struct pour_animation *animation,
                 float progress, struct bottle_pose *pose)
{
    const struct glass *glass = &layout->glasses[animation->pour.from];
    pose->amount =
        (float)bottle_height(animation->source) - (float)animation->units * poured(progress);
    float sealed = 1 - progress_within(progress, 0, POUR_ARRIVED / 2);
    pose->cork *= sealed;
    pose->finished *= sealed;
    float away = ease_in_out(progress_within(progress, 0, POUR_ARRIVED)) -
                 ease_in_out(progress_within(progress, POUR_LEAVING, 1));
    if (away <= 0)
        return;

    /* Tilted just as far as keeps the surface at the lip, which stays over the target. */
    float side = tipping_side(layout, animation->pour);
    float angle = side * glass_spill_angle(glass, pose->amount);
    struct point spout = flight_spout(layout, animation->pour);
    float scale = pouring_scale(layout, animation, spout, side);
    struct transform over = tipped_at(glass, spout, scale, angle);
    pose->mouth = point_lerp(pose->mouth, point_at(over.x, over.y), away);
    pose->mouth.y -= bump(away) * glass->width * 0.3f;
    pose->angle = lerp(pose->angle, angle, away * sqrtf(away));
    pose->scale = lerp(pose->scale, scale, away);
    pose->flying = max_float(pose->flying, away);
    pose->spill = flight_flow(progress) *
                  (1 - progress_within(progress, POUR_DRAINED - POUR_FALL, POUR_DRAINED));
    /* A glow cannot tilt, and a long surface would slosh out of the glass. */
    float near = 1 - progress_within(away, 0, 0.25f);
    pose->chosen *= near;
    pose->hinted *= near;
    pose->slosh *= near;
}

void flight_receive(const struct pour_animation *animation, float progress,
                    struct bottle_pose *pose)
{
    pose->amount = (float)bottle_height(animation->target) +
                   (float)animation->units * poured(progress - POUR_FALL);
    pose->slosh += 0.09f * sinf(progress * 14 * PI) * flight_flow(progress);
}

void flight_confine(const struct sort_layout *layout, int index, struct bottle_pose *pose)
{
    if (pose->angle == 0)
        return;
    struct rect area = layout->area;
    struct rect extent = glass_extent(&layout->glasses[index], pose_transform(pose));
    pose->mouth.x +=
        max_float(area.x - extent.x, 0) - max_float(rect_right(extent) - rect_right(area), 0);
    pose->mouth.y +=
        max_float(area.y - extent.y, 0) - max_float(rect_bottom(extent) - rect_bottom(area), 0);
}
