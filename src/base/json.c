#include "base/json.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

static void add_quoted(struct buffer *out, const char *text)
{
    buffer_add(out, "\"");
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (character == UTF8_INVALID)
            buffer_add(out, "\\ufffd");
        else if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", (char)character);
        else if (utf8_is_control(character))
            buffer_printf(out, "\\u%04" PRIx32, character);
        else
            buffer_append(out, start, (size_t)(text - start));
    }
    buffer_add(out, "\"");
}

static void begin_value(struct buffer *out, const char *key)
{
    if (out->length > 0 && !strchr("{[", out->data[out->length - 1]))
        buffer_add(out, ",");
    if (key) {
        add_quoted(out, key);
        buffer_add(out, ":");
    }
}

void json_open(struct buffer *out, const char *key, char bracket)
{
    begin_value(out, key);
    buffer_append(out, &bracket, 1);
}

void json_close(struct buffer *out, char bracket)
{
    buffer_append(out, &bracket, 1);
}

void json_string(struct buffer *out, const char *key, const char *text)
{
    begin_value(out, key);
    if (text)
        add_quoted(out, text);
    else
        buffer_add(out, "null");
}

void json_int(struct buffer *out, const char *key, int64_t value)
{
    begin_value(out, key);
    buffer_printf(out, "%" PRId64, value);
}

void json_int_or_null(struct buffer *out, const char *key, int64_t value)
{
    if (value < 0)
        json_null(out, key);
    else
        json_int(out, key, value);
}

void json_ints(struct buffer *out, const char *key, const int *values, int count)
{
    json_open(out, key, '[');
    for (int i = 0; i < count; i++)
        json_int(out, NULL, values[i]);
    json_close(out, ']');
}

void json_bits(struct buffer *out, const char *key, uint64_t bits)
{
    json_open(out, key, '[');
    for (; bits; bits &= bits - 1)
        json_int(out, NULL, __builtin_ctzll(bits));
    json_close(out, ']');
}

void json_bool(struct buffer *out, const char *key, bool value)
{
    begin_value(out, key);
    buffer_add(out, value ? "true" : "false");
}

void json_null(struct buffer *out, const char *key)
{
    json_string(out, key, NULL);
}
