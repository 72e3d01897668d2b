/* The clock, the devices, faults in the settings, and the latest warnings. */
#pragma once

#include "staff/menu.h"

struct page *status_page(struct menu *menu);
