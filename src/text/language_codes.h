/* The codes of the world's languages, from CLDR. Each takes a code in lower case. */
#pragma once

#include "base/phrase.h"

#include <stdbool.h>

/* Whatever follows a dash, as in pt-br, is not looked at. */
bool language_code_exists(const char *code);
/* What people mean who write a country or a name for a language: ja for "jp". Empty for none. */
struct phrase language_code_meant(const char *code);
/* The same for a message: " (did you mean ja?)". */
struct phrase language_code_offer(const char *code);
