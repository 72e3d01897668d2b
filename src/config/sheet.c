#include "config/sheet.h"

#include "base/alloc.h"
#include "base/file.h"
#include "config/encoding.h"
#include "config/sheet_writer.h"
#include "config/spelling.h"

#include <csv.h>
#include <errno.h>
#include <glib.h>

/* One reading of the text, with one separator. */
struct reading {
    struct sheet sheet;
    int row, column;     /* of the cell that is being read */
    const char *problem; /* the key of what ended it early; empty for too many cells */
    int score;
};

static void add_in_cell(struct faults *faults, struct cell_place place, struct message message,
                        bool is_warning)
{
    char letters[8] = "";
    char *first = letters + sizeof(letters) - 1;
    for (int rest = place.column; rest > 0; rest = (rest - 1) / 26)
        *--first = (char)('A' + (rest - 1) % 26);
    (is_warning ? warning_at
                : fault_at)(faults, (struct place){place.source, place.row},
                            *first ? MESSAGE("fault.in_cell", place.row, first, message) : message);
}

void fault_in_cell(struct faults *faults, struct cell_place place, struct message message)
{
    add_in_cell(faults, place, message, false);
}

void warning_in_cell(struct faults *faults, struct cell_place place, struct message message)
{
    add_in_cell(faults, place, message, true);
}

void faults_move_to_cell(struct faults *faults, struct faults *found, struct cell_place place)
{
    for (const char *line = NULL; (line = faults_next(found, line));)
        fault_in_cell(faults, place, JOINED(PACKED(fault_parts(line).message)));
    faults_free(found);
}

/* The index of the first cell that is not before this place. */
static int index_of(const struct sheet *sheet, int row, int column)
{
    int low = 0;
    for (int high = sheet->count; low < high;) {
        const struct cell *middle = &sheet->cells[(low + high) / 2];
        if (middle->row < row || (middle->row == row && middle->column < column))
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

const struct cell *sheet_find(const struct sheet *sheet, int row, int column)
{
    int at = index_of(sheet, row, column);
    return at < sheet->count && sheet->cells[at].row == row && sheet->cells[at].column == column
               ? &sheet->cells[at]
               : NULL;
}

void sheet_set(struct sheet *sheet, int row, int column, const char *text)
{
    int at = index_of(sheet, row, column);
    if (sheet_find(sheet, row, column)) {
        free(sheet->cells[at].text);
        memmove(&sheet->cells[at], &sheet->cells[at + 1],
                sizeof(struct cell) * (size_t)(--sheet->count - at));
    }
    if (!*text)
        return;
    sheet->cells =
        alloc_grow(sheet->cells, &sheet->capacity, sheet->count + 1, sizeof(struct cell));
    memmove(&sheet->cells[at + 1], &sheet->cells[at],
            sizeof(struct cell) * (size_t)(sheet->count++ - at));
    sheet->cells[at] = (struct cell){row, column, alloc_string(text)};
}

void sheet_free(struct sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++)
        free(sheet->cells[i].text);
    free(sheet->cells);
    *sheet = (struct sheet){0};
}

static void on_cell(void *bytes, size_t size, void *context)
{
    struct reading *reading = context;
    if (reading->problem)
        return;
    g_autofree char *copy = g_strndup(size ? bytes : "", size);
    if (!g_utf8_validate(copy, -1, NULL)) {
        reading->problem = "fault.sheet_encoding";
        return;
    }
    sheet_remove_guards(copy);
    char *text = trim_prose(g_strstrip(copy));
    if (*skip_spaces(text) && reading->sheet.count == MOST_SHEET_CELLS) {
        reading->problem = "";
        return;
    }
    if (*skip_spaces(text))
        sheet_set(&reading->sheet, reading->row, reading->column, text);
    reading->column++;
}

static void on_row_end(int terminator, void *context)
{
    (void)terminator;
    struct reading *reading = context;
    if (reading->problem)
        return;
    reading->row++;
    reading->column = 1;
}

/* Only a strict parser notices a quote that is closed too early, which would swallow the rows after
 * it. It also stops at a quote inside a cell that has none around it, as in 5" nail: that is text.
 */
static void parse(struct reading *reading, const char *text, size_t size)
{
    enum { LENIENT = CSV_REPALL_NL, STRICT = LENIENT | CSV_STRICT | CSV_STRICT_FINI };
    struct csv_parser parser;
    csv_init(&parser, STRICT);
    csv_set_delim(&parser, (unsigned char)reading->sheet.separator);
    csv_set_blk_size(&parser, 1 << 16);
    size_t done = 0;
    while ((done += csv_parse(&parser, text + done, size - done, on_cell, on_row_end, reading)) <
               size &&
           !parser.quoted) {
        csv_set_opts(&parser, LENIENT);
        csv_parse(&parser, text + done++, 1, on_cell, on_row_end, reading);
        csv_set_opts(&parser, STRICT);
    }
    if ((done < size || csv_fini(&parser, on_cell, on_row_end, reading) != 0) && !reading->problem)
        reading->problem = "fault.open_quote";
    csv_free(&parser);
}

/* Of rows that score alike, the first. */
static void find_headings(struct reading *reading, heading_scorer *score)
{
    const struct sheet *sheet = &reading->sheet;
    for (int i = 0, sum = 0; i < sheet->count; i++) {
        const struct cell *cell = &sheet->cells[i];
        sum = (i > 0 && cell[-1].row == cell->row ? sum : 0) + score(cell->text);
        if (sum > reading->score) {
            reading->score = sum;
            reading->sheet.heading_row = cell->row;
        }
    }
}

/* A table of one column scores alike with each separator. Then a tab is best, as no cell has one.
 * With no headings, the reading that got furthest tells most. */
static struct reading read_best(const char *text, heading_scorer *score)
{
    struct reading best = {.score = -1};
    for (const char *separator = "\t,;"; *separator; separator++) {
        struct reading reading = {{.separator = *separator}, 1, .column = 1};
        parse(&reading, text, strlen(text));
        find_headings(&reading, score);
        bool is_better = reading.score > best.score ||
                         (reading.score == best.score && best.problem && reading.row > best.row);
        sheet_free(is_better ? &best.sheet : &reading.sheet);
        if (is_better)
            best = reading;
    }
    return best;
}

bool sheet_read(struct sheet *sheet, const char *source, const char *bytes, size_t size,
                heading_scorer *score, struct faults *faults)
{
    static const char mark[] = "\xef\xbb\xbf";
    struct buffer decoded = {0};
    bool is_text = decode_text(bytes, size, &decoded) == NULL;
    const char *text = is_text ? buffer_text(&decoded) : "";
    struct reading reading =
        read_best(g_str_has_prefix(text, mark) ? text + strlen(mark) : text, score);
    buffer_free(&decoded);
    *sheet = reading.sheet;
    if (!is_text)
        fault_at(faults, (struct place){source, 0}, MESSAGE("fault.not_csv"));
    else if (reading.problem)
        fault_in_cell(faults, (struct cell_place){source, reading.row, reading.column},
                      *reading.problem ? MESSAGE(reading.problem)
                                       : MESSAGE("fault.many_cells", MOST_SHEET_CELLS));
    return is_text && !reading.problem;
}

bool sheet_read_file(struct sheet *sheet, const char *path, heading_scorer *score,
                     struct faults *faults)
{
    struct buffer bytes = {0};
    int error = file_read(path, LARGEST_SHEET_MEGABYTES << 20, &bytes);
    if (error)
        fault_at(faults, (struct place){path, 0},
                 error == EFBIG ? MESSAGE("fault.large_file", LARGEST_SHEET_MEGABYTES)
                                : MESSAGE("fault.cannot_read", SYSTEM_ERROR(error)));
    bool is_read =
        !error && sheet_read(sheet, path, buffer_text(&bytes), (size_t)bytes.length, score, faults);
    buffer_free(&bytes);
    return is_read;
}

void sheet_print(const struct sheet *sheet, struct buffer *out)
{
    struct sheet_writer writer = {out, .separator = sheet->separator};
    int row = 1;
    sheet_begin(&writer);
    for (const struct cell *cell = sheet->cells; cell < sheet->cells + sheet->count; cell++) {
        for (; row < cell->row; row++)
            sheet_end_row(&writer);
        while (writer.cells + 1 < cell->column)
            sheet_add_plain(&writer, "%s", "");
        sheet_add_text(&writer, cell->text);
    }
    sheet_end_row(&writer);
}
