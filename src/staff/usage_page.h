/* A chart of visits a day, with totals above. */
#pragma once

#include "staff/view.h"

void usage_page_draw(const struct saved *saved, int today, const struct staff_layout *layout,
                     struct scene *scene);
