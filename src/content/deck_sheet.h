/* Reads and edits a deck.csv: a row a pair, under the headings picture, picture 2, name, fact,
 * name.es and so on. What has a fault is left out, and the rest is kept. */
#pragma once

#include "content/deck_file.h"

/* In characters. */
enum { LONGEST_CARD_TEXT = 60 };

bool deck_sheet_read_file(struct sheet *sheet, const char *path, struct faults *faults);
bool deck_sheet_read(struct sheet *sheet, const char *source, const char *bytes, size_t size,
                     struct faults *faults);
/* Adds its rows to `file`. It looks for the pictures beside `source`. */
void deck_sheet_list(const struct sheet *sheet, const char *source, struct deck_file *file,
                     struct faults *faults);

/* What a column's heading means, as "picture 2" or "fact.zh-hant". Empty if it means nothing. */
struct phrase deck_sheet_key(const struct sheet *sheet, int column);
/* Sets one cell, and adds its heading if need be. With no key it empties the row, so that the
 * others keep their numbers. Returns false, and changes nothing, if the file is no such table. */
bool deck_sheet_edit(const char *path, int row, const char *key, const char *text);
