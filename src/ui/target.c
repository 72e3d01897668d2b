#include "ui/target.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct target *targets_add(struct targets *targets, struct target_key key, struct rect rect,
                           const char *id_format, ...)
{
    assert(targets->count < MOST_TARGETS);
    struct target *target = &targets->items[targets->count++];
    *target = (struct target){key, .rect = rect_snapped(rect)};
    va_list arguments;
    va_start(arguments, id_format);
    vsnprintf(target->id, sizeof(target->id), id_format, arguments);
    va_end(arguments);
    return target;
}

void targets_append(struct targets *targets, const struct targets *more)
{
    assert(targets->count + more->count <= MOST_TARGETS);
    memcpy(targets->items + targets->count, more->items,
           sizeof(*more->items) * (size_t)more->count);
    targets->count += more->count;
}

const struct target *targets_at(const struct targets *targets, struct point point)
{
    for (int i = 0; i < targets->count; i++)
        if (rect_contains(targets->items[i].rect, point))
            return &targets->items[i];
    return NULL;
}

const struct target *targets_named(const struct targets *targets, const char *id)
{
    for (int i = 0; i < targets->count; i++)
        if (strcasecmp(targets->items[i].id, id) == 0)
            return &targets->items[i];
    return NULL;
}

const struct target *targets_find(const struct targets *targets, struct target_key key)
{
    for (int i = 0; i < targets->count; i++)
        if (target_is(targets->items[i].key, key.kind, key.index))
            return &targets->items[i];
    return NULL;
}

const struct target *targets_nearest(const struct targets *targets, struct point point)
{
    const struct target *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < targets->count; i++) {
        float distance = point_distance(rect_centre(targets->items[i].rect), point);
        if (distance < least) {
            least = distance;
            best = &targets->items[i];
        }
    }
    return best;
}

/* Grows along each row, then down the rows. */
static float reading_order(const struct target *target, const struct target *from)
{
    const float row_length = 100000;
    struct point centre = rect_centre(target->rect);
    struct point origin = rect_centre(from->rect);
    return roundf((centre.y - origin.y) / from->rect.h * 2) * row_length + centre.x - origin.x;
}

/* Positive for a target that lies in `direction`; smaller is nearer. */
static float step_cost(const struct target *target, const struct target *from,
                       enum direction direction)
{
    struct point way = direction_vector(direction);
    if (way.x != 0)
        return reading_order(target, from) * way.x;
    struct point centre = rect_centre(target->rect);
    struct point origin = rect_centre(from->rect);
    float ahead = (centre.y - origin.y) * way.y;
    return ahead > from->rect.h / 2 ? ahead + 2 * fabsf(centre.x - origin.x) : 0;
}

const struct target *targets_step(const struct targets *targets, const struct target *from,
                                  enum direction direction)
{
    const struct target *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < targets->count; i++) {
        float cost = step_cost(&targets->items[i], from, direction);
        if (cost > 0 && cost < least) {
            least = cost;
            best = &targets->items[i];
        }
    }
    return best;
}
