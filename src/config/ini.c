#include "config/ini.h"

#include "base/alloc.h"
#include "base/file.h"
#include "base/phrase.h"
#include "base/utf8.h"
#include "config/encoding.h"
#include "config/spelling.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static uint32_t plain_at(const char *text)
{
    return *text ? plain_character(utf8_next(&text)) : 0;
}

static char *after_character(char *text)
{
    const char *next = text;
    utf8_next(&next);
    return text + (next - text);
}

static char *find_plain(char *text, uint32_t wanted, uint32_t other_wanted)
{
    for (const char *next = text; *next; text += next - text) {
        uint32_t character =
            g_ascii_islower(*next) ? (uint32_t)*next++ : plain_character(utf8_next(&next));
        if (character == wanted || character == other_wanted)
            return text;
    }
    return NULL;
}

bool ini_is_blank_or_comment(const char *text)
{
    uint32_t first = plain_at(skip_spaces(text));
    return first == 0 || first == ';' || first == '#';
}

bool ini_is_heading(const char *line)
{
    return plain_at(skip_spaces(line)) == '[';
}

/* " ;" and " # " start a comment, so "Ward #3" and "Tom; Jerry" stay whole. */
static void cut_comment(char *value, struct ini_entry *entry)
{
    uint32_t previous = 0;
    /* Most values have neither sign. */
    if (!strpbrk(value, ";#") && !strstr(value, "；") && !strstr(value, "＃"))
        return;
    for (char *at = value; *at; at = after_character(at)) {
        uint32_t character = plain_at(at);
        uint32_t next = plain_at(after_character(at));
        bool starts_one = character == ';' || (character == '#' && (next == ' ' || next == 0));
        if (starts_one && (previous == ' ' || (at == value && character == ';'))) {
            entry->comment_mark = (char)character;
            entry->comment = after_character(at);
            *at = '\0';
            return;
        }
        previous = character;
    }
}

static bool ends_value(const char *rest, bool has_comments)
{
    return has_comments ? ini_is_blank_or_comment(rest) : !*skip_spaces(rest);
}

/* The quote that closes a wholly quoted value, or NULL. */
static char *closing_quote(char *value, bool has_comments)
{
    uint32_t quote = plain_at(value);
    if (quote != '"' && quote != '\'')
        return NULL;
    char *at = find_plain(after_character(value), quote, quote);
    /* In "A" and "B" and in "A", "B", the first quote is closed early. In 'Anna's' and "Say "hi"",
     * it is not. */
    uint32_t next = at ? plain_at(after_character(at)) : 0;
    if (at && at[-1] != ' ' && (next == ' ' || next == ',' || next == ';') &&
        !ends_value(after_character(at), has_comments))
        return NULL;
    while (at && !ends_value(after_character(at), has_comments))
        at = find_plain(after_character(at), quote, quote);
    return at;
}

/* Sets `prose`, and all that is known of a comment. */
static void extract_value(char *text, bool has_comments, struct ini_entry *entry)
{
    char *start = text + (skip_spaces(text) - text);
    char *end = closing_quote(start, has_comments);
    entry->quoted = end != NULL;
    if (end)
        *end = '\0';
    else if (has_comments)
        cut_comment(text, entry);
    entry->prose = end ? after_character(start) : trim_prose(text);
}

static bool is_readable(const struct ini_reader *reader, struct place place, const char *name,
                        const char *value)
{
    if (strlen(name) + strlen(value) > LONGEST_SETTING)
        fault_at(reader->faults, place, MESSAGE("fault.long_setting"));
    else if (!g_utf8_validate(name, -1, NULL) || !g_utf8_validate(value, -1, NULL))
        fault_at(reader->faults, place, MESSAGE("fault.encoding"));
    else
        return true;
    return false;
}

/* As "pin 1234 ; note: …" has, before the first thing that could be its separator. */
static bool has_long_number(const char *name, const char *end)
{
    const char *at = skip_spaces(name);
    for (at += strspn(at, "0123456789"); at < end; at++)
        if (strspn(at, "0123456789") >= 4)
            return true;
    return false;
}

static void read_setting(const struct ini_reader *reader, struct place place, const char *section,
                         char *line)
{
    /* Messages quote no part of a broken line: it may hold the PIN. */
    char *separator = find_plain(line, '=', ':');
    if (!separator || separator == skip_spaces(line) || has_long_number(line, separator)) {
        if (is_readable(reader, place, line, ""))
            fault_at(reader->faults, place, MESSAGE("fault.broken_line"));
        return;
    }
    char *text = after_character(separator);
    *separator = '\0';
    line = trim_spaces(line);
    struct buffer key = {0};
    fold_name(line, &key);
    struct ini_entry entry = {place, section, .key = buffer_text(&key)};
    extract_value(text, !reader->takes_no_comment || !reader->takes_no_comment(entry.key), &entry);
    if (is_readable(reader, place, line, entry.prose)) {
        g_autofree char *value = g_strdup(entry.prose);
        entry.value = entry.quoted ? value : trim_spaces(value);
        if (!*entry.value)
            entry.prose = "";
        reader->on_entry(reader->context, &entry);
    }
    buffer_free(&key);
}

static void read_heading(const struct ini_reader *reader, struct place place, char *name,
                         struct buffer *section)
{
    /* Even a broken heading starts its section, lest its keys land in the one before. */
    char *end = find_plain(name, ']', ']');
    if (!end || !ini_is_blank_or_comment(after_character(end)))
        fault_at(reader->faults, place, MESSAGE("fault.broken_heading"));
    if (end)
        *end = '\0';
    bool readable = is_readable(reader, place, name, "");
    buffer_truncate(section, 0);
    fold_name(readable ? name : "?", section);
    if (readable)
        reader->on_entry(reader->context,
                         &(struct ini_entry){.place = place, .section = buffer_text(section)});
}

void ini_read(const struct ini_reader *reader, const char *source, const char *bytes, size_t size)
{
    struct buffer text = {0};
    struct buffer section = {0};
    const char *format = decode_text(bytes, size, &text);
    if (format)
        fault_at(reader->faults, (struct place){source, 1},
                 MESSAGE("fault.not_text", PACKED(format)));

    char *rest = format ? NULL : text.data;
    for (struct place place = {source, 1}; rest; place.line++) {
        char *line = trim_prose(strsep(&rest, "\n"));
        line += skip_spaces(line) - line;
        if (ini_is_heading(line))
            read_heading(reader, place, after_character(line), &section);
        else if (!ini_is_blank_or_comment(line) &&
                 !(reader->takes_line && reader->takes_line(reader->context, place, line)))
            read_setting(reader, place, buffer_text(&section), line);
    }
    buffer_free(&section);
    buffer_free(&text);
}

int ini_read_file(const struct ini_reader *reader, const char *path)
{
    struct buffer bytes = {0};
    int error = file_read(path, LARGEST_INI_FILE, &bytes);
    if (error == EFBIG)
        fault_at(reader->faults, (struct place){path, 0}, MESSAGE("fault.large_ini"));
    else if (error == ESPIPE)
        fault_at(reader->faults, (struct place){path, 0}, MESSAGE("fault.pipe"));
    else if (!error)
        ini_read(reader, path, buffer_text(&bytes), (size_t)bytes.length);
    buffer_free(&bytes);
    return error == EFBIG || error == ESPIPE ? 0 : error;
}

void ini_read_setting(const struct ini_reader *reader, struct place place, const char *section,
                      const char *setting)
{
    char *line = alloc_string(setting);
    read_setting(reader, place, section, line);
    free(line);
}

void ini_write_value(const char *text, struct buffer *out)
{
    static const char *const quotes[] = {"", "\"", "'"};
    int start = out->length;
    bool same = false;
    for (int i = 0; i < COUNT(quotes) && !same; i++) {
        buffer_truncate(out, start);
        buffer_printf(out, "%s%s%s", quotes[i], text, quotes[i]);
        struct buffer trial = {0};
        buffer_printf(&trial, " %s", out->data + start);
        struct ini_entry entry;
        extract_value(trial.data, true, &entry);
        same = strcmp(entry.prose, text) == 0;
        buffer_free(&trial);
    }
}

char *ini_unquoted(const char *written)
{
    g_autofree char *text = g_strconcat(" ", written, NULL);
    struct ini_entry entry;
    extract_value(text, false, &entry);
    return g_strdup(entry.prose);
}

struct embedded ini_first_section(struct embedded file)
{
    const char *next = memmem(file.bytes, embedded_size(file), "\n[", 2);
    return (struct embedded){file.bytes, next ? next + 1 : file.end};
}

struct embedded ini_find_section(struct embedded file, const char *name)
{
    struct phrase heading = phrase_format("\n[%s]\n", name);
    const char *start = memmem(file.bytes, embedded_size(file), heading.text, strlen(heading.text));
    file.bytes = start ? start + 1 : file.end;
    return ini_first_section(file);
}
