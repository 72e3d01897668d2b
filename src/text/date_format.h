#pragma once

#include "text/strings.h"

/* A date such as 20270118 as the table's language writes it: "Montag, 18. Januar". A language that
 * is not built in has the month as a number. */
struct phrase date_in_words(const struct strings *strings, const char *weekday, int date);
