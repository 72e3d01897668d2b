#include "gfx/path.h"

/* Points nearer than this give no reliable direction. */
#define SAME_PLACE 0.02f
/* Below this turn, as a cosine, a mitre cannot be told from a round join. */
#define GENTLE_TURN 0.96f

struct leg {
    struct point direction;
    float length;
};

static struct leg leg_between(struct point from, struct point to)
{
    float length = point_distance(from, to);
    return (struct leg){{(to.x - from.x) / length, (to.y - from.y) / length}, length};
}

/* Adds the left side of the corner at `at`, where leg `in` ends and leg `out` begins. */
static void add_join(struct path *outline, struct point at, struct leg in, struct leg out,
                     float radius)
{
    struct point a = in.direction;
    struct point b = out.direction;
    float cosine = a.x * b.x + a.y * b.y;
    float sine = a.x * b.y - a.y * b.x;
    bool inside = sine < -1e-4f;
    bool mitre_fits = radius * -sine <= (1 + cosine) * min_float(in.length, out.length);

    if (cosine > GENTLE_TURN || (inside && mitre_fits)) {
        float reach = radius / (1 + cosine);
        path_line(outline, at.x + (a.y + b.y) * reach, at.y - (a.x + b.x) * reach);
    } else if (inside) {
        path_line(outline, at.x + a.y * radius, at.y - a.x * radius);
        path_line(outline, at.x, at.y);
        path_line(outline, at.x + b.y * radius, at.y - b.x * radius);
    } else {
        float from = atan2f(-a.x, a.y);
        path_arc(outline, at, radius, from, from + atan2f(fabsf(sine), cosine));
    }
}

/* A contour walked in a loop. An open one is walked there and back, so its ends are U-turns,
 * whose joins are the round caps. */
struct walk {
    const struct point *points;
    int count, steps;
    bool backwards;
};

static struct point walk_point(const struct walk *walk, int step)
{
    step %= walk->steps;
    if (step >= walk->count)
        step = walk->steps - step;
    return walk->points[walk->backwards ? walk->count - 1 - step : step];
}

static void add_left_side(struct path *outline, const struct walk *walk, float radius)
{
    struct point at = walk_point(walk, 0);
    struct point start = at;
    struct leg first = {0};
    struct leg in = {0};
    for (int step = 1; step <= walk->steps; step++) {
        struct point next = walk_point(walk, step);
        if (point_distance(at, next) < SAME_PLACE)
            continue;
        struct leg out = leg_between(at, next);
        if (in.length > 0)
            add_join(outline, at, in, out, radius);
        else
            first = out;
        in = out;
        at = next;
    }
    if (in.length > 0)
        add_join(outline, start, in, first, radius);
    else if (!walk->backwards)
        path_circle(outline, start, radius);
    path_close(outline);
}

void stroke_outline(const struct path *path, float width, struct path *outline)
{
    path_reset(outline, transform_shift(0, 0));
    for (int i = 0; i < path->contour_count; i++) {
        const struct contour *contour = &path->contours[i];
        int steps = contour->closed ? contour->count : 2 * contour->count - 2;
        struct walk walk = {path->points + contour->first, contour->count, max_int(steps, 1),
                            false};
        add_left_side(outline, &walk, width / 2);
        walk.backwards = true;
        if (contour->closed)
            add_left_side(outline, &walk, width / 2);
    }
}
