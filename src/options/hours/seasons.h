/* A season governs the rules up to the next one, unless the way that they are written sets them
 * apart from it. */
#pragma once

#include "options/hours/rules.h"

/* Gives each rule its season, and takes the days that are closed all year out of each season. */
void rules_find_seasons(struct rules *rules);
