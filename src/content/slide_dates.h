/* The days on which a slide shows, as its name or its folder's gives them. */
#pragma once

#include "base/buffer.h"

/* Numbers such as 20270104, or 104 for every year. Both are 0 for every day. */
struct slide_dates {
    int first, last;
};

/* Finds a range of dates wherever it stands in the name. One date alone, as cameras write it, is no
 * range. Returns false if the dates are mistaken, could be read in two ways, or are half a range.
 */
bool slide_dates_parse(const char *name, struct slide_dates *dates, struct buffer *error);
/* `today` is 0 while the clock is not set, which no dates include. */
bool slide_dates_include(struct slide_dates dates, int today);
/* For a name that has no dates: why it looks as if it should have, as a packed message, or NULL. */
const char *slide_dates_doubt(const char *name);
