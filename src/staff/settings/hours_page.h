/* Opening hours and holidays: a key for each rule, and dials to change one. */
#pragma once

#include "staff/menu.h"

struct page *hours_page(struct setting_id id);
