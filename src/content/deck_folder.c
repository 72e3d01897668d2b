#include "content/deck_folder.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "config/setting.h"
#include "content/deck_sheet.h"

#include <glib.h>
#include <stdlib.h>

#define INI_NAMES WORDS("deck.ini")
/* Windows hides endings, so people type a second one. Excel ends "Unicode text" in .txt. */
#define SHEET_NAMES WORDS("deck.csv", "deck.csv.csv", "deck.csv.txt", "deck.tsv")
/* These are read only to say how to save them. */
#define WORKBOOK_NAMES WORDS("deck.xlsx", "deck.xls", "deck.ods", "deck.csv.xlsx")

/* The path of the first that is there, or NULL. */
static char *find(const char *folder, const char *const *names)
{
    for (; *names; names++) {
        struct buffer path = {0};
        if (file_name_inside(&path, folder, *names))
            return path.data;
        buffer_free(&path);
    }
    return NULL;
}

bool deck_folder_has_list(const char *folder)
{
    g_autofree char *ini = find(folder, INI_NAMES);
    g_autofree char *sheet = find(folder, SHEET_NAMES);
    g_autofree char *workbook = find(folder, WORKBOOK_NAMES);
    return ini || sheet || workbook;
}

struct deck_folder *deck_folder_read(const char *folder, struct faults *faults)
{
    struct deck_folder *found = NEW(struct deck_folder);
    struct deck_file *file = &found->file;
    found->source = found->ini = find(folder, INI_NAMES);
    if (found->ini)
        deck_file_read(file, found->ini, faults);
    found->sheet = find(folder, SHEET_NAMES);
    if (!found->sheet && file->count == 0)
        found->sheet = find(folder, WORKBOOK_NAMES);
    if (!found->sheet)
        return found;

    if (file->count > 0)
        warning_at(faults, (struct place){found->ini, file->pairs[0].line},
                   MESSAGE("fault.pairs_in_sheet"));
    deck_file_forget_pairs(file);
    struct sheet sheet = {0};
    found->source = found->sheet;
    if (deck_sheet_read_file(&sheet, found->sheet, faults))
        deck_sheet_list(&sheet, found->sheet, file, faults);
    sheet_free(&sheet);
    return found;
}

void deck_folder_destroy(struct deck_folder *folder)
{
    deck_file_free(&folder->file);
    free(folder->ini);
    free(folder->sheet);
    free(folder);
}

bool deck_folder_is_list(const struct deck_folder *folder, const char *path)
{
    return file_name_is_same(path, folder->ini) || file_name_is_same(path, folder->sheet);
}
