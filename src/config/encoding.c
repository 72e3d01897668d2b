#include "config/encoding.h"

#include "base/message.h"

#include <glib.h>
#include <string.h>

#define STARTS_WITH(bytes, size, magic)                                                            \
    ((size) >= sizeof(magic) - 1 && memcmp(bytes, magic, sizeof(magic) - 1) == 0)

static const char *foreign_format(const char *bytes, size_t size)
{
    if (STARTS_WITH(bytes, size, "\xff\xfe\0\0") || STARTS_WITH(bytes, size, "\0\0\xfe\xff"))
        return WORDED("fault.utf32");
    if (STARTS_WITH(bytes, size, "{\\rtf"))
        return WORDED("fault.rich_text");
    if (STARTS_WITH(bytes, size, "PK\3\4") || STARTS_WITH(bytes, size, "\xd0\xcf\x11\xe0"))
        return WORDED("fault.document");
    return NULL;
}

/* Which byte of each pair is the high one, or -1 if this is not UTF-16. Without a byte-order mark,
 * the zero halves of ASCII characters give it away. */
static int utf16_high_byte(const char *bytes, size_t size)
{
    if (STARTS_WITH(bytes, size, "\xff\xfe"))
        return 1;
    if (STARTS_WITH(bytes, size, "\xfe\xff"))
        return 0;
    if (!memchr(bytes, 0, size))
        return -1;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += bytes[i] == 0;
    int high = zeros[1] > zeros[0];
    return zeros[high] > size / 8 && zeros[high] > 4 * zeros[!high] ? high : -1;
}

/* Half of a surrogate pair, or a zero, becomes a byte that is reported with its line. */
static void decode_utf16(const char *bytes, size_t size, int high, struct buffer *text)
{
    glong count = (glong)(size / 2);
    g_autofree gunichar2 *units = g_memdup2(bytes, size);
    for (glong i = 0; i < count; i++)
        units[i] = high ? GUINT16_FROM_LE(units[i]) : GUINT16_FROM_BE(units[i]);
    for (glong at = 0, read = 0; at < count; at += read + 1) {
        g_free(g_utf16_to_utf8(units + at, count - at, &read, NULL, NULL));
        /* After a first half, GLib reports the unit that should have been the second. */
        read -= read > 0 && (units[at + read - 1] & 0xfc00) == 0xd800;
        g_autofree char *part = g_utf16_to_utf8(units + at, read, NULL, NULL, NULL);
        buffer_add(text, part ? part : "");
        if (at + read < count)
            buffer_append(text, units[at + read] ? "\xff" : "", 1);
    }
}

static void use_plain_newlines(struct buffer *text)
{
    int kept = (int)strcspn(buffer_text(text), "\r");
    for (int i = kept; i < text->length; i++) {
        if (text->data[i] != '\r')
            text->data[kept++] = text->data[i];
        else if (text->data[i + 1] != '\n')
            text->data[kept++] = '\n';
    }
    /* Old editors end a file with Ctrl-Z. */
    buffer_truncate(text, kept > 0 && text->data[kept - 1] == 0x1a ? kept - 1 : kept);
}

const char *decode_text(const char *bytes, size_t size, struct buffer *text)
{
    const char *format = foreign_format(bytes, size);
    if (format)
        return format;
    int high = utf16_high_byte(bytes, size);
    if (high >= 0)
        decode_utf16(bytes, size, high, text);
    else
        buffer_append(text, bytes, size);
    use_plain_newlines(text);
    return strlen(buffer_text(text)) < (size_t)text->length ? WORDED("fault.binary") : NULL;
}
