#include "seat/map/road.h"

#include "ui/ui_scale.h"

/* Its points are shares of the ground's width and height. */
struct plan {
    struct point bends[ROAD_END - ROAD_START + 1], props[PROPS];
    struct point disc; /* the most that a stage's key takes of each */
};

/* clang-format off */
static const struct plan wide_plans[] = {
    {{{-0.1f, 0.5f}, {0.09f, 0.25f}, {0.23f, 0.64f}, {0.37f, 0.22f}, {0.51f, 0.66f}, {0.645f, 0.26f}, {0.78f, 0.6f}, {0.91f, -0.08f}},
     {{0.225f, 0.1f}, {0.37f, 0.99f}, {0.505f, 0.12f}, {0.08f, 1}, {0.645f, 1}, {0.915f, 0.95f}}, {0.105f, 0.37f}},
    {{{-0.1f, 0.3f}, {0.08f, 0.62f}, {0.225f, 0.24f}, {0.36f, 0.66f}, {0.5f, 0.22f}, {0.635f, 0.66f}, {0.77f, 0.52f}, {0.91f, -0.08f}},
     {{0.36f, 0.12f}, {0.5f, 0.99f}, {0.63f, 0.12f}, {0.22f, 1}, {0.9f, 0.92f}, {0.09f, 0.14f}}, {0.105f, 0.37f}},
};
static const struct plan tall_plans[] = {
    {{{-0.2f, 0.8f}, {0.17f, 0.87f}, {0.52f, 0.88f}, {0.83f, 0.68f}, {0.52f, 0.5f}, {0.17f, 0.4f}, {0.38f, 0.14f}, {0.76f, -0.02f}},
     {{0.09f, 0.16f}, {0.82f, 0.42f}, {0.3f, 0.72f}, {0.87f, 1}, {0.62f, 0.34f}, {0.08f, 0.68f}}, {0.16f, 0.17f}},
};
/* clang-format on */

static struct point point_on(struct rect ground, struct point share)
{
    return point_at(roundf(ground.x + ground.w * share.x), roundf(ground.y + ground.h * share.y));
}

static struct rect standing_at(struct point foot, float side)
{
    return rect_snapped(rect_at(foot.x - side / 2, foot.y - side, side, side));
}

/* The part of `room` under the horizon, or more where that would be too little. */
static struct rect ground_of(struct rect room, struct rect screen)
{
    float horizon = screen.y + screen.h * (screen.h > screen.w ? 0.35f : 0.5f);
    float least = min_float(3.2f * SMALLEST_TARGET, room.h * 0.8f);
    float height = clamp_float(rect_bottom(room) - horizon, least, room.h * 0.8f);
    return rect_at(room.x, rect_bottom(room) - height, room.w, height);
}

struct road road_arrange(struct rect room, struct rect screen, int land, bool mirrored)
{
    struct rect ground = ground_of(room, screen);
    bool is_tall = ground.h > ground.w * 0.6f;
    const struct plan *plan = is_tall ? tall_plans : &wide_plans[land % COUNT(wide_plans)];
    float disc = min_float(ground.w * plan->disc.x, ground.h * plan->disc.y);
    struct road road = {.disc = 2 * ceilf(max_float(disc, SMALLEST_TARGET) / 2)};
    bool turns = mirrored != (is_tall && land % 2 == 1);
    if (turns)
        ground = rect_at(rect_right(ground), ground.y, -ground.w, ground.h);
    for (int i = 0; i < COUNT(road.bends); i++)
        road.bends[i] = point_on(ground, plan->bends[i]);
    road.bends[0].x = turns ? rect_right(screen) + road.disc : screen.x - road.disc;

    struct point end = road.bends[ROAD_END - ROAD_START];
    float to_edge = min_float(min_float(end.x - room.x, rect_right(room) - end.x), end.y - room.y);
    float side = min_float(road.disc * 2.3f, to_edge * 2);
    road.prize = rect_snapped(rect_around(end, side, side));
    for (int i = 0; i < PROPS && disc >= SMALLEST_TARGET; i++)
        road.props[i] = standing_at(point_on(ground, plan->props[i]),
                                    disc * lerp(0.92f, 1.02f, plan->props[i].y));
    return road;
}

static struct point bend_at(const struct road *road, int place)
{
    return road->bends[clamp_int(place, ROAD_START, ROAD_END) - ROAD_START];
}

/* The control point of the curve that leaves a bend, forwards or back. */
static struct point handle_of(const struct road *road, int place, float way)
{
    struct point before = bend_at(road, place - 1);
    struct point after = bend_at(road, place + 1);
    struct point bend = bend_at(road, place);
    return point_at(bend.x + (after.x - before.x) * way / 5,
                    bend.y + (after.y - before.y) * way / 5);
}

struct point road_point(const struct road *road, float place)
{
    int from = clamp_int((int)floorf(place), ROAD_START, ROAD_END - 1);
    struct point points[] = {bend_at(road, from), handle_of(road, from, 1),
                             handle_of(road, from + 1, -1), bend_at(road, from + 1)};
    for (int count = COUNT(points) - 1; count > 0; count--)
        for (int i = 0; i < count; i++)
            points[i] = point_lerp(points[i], points[i + 1], place - (float)from);
    return points[0];
}

void road_trace(const struct road *road, struct path *path)
{
    path_move(path, road->bends[0].x, road->bends[0].y);
    for (int place = ROAD_START; place < ROAD_END; place++)
        path_cubic(path, handle_of(road, place, 1), handle_of(road, place + 1, -1),
                   bend_at(road, place + 1));
}
