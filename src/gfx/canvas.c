/* The canvas's stack of transforms, clips and layers, and what it keeps of the last frame. */
#include "gfx/canvas.h"

#include "base/hash.h"

#include <assert.h>

void canvas_begin(struct canvas *canvas, int width, int height)
{
    struct display_list spare = canvas->last_list;
    canvas->last_list = canvas->list;
    canvas->list = spare;
    canvas->last_repeats = canvas->repeats;
    canvas->repeats.count = 0;
    display_list_clear(&canvas->list);
    canvas->depth = 0;
    canvas->state = (struct canvas_state){transform_shift(0, 0), {0, 0, width, height}, 0, -1};
}

void canvas_free(struct canvas *canvas)
{
    display_list_free(&canvas->list);
    display_list_free(&canvas->last_list);
    path_free(&canvas->path);
    for (int i = 0; i < COUNT(canvas->scratch); i++)
        path_free(&canvas->scratch[i]);
}

struct box canvas_visible(const struct canvas *canvas, struct rect rect)
{
    struct box clip = canvas->state.clip;
    return (struct box){floor_int(clamp_float(rect.x, (float)clip.x0, (float)clip.x1)),
                        floor_int(clamp_float(rect.y, (float)clip.y0, (float)clip.y1)),
                        ceil_int(clamp_float(rect_right(rect), (float)clip.x0, (float)clip.x1)),
                        ceil_int(clamp_float(rect_bottom(rect), (float)clip.y0, (float)clip.y1))};
}

static struct canvas_state *push(struct canvas *canvas)
{
    assert(canvas->depth < CANVAS_DEPTH);
    canvas->saved[canvas->depth++] = canvas->state;
    canvas->state.layer_command = -1;
    return &canvas->state;
}

void canvas_push_transform(struct canvas *canvas, struct transform transform)
{
    struct canvas_state *state = push(canvas);
    state->transform = transform_compose(state->transform, transform);
}

void canvas_push_clip(struct canvas *canvas, struct rect rect)
{
    struct canvas_state *state = push(canvas);
    struct point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            transform_point(state->transform, point_at(i & 1 ? rect_right(rect) : rect.x,
                                                       i & 2 ? rect_bottom(rect) : rect.y));
    state->clip = canvas_visible(canvas, polygon_extent(corners, 4));
}

void canvas_push_opacity(struct canvas *canvas, float opacity)
{
    struct canvas_state *state = push(canvas);
    int level = round_int(clamp_unit(opacity) * FULL_WEIGHT);
    if (level == 0) {
        state->clip = (struct box){0};
    } else if (level < FULL_WEIGHT) {
        assert(state->layer_depth < DEEPEST_LAYER);
        state->layer_command = canvas->list.command_count;
        struct command *begin =
            display_list_add(&canvas->list, COMMAND_LAYER_BEGIN, (struct box){0});
        begin->opacity = level;
        begin->layer_depth = state->layer_depth++;
    }
}

static void end_layer(struct display_list *list, int first)
{
    struct box bounds = {0};
    for (int i = first + 1; i < list->command_count; i++) {
        bounds = box_union(bounds, list->commands[i].bounds);
        list->commands[i].solid = (struct box){0};
    }
    /* A single image can fade by itself, with no copy of what lies under it. */
    struct command *last = &list->commands[list->command_count - 1];
    if (list->command_count == first + 2 && command_has_image(last)) {
        last->opacity = divide_up(last->opacity * list->commands[first].opacity, FULL_WEIGHT);
        last->hash = hash_mix(last->hash, last->opacity);
        return;
    }
    struct command *end = display_list_add(list, COMMAND_LAYER_END, bounds);
    struct command *begin = &list->commands[first];
    begin->bounds = bounds;
    end->layer_depth = begin->layer_depth;
    end->opacity = begin->opacity;
    end->hash = hash_mix(end->hash, end->opacity);
}

void canvas_pop(struct canvas *canvas)
{
    assert(canvas->depth > 0);
    if (canvas->state.layer_command >= 0)
        end_layer(&canvas->list, canvas->state.layer_command);
    canvas->state = canvas->saved[--canvas->depth];
}

void canvas_repeat(struct canvas *canvas, void (*draw)(struct canvas *canvas, const void *context),
                   const void *context, size_t size)
{
    const struct canvas_state *state = &canvas->state;
    uint64_t key = hash_bytes(hash_mix((uintptr_t)draw, 0), context, size);
    key = hash_bytes(key, &state->transform, sizeof(state->transform));
    key = hash_bytes(key, &state->clip, sizeof(state->clip));
    const struct repeats *last = &canvas->last_repeats;
    int found = 0;
    while (found < last->count && last->keys[found] != key)
        found++;

    int first = canvas->list.command_count;
    if (found == last->count)
        draw(canvas, context);
    else
        for (int i = last->firsts[found]; i < last->ends[found]; i++)
            display_list_copy_shape(&canvas->list, &canvas->last_list, i);
    struct repeats *repeats = &canvas->repeats;
    if (repeats->count < MOST_REPEATS) {
        repeats->keys[repeats->count] = key;
        repeats->firsts[repeats->count] = first;
        repeats->ends[repeats->count++] = canvas->list.command_count;
    }
}
