/* The sections of the INI file, and the settings of each, as their tables have them. */
#pragma once

#include "staff/menu.h"

struct page *sections_page(void);
