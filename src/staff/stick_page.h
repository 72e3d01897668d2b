/* Save and Load: waiting for the stick, choosing a folder, and what came of it. */
#pragma once

#include "staff/menu.h"

/* `first` is SYSTEM_SAVE, or SYSTEM_LIST_FOLDERS to load. */
struct page *stick_page(struct menu *menu, enum system_request_kind first);
