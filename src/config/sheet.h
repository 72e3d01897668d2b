/* Reads a table as Excel and LibreOffice save it: CSV with commas, semicolons or tabs. */
#pragma once

#include "config/faults.h"

enum { LARGEST_SHEET_MEGABYTES = 2, MOST_SHEET_CELLS = 20000 };

/* Rows and columns count from 1, as a spreadsheet shows them. */
struct cell {
    int row, column;
    char *text; /* UTF-8, never empty, and with no outer spaces */
};

/* Starts as {0}. */
struct sheet {
    struct cell *cells; /* those that are not empty, row by row */
    int count, capacity;
    char separator;
    int heading_row; /* 0 if none was found */
};

/* How much a cell's text looks like a heading; 0 for not at all. */
typedef int heading_scorer(const char *text);

/* The separator and the row of headings are those that score best. Returns false after a fault. */
bool sheet_read(struct sheet *sheet, const char *source, const char *bytes, size_t size,
                heading_scorer *score, struct faults *faults);
bool sheet_read_file(struct sheet *sheet, const char *path, heading_scorer *score,
                     struct faults *faults);
void sheet_free(struct sheet *sheet);

/* NULL for an empty cell. */
const struct cell *sheet_find(const struct sheet *sheet, int row, int column);
/* An empty text empties the cell. */
void sheet_set(struct sheet *sheet, int row, int column, const char *text);
void sheet_print(const struct sheet *sheet, struct buffer *out);

/* A place in a table, or with a column of 0 a line of any other file. */
struct cell_place {
    const char *source;
    int row, column;
};

/* These two begin the message with the row and the column's letters. */
void fault_in_cell(struct faults *faults, struct cell_place place, struct message message);
void warning_in_cell(struct faults *faults, struct cell_place place, struct message message);
/* Appends the faults of `found` in the same way, and frees it. */
void faults_move_to_cell(struct faults *faults, struct faults *found, struct cell_place place);
