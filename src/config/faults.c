#include "config/faults.h"

#include "base/log.h"

#include <string.h>

PRINTF_LIKE(4, 0)
static void add_line(struct faults *faults, struct place place, const char *kind,
                     const char *format, va_list arguments)
{
    buffer_add(&faults->lines, place.source);
    if (place.line > 0)
        buffer_printf(&faults->lines, ":%d", place.line);
    buffer_printf(&faults->lines, ": %s", kind);
    buffer_vprintf(&faults->lines, format, arguments);
    buffer_append(&faults->lines, "", 1);
}

void fault_at(struct faults *faults, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(faults, place, "", format, arguments);
    va_end(arguments);
    faults->count++;
}

void warning_at(struct faults *faults, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(faults, place, "warning: ", format, arguments);
    va_end(arguments);
}

void faults_append(struct faults *faults, const struct faults *more)
{
    buffer_append(&faults->lines, buffer_text(&more->lines), (size_t)more->lines.length);
    faults->count += more->count;
}

const char *faults_next(const struct faults *faults, const char *previous)
{
    const char *start = buffer_text(&faults->lines);
    const char *next = previous ? previous + strlen(previous) + 1 : start;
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
