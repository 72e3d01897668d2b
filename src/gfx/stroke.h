#pragma once

#include "gfx/path.h"

/* Replaces `outline` with the shape that a round pen `width` pixels wide leaves along `path`. */
void stroke_outline(const struct path *path, float width, struct path *outline);
