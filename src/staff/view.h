/* The look that the staff's pages share. */
#pragma once

#include "staff/layout.h"

static inline const struct staff_colours *staff_colours(const struct scene *scene)
{
    return theme_values(scene->theme, &staff_colours_section);
}

/* The staff's colour for text, made faint: for tracks and plates. */
static inline argb staff_faint(const struct scene *scene, float opacity)
{
    return colour_faded(staff_colours(scene)->text, opacity);
}

void staff_draw_backdrop(struct scene *scene);
/* The backdrop, and all that a layout has. */
void staff_draw_layout(const struct staff_layout *layout, struct scene *scene);
