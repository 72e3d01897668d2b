/* Volume and brightness, and the way to all other settings. */
#pragma once

#include "staff/menu.h"

struct page *sliders_page(struct menu *menu);
