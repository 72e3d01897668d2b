/* Joins terms into rules, each of days and their times, and applies them in order. */
#pragma once

#include "base/buffer.h"
#include "options/hours/hours.h"

/* `text` is folded. `remark` gets why it is refused, or else what is doubtful in it. */
bool hours_parse(const char *text, struct hours *hours, struct buffer *remark);
