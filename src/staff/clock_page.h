/* Dials for setting the clock. */
#pragma once

#include "staff/menu.h"

struct page *clock_page(const struct menu *menu);
