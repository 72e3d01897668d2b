/* The look that the staff's pages share, and the page of choices. */
#pragma once

#include "records/records.h"
#include "staff/layout.h"

#define STAFF_QUIET RGB(0xb9c2d4)
#define STAFF_TRACK 0x30ffffff
#define STAFF_HIGHLIGHT RGB(0x5ec8ff)

extern const struct theme staff_theme;

void staff_draw_backdrop(struct scene *scene);
/* The backdrop, the heading and the keys. `heading` is a string's key, or NULL. */
void staff_draw_frame(const struct staff_layout *layout, const char *heading, struct scene *scene);
void staff_draw_choices(const struct records *records, const struct staff_layout *layout,
                        struct scene *scene);
