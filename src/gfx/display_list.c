#include "gfx/display_list.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "gfx/damage.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Room for the busiest frame from the start, so that none allocates. Unused pages cost nothing. */
enum { USUAL_COMMANDS = 1024, USUAL_EDGES = 16384, USUAL_SLICES = 8192, USUAL_STOPS = 1024 };

void display_list_clear(struct display_list *list)
{
    list->command_count = 0;
    list->edge_count = 0;
    list->slice_count = 0;
    list->stop_count = 0;
}

void display_list_free(struct display_list *list)
{
    free(list->commands);
    free(list->edges);
    free(list->slices);
    free(list->stops);
    *list = (struct display_list){0};
}

struct command *display_list_add(struct display_list *list, enum command_kind kind,
                                 struct box bounds)
{
    list->commands =
        alloc_grow(list->commands, &list->command_capacity,
                   max_int(list->command_count + 1, USUAL_COMMANDS), sizeof(*list->commands));
    struct command *command = &list->commands[list->command_count++];
    *command = (struct command){
        .kind = kind, .bounds = bounds, .hash = hash_bytes(kind, &bounds, sizeof(bounds))};
    return command;
}

struct edge *display_list_reserve_edges(struct display_list *list, int count)
{
    list->edges = alloc_grow(list->edges, &list->edge_capacity,
                             max_int(list->edge_count + count, USUAL_EDGES), sizeof(*list->edges));
    return list->edges + list->edge_count;
}

struct slice *display_list_add_slices(struct display_list *list, int count)
{
    list->slices =
        alloc_grow(list->slices, &list->slice_capacity,
                   max_int(list->slice_count + count, USUAL_SLICES), sizeof(*list->slices));
    list->slice_count += count;
    return list->slices + list->slice_count - count;
}

struct gradient_stop *display_list_add_stops(struct display_list *list, int count)
{
    list->stops = alloc_grow(list->stops, &list->stop_capacity,
                             max_int(list->stop_count + count, USUAL_STOPS), sizeof(*list->stops));
    list->stop_count += count;
    return list->stops + list->stop_count - count;
}

void display_list_copy_shape(struct display_list *list, const struct display_list *from, int index)
{
    const struct command *shape = &from->commands[index];
    assert(shape->kind == COMMAND_ROUNDED || shape->kind == COMMAND_PATH);
    struct command *copy = display_list_add(list, shape->kind, shape->bounds);
    *copy = *shape;
    if (shape->stop_count > 0) {
        copy->first_stop = list->stop_count;
        memcpy(display_list_add_stops(list, shape->stop_count), from->stops + shape->first_stop,
               sizeof(*list->stops) * (size_t)shape->stop_count);
    }
    if (shape->kind != COMMAND_PATH)
        return;
    copy->path.first_edge = list->edge_count;
    memcpy(display_list_reserve_edges(list, shape->path.edge_count),
           from->edges + shape->path.first_edge,
           sizeof(*list->edges) * (size_t)shape->path.edge_count);
    list->edge_count += shape->path.edge_count;
    int first_row = shape->bounds.y0 / CELL_HEIGHT;
    int rows = divide_up(shape->bounds.y1, CELL_HEIGHT) - first_row;
    copy->path.slice_offset = list->slice_count - first_row;
    memcpy(display_list_add_slices(list, rows), from->slices + shape->path.slice_offset + first_row,
           sizeof(*list->slices) * (size_t)rows);
}
