/* A key for each value that a setting offers. */
#pragma once

#include "staff/menu.h"

struct page *picker_page(struct menu *menu, struct setting_id id);
