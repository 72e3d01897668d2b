/* Applies rules in order, which gives the hours. */
#pragma once

#include "options/hours/rules.h"

/* It may add to the rules' doubt. */
bool hours_build(struct rules *rules, struct hours *hours, struct problem *problem);
