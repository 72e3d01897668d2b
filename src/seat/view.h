/* Draws a game with its backdrop and header, and with the bar or the attract loop's invitation. */
#pragma once

#include "seat/attract.h"
#include "seat/bar.h"

void view_draw(const struct play *play, const struct attract *attract,
               const struct preferences *preferences, bool has_notice, struct scene *scene);
