#include "base/phrase.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct phrase phrase_format(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(phrase.text, sizeof(phrase.text), format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof(phrase.text)) {
        char *end = g_utf8_find_prev_char(phrase.text, phrase.text + sizeof(phrase.text) - 3);
        memcpy(end ? end : phrase.text, "…", sizeof("…"));
    }
    return phrase;
}

void phrase_add_item(struct phrase *list, const char *item)
{
    *list = phrase_format("%s%s%s", list->text, *list->text ? ", " : "", item);
}
