#include "base/log.h"

#include "base/hash.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <syslog.h>

enum { LONGEST_MESSAGE = 1024 };

static bool journal_prefix;
static void (*warning_observer)(const char *line, const char *for_staff);

void log_use_journal_prefix(bool enabled)
{
    journal_prefix = enabled;
}

void log_observe_warnings(void (*observer)(const char *line, const char *for_staff))
{
    warning_observer = observer;
}

static void write_line(int priority, const char *message, const char *for_staff)
{
    char line[LONGEST_MESSAGE * 4] = "";
    int length = 0;
    while (*message) {
        const char *start = message;
        uint32_t character = utf8_next(&message);
        bool plain = !utf8_is_control(character) && character != UTF8_INVALID;
        for (; start < message; start++)
            length += snprintf(line + length, 5, plain ? "%c" : "\\x%02x", (unsigned char)*start);
    }
    if (journal_prefix)
        fprintf(stderr, "<%d>%s\n", priority, line);
    else
        fprintf(stderr, "%s\n", line);
    if (warning_observer && priority <= LOG_WARNING)
        warning_observer(line, for_staff);
}

#define FORMAT_MESSAGE(message, format)                                                            \
    char message[LONGEST_MESSAGE];                                                                 \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    vsnprintf(message, sizeof(message), format, arguments);                                        \
    va_end(arguments)

void log_info(const char *format, ...)
{
    FORMAT_MESSAGE(message, format);
    write_line(LOG_INFO, message, NULL);
}

void log_warning(const char *format, ...)
{
    FORMAT_MESSAGE(message, format);
    write_line(LOG_WARNING, message, NULL);
}

void log_error(const char *format, ...)
{
    FORMAT_MESSAGE(message, format);
    write_line(LOG_ERR, message, NULL);
}

void log_trouble(const char *for_staff, const char *format, ...)
{
    FORMAT_MESSAGE(message, format);
    write_line(LOG_WARNING, message, for_staff);
}

void log_once(struct log_once *once, const char *for_staff, const char *format, ...)
{
    FORMAT_MESSAGE(message, format);
    uint64_t hash = hash_bytes(1, message, strlen(message)) | 1;
    if (hash != once->message_hash)
        write_line(LOG_WARNING, message, for_staff);
    once->message_hash = hash;
}

bool log_once_reset(struct log_once *once)
{
    bool there_was_one = once->message_hash != 0;
    once->message_hash = 0;
    return there_was_one;
}
