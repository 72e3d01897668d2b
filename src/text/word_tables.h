/* The tables in config/embedded/words, which are built into the program. */
#pragma once

#include "config/ini.h"

enum word_table {
    TABLE_CALENDAR,
    TABLE_SIGNS,
    TABLE_DATE_FORMATS,
    TABLE_ZONES,
    TABLE_LANGUAGES,
    TABLE_CITIES
};

/* The section and the key are folded, as the INI reader does it. */
struct table_item {
    const char *section, *key, *text;
};

typedef void table_visitor(void *context, const struct table_item *item);

/* Visits each of the items that a line has between its bars, in order. */
void word_table_read(enum word_table table, table_visitor *visit, void *context);
/* The same for one section, named as the file has it. */
void word_table_read_section(enum word_table table, const char *section, table_visitor *visit,
                             void *context);
/* For a built-in language and a built-in picture's file, such as "fox"; else NULL. Only the names
 * that are asked for take memory. */
const char *picture_name_in(const char *language, const char *picture);
