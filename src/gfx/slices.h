/* A path has a slice of its own in each row of cells, so a slanted one damages little more than it
 * covers, and one that changes at its top damages only its top. */
#pragma once

#include "gfx/damage.h"
#include "gfx/display_list.h"

/* Call once the command has its edges. */
void slice_path(struct display_list *list, struct command *command);

static inline struct slice slice_in_row(const struct display_list *list,
                                        const struct command *command, int row)
{
    if (command->kind != COMMAND_PATH)
        return (struct slice){command->hash, 0, command->bounds.x0, command->bounds.x1};
    struct slice slice = list->slices[command->path.slice_offset + row];
    slice.hash += command->hash;
    return slice;
}
