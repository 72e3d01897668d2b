/* The header's picture of the journey: the visit's stars, where the player is, and what is ahead.
 */
#pragma once

#include "seat/play.h"

void trail_draw(const struct play *play, struct scene *scene);
