/* What a game leaves free for the companion. */
#pragma once

#include "ui/ui_scale.h"

#define SMALLEST_COMPANION 76.0f

/* The best place for a companion in `area` beside, above or below what a game has taken. */
struct rect companion_room(struct rect area, struct rect taken, const struct ui_scale *scale);
/* How large a companion is in this room, or 0 if it does not fit. */
float companion_side(struct rect room, const struct ui_scale *scale);
