/* Growing text or bytes, always followed by a zero byte. Starts as {0}. */
#pragma once

#include "base/util.h"

#include <stdarg.h>
#include <stdbool.h>

struct buffer {
    char *data;
    int length, capacity;
};

void buffer_append(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add(struct buffer *buffer, const char *text);
PRINTF_LIKE(2, 3) void buffer_printf(struct buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments);
/* As buffer_printf, and returns false: `return refuse(error, "…")`. */
PRINTF_LIKE(2, 3) bool refuse(struct buffer *error, const char *format, ...);
/* Never NULL. */
const char *buffer_text(const struct buffer *buffer);
void buffer_truncate(struct buffer *buffer, int length);
void buffer_free(struct buffer *buffer);
