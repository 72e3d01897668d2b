/* A key for each tool. */
#pragma once

#include "staff/menu.h"

struct page *tools_page(struct menu *menu);
