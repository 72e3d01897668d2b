#include "content/deck_sheet.h"

#include "base/alloc.h"
#include "base/file.h"
#include "base/file_name.h"
#include "base/utf8.h"
#include "config/setting.h"
#include "config/spelling.h"
#include "content/file_formats.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADING = 40 };

enum column_kind { COLUMN_OTHER, COLUMN_FIRST, COLUMN_SECOND, COLUMN_NAME, COLUMN_FACT };
static const char *const column_keys[] = {"", "picture", "picture 2", "name", "fact"};

struct heading {
    enum column_kind kind;
    char language[LONGEST_HEADING + 1]; /* empty for every language */
};

struct lister {
    const struct sheet *sheet;
    const char *source;
    struct deck_file *file;
    struct faults *faults;
    const struct cell *heading_cells; /* their row of the sheet */
    struct heading *headings;         /* one for each of those */
    int heading_count;
};

/* As fold_name gives it. A language may follow as in name.es, name es or name (es). */
static struct heading heading_named(const char *name)
{
    if (g_strv_contains(WORDS("picture", "pictures", "picture1", "picture_1"), name))
        return (struct heading){.kind = COLUMN_FIRST};
    if (g_strv_contains(WORDS("picture2", "picture_2", "picture.2"), name))
        return (struct heading){.kind = COLUMN_SECOND};
    for (enum column_kind kind = COLUMN_NAME; kind <= COLUMN_FACT; kind++) {
        size_t length = strlen(column_keys[kind]);
        if (strncmp(name, column_keys[kind], length) != 0 || !strchr("._(", name[length]))
            continue;
        const char *language = name + length + strspn(name + length, "._(");
        struct heading heading = {.kind = kind};
        g_strlcpy(heading.language, language,
                  MIN(strcspn(language, ")") + 1, sizeof(heading.language)));
        g_strdelimit(heading.language, "_", '-');
        return heading;
    }
    return (struct heading){.kind = COLUMN_OTHER};
}

static struct heading heading_of(const char *text)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    struct buffer name = {0};
    if (strlen(line) <= LONGEST_HEADING)
        fold_name(line, &name);
    struct heading heading = heading_named(buffer_text(&name));
    buffer_free(&name);
    return heading;
}

static struct phrase key_of(struct heading heading)
{
    return phrase_format("%s%s%s", column_keys[heading.kind], *heading.language ? "." : "",
                         heading.language);
}

struct phrase deck_sheet_key(const struct sheet *sheet, int column)
{
    const struct cell *cell = sheet_find(sheet, sheet->heading_row, column);
    return cell ? key_of(heading_of(cell->text)) : (struct phrase){""};
}

static int score_heading(const char *text)
{
    return heading_of(text).kind != COLUMN_OTHER;
}

bool deck_sheet_read_file(struct sheet *sheet, const char *path, struct faults *faults)
{
    return sheet_read_file(sheet, path, score_heading, faults);
}

bool deck_sheet_read(struct sheet *sheet, const char *source, const char *bytes, size_t size,
                     struct faults *faults)
{
    return sheet_read(sheet, source, bytes, size, score_heading, faults);
}

static struct cell_place place_of(const struct lister *lister, const struct cell *cell)
{
    return (struct cell_place){lister->source, cell->row, cell->column};
}

/* A column of notes does no harm, but a misspelt heading would lose its column. */
static void report_other_heading(const struct lister *lister, const struct cell *cell)
{
    struct buffer name = {0};
    fold_value(cell->text, &name);
    buffer_truncate(&name, (int)strcspn(buffer_text(&name), "."));
    struct nearest_name nearest = {.typed = buffer_text(&name)};
    for (enum column_kind kind = COLUMN_FIRST; kind <= COLUMN_FACT; kind++)
        nearest_name_offer(&nearest, column_keys[kind]);
    struct message unknown = MESSAGE("fault.other_column", QUOTED(cell->text));
    if (nearest.best)
        fault_in_cell(lister->faults, place_of(lister, cell),
                      MESSAGE("fault.suggestion", unknown, nearest.best));
    else
        warning_in_cell(lister->faults, place_of(lister, cell),
                        MESSAGE("fault.accepting", unknown,
                                "picture, picture 2, name, fact, name.es, fact.es"));
    buffer_free(&name);
}

/* Returns whether the column can be used. */
static bool check_heading(const struct lister *lister, int index)
{
    const struct cell *cell = &lister->heading_cells[index];
    const struct heading *heading = &lister->headings[index];
    if (heading->kind == COLUMN_OTHER) {
        report_other_heading(lister, cell);
        return false;
    }
    if (*heading->language &&
        !caption_language_is_code(heading->language, place_of(lister, cell), lister->faults))
        return false;
    for (const struct heading *other = lister->headings; other < heading; other++) {
        if (other->kind == heading->kind && strcmp(other->language, heading->language) == 0) {
            fault_in_cell(lister->faults, place_of(lister, cell),
                          MESSAGE("fault.column_twice", QUOTED(cell->text)));
            return false;
        }
    }
    return true;
}

static int length_of_row(const struct sheet *sheet, const struct cell *first)
{
    const struct cell *cell = first;
    while (cell < sheet->cells + sheet->count && cell->row == first->row)
        cell++;
    return (int)(cell - first);
}

/* Returns the column of the first picture, or 0. */
static int read_headings(struct lister *lister)
{
    const struct sheet *sheet = lister->sheet;
    int first_column = 0;
    if (sheet->heading_row == 0)
        return 0;
    lister->heading_cells = sheet->cells;
    while (lister->heading_cells->row < sheet->heading_row)
        lister->heading_cells++;
    lister->heading_count = length_of_row(sheet, lister->heading_cells);
    lister->headings = alloc_array((size_t)lister->heading_count, sizeof(struct heading));
    for (int i = 0; i < lister->heading_count; i++) {
        lister->headings[i] = heading_of(lister->heading_cells[i].text);
        if (!check_heading(lister, i))
            lister->headings[i].kind = COLUMN_OTHER;
        if (lister->headings[i].kind == COLUMN_FIRST)
            first_column = lister->heading_cells[i].column;
    }
    return first_column;
}

/* NULL if the cell has none. */
static const struct heading *heading_above(const struct lister *lister, const struct cell *cell)
{
    const struct cell *above = sheet_find(lister->sheet, lister->sheet->heading_row, cell->column);
    return above ? &lister->headings[above - lister->heading_cells] : NULL;
}

/* For g_free. Each run of spaces and control characters becomes one space, or with `keeps_lines`
 * one line break if it has any. */
static char *tidied(const char *text, bool keeps_lines)
{
    GString *tidy = g_string_new("");
    char gap = 0;
    for (const char *at = text, *start; *(start = at);) {
        uint32_t character = utf8_next(&at);
        if (character == ' ' || utf8_is_control(character)) {
            gap = (keeps_lines && character == '\n') || gap == '\n' ? '\n' : ' ';
            continue;
        }
        g_string_append_len(tidy, &gap, gap && tidy->len > 0);
        g_string_append_len(tidy, start, at - start);
        gap = 0;
    }
    return g_string_free(tidy, false);
}

/* A name with a picture's ending is never text, so that a missing file is reported. */
static bool names_file(const char *source, const char *name)
{
    struct buffer path = {0};
    file_name_beside(&path, source, name);
    bool is_file = file_kind_by_ending(name) || g_file_test(path.data, G_FILE_TEST_IS_REGULAR);
    buffer_free(&path);
    return is_file;
}

/* Explorer's "Copy as path" puts a name in quotes. */
static char *name_in(const char *text)
{
    size_t length = strlen(text);
    bool is_quoted = length > 2 && text[0] == '"' && text[length - 1] == '"';
    return g_strndup(text + is_quoted, is_quoted ? length - 2 : length);
}

/* Returns false after a fault. */
static bool read_card(const struct lister *lister, const struct cell *cell, int side,
                      struct listed_pair *pair)
{
    g_autofree char *name = name_in(cell->text);
    g_autofree char *words = tidied(cell->text, true);
    pair->columns[side] = cell->column;
    pair->is_text[side] = !names_file(lister->source, trim_spaces(name));
    long length = g_utf8_strlen(words, -1);
    if (pair->is_text[side] && length > LONGEST_CARD_TEXT) {
        fault_in_cell(lister->faults, place_of(lister, cell),
                      MESSAGE("fault.long_text", column_keys[COLUMN_FIRST + side], length,
                              LONGEST_CARD_TEXT));
        return false;
    }
    if (length > 0)
        pair->pictures[side] = alloc_string(pair->is_text[side] ? words : trim_spaces(name));
    return true;
}

static void read_row(const struct lister *lister, const struct cell *cells, int count,
                     struct listed_pair *pair, int first_column)
{
    bool has_cards = true;
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        const struct heading *heading = heading_above(lister, cell);
        if (!heading) {
            fault_in_cell(lister->faults, place_of(lister, cell),
                          MESSAGE("fault.no_column", QUOTED(cell->text)));
        } else if (heading->kind == COLUMN_FIRST || heading->kind == COLUMN_SECOND) {
            has_cards &= read_card(lister, cell, heading->kind == COLUMN_SECOND, pair);
        } else if (heading->kind != COLUMN_OTHER) {
            g_autofree char *words = tidied(cell->text, false);
            captions_add(&pair->captions,
                         heading->kind == COLUMN_NAME ? CAPTION_NAME : CAPTION_FACT,
                         heading->language, words, place_of(lister, cell), lister->faults);
        }
    }
    if (has_cards && !pair->pictures[0])
        fault_in_cell(lister->faults, (struct cell_place){lister->source, cells->row, first_column},
                      MESSAGE("fault.no_card"));
    if (!has_cards || !pair->pictures[0])
        listed_pair_forget_pictures(pair);
}

/* Notes alone make no pair. Nor do the headings again, as where two tables were joined, or the
 * fence around a table that was copied from a chat. */
static bool is_pair(const struct lister *lister, const struct cell *cells, int count)
{
    if (count == 1 && g_str_has_prefix(cells->text, "```"))
        return false;
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        const struct heading *heading = heading_above(lister, cell);
        if (!heading ||
            (heading->kind != COLUMN_OTHER && heading_of(cell->text).kind != heading->kind))
            return true;
    }
    return false;
}

static void read_rows(const struct lister *lister, int first_column)
{
    const struct sheet *sheet = lister->sheet;
    struct deck_file *file = lister->file;
    const struct cell *cells = lister->heading_cells + lister->heading_count;
    for (int count; cells < sheet->cells + sheet->count; cells += count) {
        count = length_of_row(sheet, cells);
        if (!is_pair(lister, cells, count))
            continue;
        if (file->count == MOST_PAIRS) {
            fault_in_cell(lister->faults, place_of(lister, cells),
                          MESSAGE("fault.many_pairs", MOST_PAIRS));
            return;
        }
        struct listed_pair *pair = &file->pairs[file->count++];
        *pair = (struct listed_pair){alloc_string(phrase_format("%d", cells->row).text),
                                     .line = cells->row, .pictures_line = cells->row};
        read_row(lister, cells, count, pair, first_column);
    }
}

void deck_sheet_list(const struct sheet *sheet, const char *source, struct deck_file *file,
                     struct faults *faults)
{
    struct lister lister = {sheet, source, file, .faults = faults};
    int first_column = read_headings(&lister);
    file->heading_row = sheet->heading_row;
    if (first_column > 0)
        read_rows(&lister, first_column);
    else
        fault_at(faults, (struct place){source, sheet->heading_row}, MESSAGE("fault.no_headings"));
    free(lister.headings);
}

/* A new one goes after all that the table has. */
static int column_for(struct sheet *sheet, const char *key)
{
    int last = 0;
    for (const struct cell *cell = sheet->cells; cell < sheet->cells + sheet->count; cell++) {
        if (cell->row == sheet->heading_row &&
            strcmp(key_of(heading_of(cell->text)).text, key) == 0)
            return cell->column;
        last = max_int(last, cell->column);
    }
    sheet_set(sheet, sheet->heading_row, last + 1, key);
    return last + 1;
}

static void edit(struct sheet *sheet, int row, const char *key, const char *text)
{
    if (key)
        sheet_set(sheet, row, column_for(sheet, key), text);
    for (int i = sheet->count - 1; i >= 0 && !key; i--)
        if (sheet->cells[i].row == row)
            sheet_set(sheet, row, sheet->cells[i].column, "");
}

bool deck_sheet_edit(const char *path, int row, const char *key, const char *text)
{
    struct sheet sheet = {0};
    struct faults ignored = {0};
    struct buffer bytes = {0};
    bool is_read = deck_sheet_read_file(&sheet, path, &ignored);
    if (is_read && sheet.count == 0) {
        sheet.heading_row = 1;
        for (enum column_kind kind = COLUMN_FIRST; kind <= COLUMN_FACT; kind++)
            column_for(&sheet, column_keys[kind]);
        sheet.separator = ',';
    }
    bool is_edited = is_read && sheet.heading_row > 0 && row > sheet.heading_row;
    if (is_edited) {
        edit(&sheet, row, key, text);
        sheet_print(&sheet, &bytes);
        is_edited = file_write(path, &bytes) == 0;
    }
    buffer_free(&bytes);
    faults_free(&ignored);
    sheet_free(&sheet);
    return is_edited;
}
