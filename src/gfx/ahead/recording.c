#include "gfx/ahead/recording.h"

#include <string.h>

/* With no memory, it only counts. */
struct block_writer {
    char *memory;
    size_t used;
};

static void *put(struct block_writer *writer, const void *items, ptrdiff_t count, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    size_t bytes = (size_t)count * size;
    size_t at = writer->used;
    writer->used += (bytes + alignment - 1) / alignment * alignment;
    return writer->memory && bytes > 0 ? memcpy(writer->memory + at, items, bytes) : NULL;
}

static struct recording put_recording(struct block_writer *writer, const struct recording *from,
                                      size_t context_size)
{
    struct recording copy = *from;
    struct display_list *list = &copy.list;
    copy.context = put(writer, from->context, 1, context_size);
    copy.sources = put(writer, from->sources, from->source_count, sizeof(*from->sources));
    list->commands = put(writer, list->commands, list->command_count, sizeof(*list->commands));
    list->edges = put(writer, list->edges, list->edge_count, sizeof(*list->edges));
    list->slices = put(writer, list->slices, list->slice_count, sizeof(*list->slices));
    list->stops = put(writer, list->stops, list->stop_count, sizeof(*list->stops));
    for (int i = 0; i < list->command_count; i++) {
        const struct command *command = &from->list.commands[i];
        if (command->kind == COMMAND_MASK) {
            ptrdiff_t rows = command->bounds.y1 - command->mask.y;
            const uint8_t *bytes = put(writer, command->mask.coverage - MASK_MARGIN,
                                       MASK_MARGIN + rows * command->mask.width + MASK_MARGIN, 1);
            if (list->commands)
                list->commands[i].mask.coverage = bytes + MASK_MARGIN;
        }
        for (int j = 0; list->commands && command_has_image(command) && j < copy.source_count; j++)
            if (command->image.source == &from->sources[j].scaled)
                list->commands[i].image.source = &copy.sources[j].scaled;
    }
    return copy;
}

struct recording recording_of(struct offscreen *offscreen, const void *context)
{
    return (struct recording){offscreen->canvas.list, offscreen->sources, offscreen->source_count,
                              context};
}

size_t recording_size(const struct recording *recording, size_t context_size)
{
    struct block_writer writer = {0};
    put_recording(&writer, recording, context_size);
    return writer.used;
}

struct recording recording_copy(const struct recording *recording, size_t context_size,
                                char *memory)
{
    return put_recording(&(struct block_writer){memory, 0}, recording, context_size);
}
