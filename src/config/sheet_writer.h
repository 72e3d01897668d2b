/* Writes CSV that Excel and LibreOffice open by a double click. */
#pragma once

#include "base/buffer.h"

/* Starts as {.out = out}. */
struct sheet_writer {
    struct buffer *out;
    char separator; /* 0 for a comma */
    int cells;      /* in the row so far */
};

/* Starts the file. Without the byte order mark, Excel does not take it for UTF-8. */
void sheet_begin(struct sheet_writer *writer);
/* For anything that a person typed: it is quoted, and no spreadsheet takes it for a formula. */
void sheet_add_text(struct sheet_writer *writer, const char *text);
/* For our own numbers, dates and keywords, which are written as they are. */
PRINTF_LIKE(2, 3) void sheet_add_plain(struct sheet_writer *writer, const char *format, ...);
void sheet_end_row(struct sheet_writer *writer);
/* A whole row of keywords, up to a NULL. */
void sheet_add_header(struct sheet_writer *writer, const char *const *names);

/* Takes out of a cell the apostrophes that sheet_add_text put in. */
void sheet_remove_guards(char *cell);
