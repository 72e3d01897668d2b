/* Moves a few pieces and then the whole picture, and tells how long this machine's frames take. */
#pragma once

#include "staff/menu.h"

struct page *speed_test_page(const struct menu *menu);
