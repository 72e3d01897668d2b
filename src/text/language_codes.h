/* The codes of the world's languages, from CLDR. Each takes a code in lower case. */
#pragma once

#include "base/phrase.h"

#include "config/faults.h"

/* Whatever follows a dash, as in pt-br, is not looked at. */
bool language_code_exists(const char *code);
/* What people mean who write a country or a name for a language: ja for "jp". Empty for none. */
struct phrase language_code_meant(const char *code);
/* Adds that to a packed message, as a question. */
void language_code_suggest(const char *code, struct buffer *message);
/* Reports `why` a code after a dot is refused, with that question and what is accepted. */
void language_code_refuse(const char *code, struct message why, struct place place,
                          struct faults *faults);
