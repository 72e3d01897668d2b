/* Writes JSON on one line. `key` is NULL for an array's items and for the outermost value. */
#pragma once

#include "base/buffer.h"

void json_open(struct buffer *out, const char *key, char bracket);
void json_close(struct buffer *out, char bracket);
/* NULL gives null. Bytes that are not UTF-8 become U+FFFD. */
void json_string(struct buffer *out, const char *key, const char *text);
void json_int(struct buffer *out, const char *key, int64_t value);
/* A negative value gives null. */
void json_int_or_null(struct buffer *out, const char *key, int64_t value);
void json_ints(struct buffer *out, const char *key, const int *values, int count);
/* An array of the places of the bits that are set. */
void json_bits(struct buffer *out, const char *key, uint64_t bits);
void json_bool(struct buffer *out, const char *key, bool value);
void json_null(struct buffer *out, const char *key);
