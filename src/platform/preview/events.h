#pragma once

#include "ui/event.h"

#include <SDL.h>

/* Returns false for an event that is not input. `scale` is pixels for each of the window's units,
 * and `size` the window's pixels. */
bool translate_event(const SDL_Event *from, float scale, struct point size, struct event *event);
