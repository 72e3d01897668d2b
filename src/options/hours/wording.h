/* Opening hours in the staff's language. */
#pragma once

#include "options/hours/hours.h"
#include "text/strings.h"

/* Such as "Mon–Fri", for a bit a day. */
struct phrase days_word(const struct strings *strings, int days);
struct phrase times_word(const struct strings *strings, struct hour_range range);
struct phrase dates_word(const struct strings *strings, struct date_span span);
struct phrase hours_word(const struct strings *strings, const struct hours *hours);
