#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID UINT32_MAX

/* Reads one character of a terminated string and steps past it, or past one invalid byte. */
uint32_t utf8_next(const char **text);
bool utf8_is_control(uint32_t character);
/* The length in bytes of at most `limit` whole characters. */
int utf8_prefix_length(const char *text, int limit);
