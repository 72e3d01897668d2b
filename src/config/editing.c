#include "config/editing.h"

#include "base/file.h"
#include "config/encoding.h"
#include "config/reading.h"
#include "config/spelling.h"

#include <glib.h>
#include <string.h>

/* Lines count from 1, and 0 is none. */
struct edit {
    const char *section, *key;
    int heading;     /* of the section */
    int first, last; /* of the value */
    char *comment;   /* that follows the value */
};

static void note_entry(void *context, const struct ini_entry *entry)
{
    struct edit *edit = context;
    if (strcmp(entry->section, edit->section) != 0)
        return;
    if (!entry->key)
        edit->heading = entry->place.line;
    else if (g_strcmp0(entry->key, edit->key) == 0)
        edit->first = edit->last = entry->place.line;
}

static void find_lines(struct edit *edit, const char *path)
{
    struct faults ignored = {0};
    ini_read_file(&(struct ini_reader){note_entry, edit, .faults = &ignored}, path);
    faults_free(&ignored);
}

/* Its last line. The reader reports no heading that it cannot read, yet that ends a section too. */
static int section_end(const GPtrArray *lines, int heading)
{
    int end = heading;
    while (end < (int)lines->len && !ini_is_heading(lines->pdata[end]))
        end++;
    return end;
}

/* Comments stay. */
static void remove_lines(GPtrArray *lines, int first, int last)
{
    for (int line = last; first > 0 && line >= first; line--)
        if (!ini_is_blank_or_comment(lines->pdata[line - 1]))
            g_ptr_array_remove_index(lines, (guint)line - 1);
}

static void remove_section(GPtrArray *lines, int heading)
{
    remove_lines(lines, heading, section_end(lines, heading));
    if (heading > 0 && heading <= (int)lines->len && !*(char *)lines->pdata[heading - 1])
        g_ptr_array_remove_index(lines, (guint)heading - 1);
}

static void replace_lines(GPtrArray *lines, const struct edit *edit, const char *line)
{
    int at = edit->first ? edit->first - 1 : section_end(lines, edit->heading);
    remove_lines(lines, edit->first, edit->last);
    if (!line)
        return;
    if (!edit->first && !edit->heading) {
        if (lines->len > 0 && *(char *)lines->pdata[lines->len - 1])
            g_ptr_array_add(lines, g_strdup(""));
        g_ptr_array_add(lines, g_strdup_printf("[%s]", edit->section));
        at = (int)lines->len;
    }
    /* The comments before a heading are that heading's. */
    while (!edit->first && ini_is_blank_or_comment(lines->pdata[at - 1]))
        at--;
    if (edit->comment)
        g_ptr_array_insert(lines, at++, g_strconcat(";", edit->comment, NULL));
    g_ptr_array_insert(lines, at, g_strdup(line));
}

/* `line` takes the place of the edit's lines. NULL only removes them. */
static bool rewrite(const char *path, const struct edit *edit, const char *line)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    bool done = file_read(path, LARGEST_INI_FILE, &bytes) == 0 &&
                !decode_text(buffer_text(&bytes), (size_t)bytes.length, &text);
    if (done) {
        bool is_unix = bytes.length > 0 && !memchr(bytes.data, '\r', (size_t)bytes.length);
        g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
        for (char *rest = text.data; rest && *rest;)
            g_ptr_array_add(lines, g_strdup(strsep(&rest, "\n")));
        if (edit->key)
            replace_lines(lines, edit, line);
        else
            remove_section(lines, edit->heading);
        buffer_truncate(&bytes, 0);
        for (guint i = 0; i < lines->len; i++)
            buffer_printf(&bytes, "%s%s", (char *)lines->pdata[i], is_unix ? "\n" : "\r\n");
        done = file_write(path, &bytes) == 0;
    }
    buffer_free(&text);
    buffer_free(&bytes);
    return done;
}

/* For g_free. The lines of `value` are joined with `between`. */
static char *line_for(const char *key, const char *value, const char *between)
{
    g_auto(GStrv) parts = g_strsplit_set(value, "\r\n", -1);
    g_autoptr(GString) joined = g_string_new("");
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            g_string_append_printf(joined, "%s%s", joined->len ? between : "", *part);
    struct buffer written = {0};
    ini_write_value(joined->str, &written);
    char *line = g_strchomp(g_strconcat(key, " = ", buffer_text(&written), NULL));
    buffer_free(&written);
    return line;
}

bool ini_edit_file(const char *path, const char *section, const char *key, const char *value)
{
    struct edit edit = {section, .key = key};
    find_lines(&edit, path);
    g_autofree char *line = key && *skip_spaces(value) ? line_for(key, value, " ") : NULL;
    return rewrite(path, &edit, line);
}

struct search {
    const char *name;
    struct edit *edit;
};

static void note_value(void *context, const struct written_value *value)
{
    const struct search *search = context;
    if (strcmp(value->name, search->name) != 0)
        return;
    search->edit->first = value->first_line;
    search->edit->last = value->last_line;
    g_free(search->edit->comment);
    search->edit->comment = g_strdup(value->comment);
}

bool settings_edit_file(struct settings *settings, const char *name, const char *value)
{
    struct setting_id id;
    if (!settings_find(settings, name, &id))
        return false;
    const struct setting *setting = settings_row(settings, id);
    struct edit edit = {.section = settings->sections[id.section].section->name};
    find_lines(&edit, settings->path);
    /* Only the settings' own reader knows which lines a value has. */
    struct phrase key = settings_key(settings, id);
    edit.key = key.text;
    settings_visit_written(settings, note_value, &(struct search){name, &edit});
    g_autofree char *line = line_for(key.text, value, setting->type->goes_on ? "; " : " ");
    bool done = rewrite(settings->path, &edit, line);
    g_free(edit.comment);
    return done;
}
