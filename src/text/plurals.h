/* Which form of a word goes with a number. */
#pragma once

#include <stdint.h>

/* "zero", "one", "two", "few", "many" or "other", by the Unicode CLDR's rules for whole numbers.
 * A language whose rules are not known here counts as English does. */
const char *plural_form(const char *language, int64_t number);
