#include "config/faults.h"

#include "base/log.h"

#include <glib.h>
#include <string.h>

/* A message may quote a line into which the PIN's own has run. */
static void hide_pin(char *message)
{
    for (char *at = message; (at = strcasestr(at, "pin"));) {
        at += strlen("pin");
        at += strspn(at, " \t=:\"'");
        size_t digits = strspn(at, "0123456789");
        memset(at, '*', digits >= 4 ? digits : 0);
    }
}

static void add_place(struct buffer *text, struct place place)
{
    buffer_add(text, place.source);
    if (place.line > 0)
        buffer_printf(text, ":%d", place.line);
    buffer_add(text, ":");
}

static void end_line(struct faults *faults, bool is_fault)
{
    buffer_append(&faults->lines, (char[]){'\0', (char)is_fault}, 2);
    faults->count += is_fault;
}

PRINTF_LIKE(4, 0)
static void add_line(struct faults *faults, struct place place, bool is_fault, const char *format,
                     va_list arguments)
{
    add_place(&faults->lines, place);
    buffer_add(&faults->lines, is_fault ? " " : " warning: ");
    int start = faults->lines.length;
    buffer_vprintf(&faults->lines, format, arguments);
    hide_pin(faults->lines.data + start);
    end_line(faults, is_fault);
}

void fault_at(struct faults *faults, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(faults, place, true, format, arguments);
    va_end(arguments);
}

void warning_at(struct faults *faults, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(faults, place, false, format, arguments);
    va_end(arguments);
}

bool fault_is_warning(const char *line)
{
    return !line[strlen(line) + 1];
}

static void copy_line(struct faults *faults, const char *line)
{
    buffer_add(&faults->lines, line);
    end_line(faults, !fault_is_warning(line));
}

void faults_append_new(struct faults *faults, const struct faults *more, const struct faults *known)
{
    if (more->lines.length == 0)
        return;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const struct faults *const lists[] = {faults, known, more};
    for (int i = 0; i < COUNT(lists); i++)
        for (const char *line = NULL; (line = faults_next(lists[i], line));)
            if (g_hash_table_add(seen, g_strdup(line)) && i == COUNT(lists) - 1)
                copy_line(faults, line);
}

void faults_append(struct faults *faults, const struct faults *more)
{
    faults_append_new(faults, more, &(struct faults){0});
}

void faults_append_except(struct faults *faults, const struct faults *more, const char *start)
{
    for (const char *line = NULL; (line = faults_next(more, line));)
        if (!g_str_has_prefix(line, start))
            copy_line(faults, line);
}

void faults_append_as_warnings(struct faults *faults, const struct faults *more)
{
    for (const char *line = NULL; (line = faults_next(more, line));) {
        buffer_add(&faults->lines, line);
        end_line(faults, false);
    }
}

bool faults_have_at(const struct faults *faults, struct place place)
{
    struct buffer start = {0};
    add_place(&start, place);
    bool found = false;
    for (const char *line = NULL; !found && (line = faults_next(faults, line));)
        found = !fault_is_warning(line) && g_str_has_prefix(line, start.data);
    buffer_free(&start);
    return found;
}

void faults_drop_folder(struct faults *faults, const char *folder)
{
    g_autofree char *start = g_strconcat(folder, "/", NULL);
    struct faults shorter = {0};
    for (const char *line = NULL; (line = faults_next(faults, line));) {
        g_autoptr(GString) text = g_string_new(line);
        g_string_replace(text, start, "", 0);
        buffer_add(&shorter.lines, text->str);
        end_line(&shorter, !fault_is_warning(line));
    }
    faults_free(faults);
    *faults = shorter;
}

const char *faults_next(const struct faults *faults, const char *previous)
{
    const char *start = buffer_text(&faults->lines);
    const char *next = previous ? previous + strlen(previous) + 2 : start;
    return next < start + faults->lines.length ? next : NULL;
}

void faults_log(const struct faults *faults, int limit)
{
    int seen = 0;
    for (const char *line = faults_next(faults, NULL); line; line = faults_next(faults, line))
        if (++seen <= limit)
            log_warning("%s", line);
    if (seen > limit)
        log_warning("and %d more; puzzle-kiosk --check-config lists them all", seen - limit);
}

void faults_free(struct faults *faults)
{
    buffer_free(&faults->lines);
    faults->count = 0;
}
