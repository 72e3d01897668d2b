#include "text/date_format.h"

#include "config/spelling.h"
#include "text/builtin_strings.h"
#include "text/word_tables.h"

#include <string.h>

struct format {
    const char *language; /* folded */
    int month, months_seen;
    struct phrase pattern, month_name;
};

static void on_item(void *context, const struct table_item *item)
{
    struct format *format = context;
    if (strcmp(item->key, format->language) != 0)
        return;
    if (strcmp(item->section, "pattern") == 0)
        format->pattern = phrase_format("%s", item->text);
    else if (++format->months_seen == format->month)
        format->month_name = phrase_format("%s", item->text);
}

static struct format format_for(const char *code, int month)
{
    const struct builtin_strings *family = builtin_strings_for(code);
    struct buffer language = {0};
    fold_name(family ? family->code : phrase_format("%.*s", (int)strcspn(code, "-"), code).text,
              &language);
    struct format format = {buffer_text(&language), month, .pattern = {"y-MM-dd"}};
    word_table_read(TABLE_DATE_FORMATS, on_item, &format);
    buffer_free(&language);
    format.language = NULL;
    return format;
}

struct phrase date_in_words(const struct strings *strings, const char *weekday, int date)
{
    int month = date / 100 % 100;
    struct format format = format_for(strings->language ? strings->language : "en", month);
    struct buffer out = {0};
    if (!strchr(format.pattern.text, 'E'))
        buffer_printf(&out, "%s ", weekday);
    bool is_quoted = false;
    for (const char *at = format.pattern.text; *at;) {
        int count = (int)strspn(at, (char[]){*at, 0});
        if (*at == '\'')
            is_quoted = !is_quoted;
        else if (is_quoted || !strchr("EMdy", *at))
            buffer_append(&out, at, (size_t)count);
        else if (*at == 'E' || count > 2)
            buffer_add(&out, *at == 'E' ? weekday : format.month_name.text);
        else
            buffer_printf(&out, "%0*d", count,
                          *at == 'y'   ? date / 10000
                          : *at == 'M' ? month
                                       : date % 100);
        at += count;
    }
    struct phrase words = phrase_format("%s", buffer_text(&out));
    buffer_free(&out);
    return words;
}
