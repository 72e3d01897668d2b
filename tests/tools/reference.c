/* Prints config/kiosk.ini or the tables of docs/settings.md from the table of settings.
 * `make reference` writes them, and a test fails when they are out of date. */
#include "kiosk/settings.h"

#include <stdio.h>
#include <string.h>

/* The list of games ends in a separator. */
static int preset_length(const struct setting *row)
{
    int length = (int)strlen(row->preset);
    while (length > 0 && strchr(", ", row->preset[length - 1]))
        length--;
    return length;
}

static void print_ini_row(const struct setting *row, const char *accepted)
{
    printf("\n; %s\n; Accepted: %s.\n%s =%s%.*s\n", row->help, accepted, row->key,
           *row->preset ? " " : "", preset_length(row), row->preset);
}

static void print_table_row(const struct setting *row, const char *accepted)
{
    const char *tick = *row->preset ? "`" : "";
    printf("| `%s` | %s%.*s%s | %s | %s |\n", row->key, tick, preset_length(row), row->preset, tick,
           accepted, row->help);
}

int main(int argc, char **argv)
{
    bool as_ini = argc == 2 && strcmp(argv[1], "ini") == 0;
    if (as_ini)
        puts("; The settings of puzzle-kiosk, each at its default. Paths are relative to this "
             "file.\n"
             "; To check it: puzzle-kiosk --check-config\n"
             "; To apply it: sudo systemctl reload puzzle-kiosk");
    struct settings *settings = settings_with_defaults("");
    for (int i = 0; i < settings->section_count; i++) {
        const struct setting_section *section = settings->sections[i].section;
        if (as_ini)
            printf("\n\n[%s]\n", section->name);
        else
            printf("\n### [%s]\n\n| Key | Default | Accepted | Meaning |\n|---|---|---|---|\n",
                   section->name);
        for (int row = 0; row < section->row_count; row++) {
            struct buffer accepted = {0};
            setting_describe(&section->rows[row], &accepted);
            (as_ini ? print_ini_row : print_table_row)(&section->rows[row], buffer_text(&accepted));
            buffer_free(&accepted);
        }
    }
    settings_destroy(settings);
    return 0;
}
