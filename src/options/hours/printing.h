/* Hours as text that reads back the same, whatever the kiosk's languages. Saved states hold hashes
 * of this text, so it must not change. */
#pragma once

#include "base/buffer.h"
#include "options/hours/hours.h"
#include "text/vocabulary.h"

void hours_print(const struct hours *hours, struct buffer *out);
/* Of weekdays, a month or a date, for a message. */
void hours_print_meaning(struct meaning meaning, struct buffer *out);
