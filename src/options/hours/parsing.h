/* Reads hours in whichever built-in language they are written. Each language tries the text, and
 * the one that knows most of its words counts. A try goes through these steps, a file each:
 *
 *   tokens    words and numbers        senses   which of two meanings a token has
 *   terms     weekdays, dates, times   rules    days with their times and exceptions
 *   seasons   which rules each has     building the struct hours */
#pragma once

#include "base/buffer.h"
#include "content/languages.h"
#include "options/hours/hours.h"

enum hours_result { HOURS_READ, HOURS_REFUSED, HOURS_UNCLEAR /* languages read it differently */ };

/* `languages` are the kiosk's, which decide between readings; NULL while they are not known.
 * `remark` gets why the text is not read, or else what is doubtful in it. */
enum hours_result hours_parse(const char *text, const struct language_list *languages,
                              struct hours *hours, struct buffer *remark);

struct mentions {
    bool days_or_times, closure;
    int word_count;
};

/* What a line has in any language, even if it does not read as hours. */
struct mentions hours_mentioned_in(const char *line);
