#include "config/sheet_writer.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "config/spelling.h"

#include <csv.h>
#include <string.h>

void sheet_begin(struct sheet_writer *writer)
{
    buffer_add(writer->out, "\xef\xbb\xbf");
}

static void begin_cell(struct sheet_writer *writer)
{
    if (writer->cells++ > 0)
        buffer_append(writer->out, writer->separator ? &writer->separator : ",", 1);
}

/* A spreadsheet takes a cell for a formula by its first sign, quoted or not. */
static bool starts_as_formula(const char *text)
{
    text = skip_spaces(text);
    uint32_t first = *text ? plain_character(utf8_next(&text)) : 0;
    return first > 0 && first < 128 && strchr("=+-@", (int)first);
}

/* A spreadsheet that divides cells at another separator may begin one after each of these. */
static bool may_start_cell(const char *text, const char *at)
{
    return at == text || strchr(";,\t", at[-1]);
}

void sheet_add_text(struct sheet_writer *writer, const char *text)
{
    struct buffer guarded = {0};
    for (const char *at = text; *at; at++) {
        if (may_start_cell(text, at) && starts_as_formula(at))
            buffer_add(&guarded, "'");
        buffer_append(&guarded, *at == '\t' ? " " : at, 1);
    }
    size_t room = 2 * (size_t)guarded.length + 2;
    char *cell = alloc_array(room, 1);
    begin_cell(writer);
    buffer_append(writer->out, cell,
                  csv_write(cell, room, buffer_text(&guarded), (size_t)guarded.length));
    free(cell);
    buffer_free(&guarded);
}

void sheet_add_plain(struct sheet_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_cell(writer);
    buffer_vprintf(writer->out, format, arguments);
    va_end(arguments);
}

void sheet_end_row(struct sheet_writer *writer)
{
    buffer_add(writer->out, "\r\n");
    writer->cells = 0;
}

void sheet_add_header(struct sheet_writer *writer, const char *const *names)
{
    while (*names)
        sheet_add_plain(writer, "%s", *names++);
    sheet_end_row(writer);
}

void sheet_remove_guards(char *cell)
{
    char *kept = cell;
    for (const char *at = cell; *at; at++)
        if (*at != '\'' || !may_start_cell(cell, kept) || !starts_as_formula(at + 1))
            *kept++ = *at;
    *kept = '\0';
}
