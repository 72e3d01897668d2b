/* Shows where fingers are, and where they have been. */
#pragma once

#include "staff/menu.h"

struct page *touch_test_page(void);
