#include "config/faults.h"

#include "base/english.h"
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

/* To the end of the message's argument. */
static void hide_rest(char *text)
{
    while ((unsigned char)*text >= ' ' || *text == '\t')
        *text++ = '*';
}

/* The same for a password's line, and for an address such as smb://user:password@server. */
static void hide_passwords(char *message)
{
    for (char *at = message; (at = strcasestr(at, "password"));) {
        at += strlen("password");
        if (*at && strchr(" \t_=:", *at))
            hide_rest(at + 1);
    }
    for (char *at = message; (at = strstr(at, "://"));) {
        at += strlen("://");
        char *colon = at + strcspn(at, ":/[");
        char after_port = *colon == ':' ? colon[1 + strspn(colon + 1, "0123456789")] : '/';
        if (after_port != '/' && (unsigned char)after_port >= ' ')
            hide_rest(colon + 1);
    }
}

static void add_place(struct buffer *text, struct place place)
{
    buffer_add(text, place.source);
    if (place.line > 0)
        buffer_printf(text, ":%d", place.line);
    buffer_add(text, ":");
}

/* It follows a line's text, and the source and the message follow it. */
struct header {
    int line;
    int is_warning;
};

static void add_line(struct faults *faults, const char *text, struct fault fault)
{
    struct header header = {fault.place.line, fault.is_warning};
    buffer_append(&faults->lines, text, strlen(text) + 1);
    buffer_append(&faults->lines, &header, sizeof(header));
    buffer_append(&faults->lines, fault.place.source, strlen(fault.place.source) + 1);
    buffer_append(&faults->lines, fault.message, strlen(fault.message) + 1);
    faults->count += !fault.is_warning;
}

static void add_message(struct faults *faults, struct place place, struct message message,
                        bool is_warning)
{
    struct buffer packed = {0};
    struct buffer text = {0};
    message_add(&packed, is_warning ? MESSAGE("fault.as_warning", message) : message);
    hide_pin(packed.data);
    hide_passwords(packed.data);
    g_autofree char *english = message_in_english(packed.data);
    add_place(&text, place);
    buffer_printf(&text, " %s", english);
    add_line(faults, text.data, (struct fault){place, packed.data, is_warning});
    buffer_free(&text);
    buffer_free(&packed);
}

void fault_at(struct faults *faults, struct place place, struct message message)
{
    add_message(faults, place, message, false);
}

void warning_at(struct faults *faults, struct place place, struct message message)
{
    add_message(faults, place, message, true);
}

struct fault fault_parts(const char *line)
{
    struct header header;
    memcpy(&header, line + strlen(line) + 1, sizeof(header));
    const char *source = line + strlen(line) + 1 + sizeof(header);
    return (struct fault){{source, header.line}, source + strlen(source) + 1, header.is_warning};
}

bool fault_is_warning(const char *line)
{
    return fault_parts(line).is_warning;
}

void fault_add_for_staff(struct fault fault, struct buffer *out)
{
    struct place place = fault.place;
    struct message source =
        strcmp(place.source, CHANGES_SOURCE) == 0 ? MESSAGE("staff.menu") : JOINED(place.source);
    /* A table's faults name their row themselves. */
    bool has_line = place.line > 0 && !g_str_has_suffix(place.source, ".csv");
    message_add(
        out, MESSAGE("fault.located",
                     has_line ? MESSAGE("fault.in_line", source, MESSAGE("staff.line", place.line))
                              : source,
                     PACKED(fault.message)));
}

static void copy_line(struct faults *faults, const char *line)
{
    add_line(faults, line, fault_parts(line));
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
        struct fault fault = fault_parts(line);
        fault.is_warning = true;
        add_line(faults, line, fault);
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

/* For g_free. */
static char *without(const char *text, const char *part)
{
    GString *rest = g_string_new(text);
    g_string_replace(rest, part, "", 0);
    return g_string_free(rest, false);
}

void faults_drop_folder(struct faults *faults, const char *folder)
{
    g_autofree char *start = g_strconcat(folder, "/", NULL);
    struct faults shorter = {0};
    for (const char *line = NULL; (line = faults_next(faults, line));) {
        struct fault fault = fault_parts(line);
        g_autofree char *text = without(line, start);
        g_autofree char *source = without(fault.place.source, start);
        g_autofree char *message = without(fault.message, start);
        add_line(&shorter, text,
                 (struct fault){{source, fault.place.line}, message, fault.is_warning});
    }
    faults_free(faults);
    *faults = shorter;
}

const char *faults_next(const struct faults *faults, const char *previous)
{
    const char *start = buffer_text(&faults->lines);
    const char *message = previous ? fault_parts(previous).message : NULL;
    const char *next = message ? message + strlen(message) + 1 : start;
    return next < start + faults->lines.length ? next : NULL;
}

void faults_log(const struct faults *faults, int limit)
{
    /* The lines keep their order, but warnings get only the room that the faults leave. */
    int warning_room = limit - faults->count;
    int fault_room = limit;
    int left_out = 0;
    struct buffer for_staff = {0};
    for (const char *line = NULL; (line = faults_next(faults, line));) {
        if ((fault_is_warning(line) ? warning_room-- : fault_room--) <= 0) {
            left_out++;
            continue;
        }
        buffer_truncate(&for_staff, 0);
        fault_add_for_staff(fault_parts(line), &for_staff);
        log_trouble(for_staff.data, "%s", line);
    }
    message_set(&for_staff, MESSAGE("staff.and_more", left_out));
    if (left_out > 0)
        log_trouble(for_staff.data, "and %d more; puzzle-kiosk --check-config lists them all",
                    left_out);
    buffer_free(&for_staff);
}

void faults_free(struct faults *faults)
{
    buffer_free(&faults->lines);
    faults->count = 0;
}
