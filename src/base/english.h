/* The built-in English strings, in which logs and replies to commands have their messages. */
#pragma once

#include "base/embed.h"

extern const char english_table[], english_table_end[];

/* A string_finder that needs no table. */
const char *find_english(const void *unused, const char *key, const char *first);
/* For g_free. */
char *message_in_english(const char *packed);
