#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID UINT32_MAX
/* For a format: its text keeps its own direction of writing, and does not affect the rest. */
#define ISOLATED(format) "\u2068" format "\u2069"
#define RIGHT_TO_LEFT_MARK "\u200f"

/* Reads one character of a terminated string and steps past it, or past one invalid byte. */
uint32_t utf8_next(const char **text);
bool utf8_is_control(uint32_t character);
/* The length in bytes of at most `limit` whole characters. */
int utf8_prefix_length(const char *text, int limit);
