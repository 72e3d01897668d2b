/* A deck.csv. What was read must be written so that it reads the same again. */
#include "content/deck_sheet.h"
#include "fuzz/fuzz.h"

#include <glib.h>
#include <string.h>

static void check_pair(const struct listed_pair *pair, const struct faults *faults)
{
    require(pair->pictures[0] || (faults->count > 0 && !pair->pictures[1]));
    for (int i = 0; i < 2 && pair->pictures[i]; i++)
        require(g_utf8_validate(pair->pictures[i], -1, NULL) && pair->columns[i] > 0 &&
                (!pair->is_text[i] || g_utf8_strlen(pair->pictures[i], -1) <= LONGEST_CARD_TEXT));
}

/* Writing turns a tab into a space, and an apostrophe may be taken for a guard. */
static void check_round_trip(const struct sheet *sheet)
{
    struct buffer bytes = {0};
    struct sheet again = {0};
    struct faults faults = {0};
    sheet_print(sheet, &bytes);
    deck_sheet_read(&again, "deck.csv", bytes.data, (size_t)bytes.length, &faults);
    for (const struct cell *cell = sheet->cells;
         cell < sheet->cells + sheet->count && again.separator == sheet->separator; cell++) {
        const struct cell *same = sheet_find(&again, cell->row, cell->column);
        require(strpbrk(cell->text, "\t'") || (same && strcmp(same->text, cell->text) == 0));
    }
    faults_free(&faults);
    sheet_free(&again);
    buffer_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct sheet sheet = {0};
    struct deck_file file = {0};
    struct faults faults = {0};
    if (deck_sheet_read(&sheet, "deck.csv", (const char *)bytes, size, &faults)) {
        deck_sheet_list(&sheet, "/none/deck.csv", &file, &faults);
        if (sheet.count > 0)
            check_round_trip(&sheet);
    } else {
        require(faults.count == 1);
    }
    require(file.count <= MOST_PAIRS);
    for (int i = 0; i < file.count; i++)
        check_pair(&file.pairs[i], &faults);
    faults_free(&faults);
    deck_file_free(&file);
    sheet_free(&sheet);
    return 0;
}
