/* What is wrong with the settings, or with a change. */
#pragma once

#include "staff/menu.h"

/* `title` is a string's key. */
struct page *faults_page(const struct menu *menu, const char *title, const struct faults *faults);
