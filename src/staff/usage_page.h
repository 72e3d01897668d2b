/* Use in the last 30 days or a calendar month: a table by game, and a chart of visits a day. */
#pragma once

#include "staff/menu.h"

struct page *usage_page(struct menu *menu);
