/* Prints config/kiosk.ini, or the reference part of docs/settings.md or of the manual page, from
 * the table of settings. `make reference` writes them, and a test fails when they are out of date.
 */
#include "base/english.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/options.h"

#include <glib.h>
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

static void print_table_row(const struct setting *row, const char *accepted)
{
    const char *tick = *row->preset ? "`" : "";
    g_autoptr(GString) escaped = g_string_new(accepted);
    g_string_replace(escaped, "\\", "\\\\", 0);
    printf("| `%s` | %s%.*s%s | %s | %s |\n", row->key, tick, preset_length(row), row->preset, tick,
           escaped->str, row->help);
}

static void print_roff(const char *text)
{
    for (; *text; text++)
        fputs(*text == '-' ? "\\-" : *text == '\\' ? "\\e" : (char[]){*text, '\0'}, stdout);
}

static void print_manual_row(const struct setting *row, const char *accepted)
{
    printf(".TP\n\\fB%s\\fR =%s%.*s\n", row->key, *row->preset ? " " : "", preset_length(row),
           row->preset);
    print_roff(row->help);
    fputs("\nAccepted: ", stdout);
    print_roff(accepted);
    puts(".");
}

static const struct form {
    const char *name, *before_section, *after_section;
    void (*print_row)(const struct setting *row, const char *accepted);
} forms[] = {
    {"table", "\n### [", "]\n\n| Key | Default | Accepted | Meaning |\n|---|---|---|---|\n",
     print_table_row},
    {"manual", ".SS [", "]\n", print_manual_row},
};

static void print_reference(const struct form *form)
{
    struct settings *settings = settings_with_defaults("");
    for (int i = 0; i < settings->section_count; i++) {
        const struct setting_section *section = settings->sections[i].section;
        printf("%s%s%s", form->before_section, section->name, form->after_section);
        for (int row = 0; row < section->row_count; row++) {
            struct buffer accepted = {0};
            setting_describe(&section->rows[row], &accepted);
            g_autofree char *english = message_in_english(accepted.data);
            form->print_row(&section->rows[row], english);
            buffer_free(&accepted);
        }
    }
    settings_destroy(settings);
}

static void print_ini(void)
{
    struct settings *settings = settings_with_defaults("");
    struct buffer text = {0};
    /* Most operators change it, so it is no comment. */
    settings_override(settings, "", "brand.accent = #ffc53d");
    settings_print_explained(settings, find_english, NULL, &text);
    printf("; The settings of puzzle-kiosk, each at its default. Paths are relative to this file.\n"
           "; To check it: puzzle-kiosk --check-config\n"
           "; To apply it: sudo systemctl reload puzzle-kiosk\n%s",
           text.data);
    buffer_free(&text);
    settings_destroy(settings);
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "ini") == 0) {
        print_ini();
        return 0;
    }
    for (int i = 0; argc == 2 && i < COUNT(forms); i++) {
        if (strcmp(argv[1], forms[i].name) == 0) {
            print_reference(&forms[i]);
            return 0;
        }
    }
    fputs("usage: reference ini|table|manual\n", stderr);
    return 1;
}
