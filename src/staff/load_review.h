/* What a Load would change: as a list to read, and as keys that tick and untick each change. */
#pragma once

#include "staff/listing.h"

bool load_changes_anything(const struct load *load, const struct menu *menu);
void load_list_changes(const struct load *load, const struct menu *menu, struct listing *listing);
/* The keys are of kind `tick`, with the item's index. */
void load_arrange_changes(const struct load *load, const struct menu *menu, int tick,
                          struct staff_layout *layout);
