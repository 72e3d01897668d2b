#include "base/buffer.h"

#include "base/alloc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(struct buffer *buffer, int size)
{
    buffer->data = alloc_grow(buffer->data, &buffer->capacity, buffer->length + size + 1, 1);
    buffer->length += size;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - size;
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t size)
{
    memcpy(extend(buffer, (int)size), bytes, size);
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (size >= 0)
        vsnprintf(extend(buffer, size), (size_t)size + 1, format, arguments);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

bool refuse(struct buffer *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(error, format, arguments);
    va_end(arguments);
    return false;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_truncate(struct buffer *buffer, int length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
