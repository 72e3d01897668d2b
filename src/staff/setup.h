/* The steps of the first set-up. */
#pragma once

#include "staff/menu.h"

enum { SETUP_STEPS = 5 };

/* The last step chooses the PIN. */
struct page *setup_page(struct menu *menu, int step);
