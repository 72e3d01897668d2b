#include "base/message.h"

#include "base/utf8.h"

#include <errno.h>
#include <glib.h>
#include <inttypes.h>

/* A packed message is OPEN, the key, NEXT before each argument, and CLOSE. A control character but
 * a tab in a text is ESCAPE and a letter, so that no text can pass for a message. */
enum { OPEN = 0x1c, NEXT, CLOSE, ESCAPE, ESCAPED_BIT = 0x40 };
enum { MOST_ARGUMENTS = 5, DEEPEST_MESSAGE = 16 };

struct argument text_argument(const char *text)
{
    return (struct argument){ARGUMENT_TEXT, .text = text};
}

struct argument number_argument(int64_t number)
{
    return (struct argument){ARGUMENT_NUMBER, .number = number};
}

struct argument buffer_argument(const struct buffer *packed)
{
    return PACKED(buffer_text(packed));
}

struct argument message_argument(struct message message)
{
    return (struct argument){ARGUMENT_MESSAGE, .parts = message.parts};
}

struct argument same_argument(struct argument argument)
{
    return argument;
}

const char *system_error_key(int error)
{
    return error == ENOENT    ? "fault.missing"
           : error == ENOSPC  ? "fault.no_space"
           : error == EIO     ? "fault.input_output"
           : error == EROFS   ? "fault.read_only"
           : error == EACCES  ? "fault.no_permission"
           : error == EISDIR  ? "fault.is_folder"
           : error == ENOTDIR ? "fault.not_folder"
                              : "fault.system_error";
}

static void add_text(struct buffer *out, const char *text, int limit)
{
    const char *end = text + (limit ? (size_t)utf8_prefix_length(text, limit) : strlen(text));
    for (; text < end; text++) {
        if ((unsigned char)*text < ' ' && *text != '\t')
            buffer_printf(out, "%c%c", ESCAPE, *text ^ ESCAPED_BIT);
        else
            buffer_append(out, text, 1);
    }
}

void message_add(struct buffer *out, struct message message)
{
    const char *key = message.parts->text;
    if (*key)
        buffer_printf(out, "%c%s", OPEN, key);
    for (const struct argument *part = message.parts + 1; part->kind != ARGUMENT_END; part++) {
        buffer_append(out, (char[]){NEXT}, *key ? 1 : 0);
        if (part->kind == ARGUMENT_TEXT)
            add_text(out, part->text, (int)part->number);
        else if (part->kind == ARGUMENT_NUMBER)
            buffer_printf(out, "%" PRId64, part->number);
        else if (part->kind == ARGUMENT_PACKED)
            buffer_add(out, part->text);
        else
            message_add(out, (struct message){part->parts});
    }
    buffer_append(out, (char[]){CLOSE}, *key ? 1 : 0);
}

bool refuse_with(struct buffer *error, struct message message)
{
    message_add(error, message);
    return false;
}

void message_set(struct buffer *out, struct message message)
{
    struct buffer packed = {0};
    message_add(&packed, message);
    buffer_free(out);
    *out = packed;
}

void message_add_choices(struct buffer *out, const char *const *items)
{
    struct buffer others = {0};
    for (; items[1]; items++)
        buffer_printf(&others, "%s%s", others.length > 0 ? ", " : "", *items);
    message_add(out, others.length > 0 ? MESSAGE("fault.either", &others, PACKED(*items))
                                       : JOINED(PACKED(*items)));
    buffer_free(&others);
}

void tell_sentence(struct buffer *out, struct message message)
{
    message_add(out, JOINED(message, "\n"));
}

bool message_is_packed(const char *text)
{
    return *text == OPEN;
}

/* The index of the argument whose place starts `string`, or -1. "{}" is "{1}". */
static int place_at(const char *string)
{
    if (g_str_has_prefix(string, "{}"))
        return 0;
    bool is_place =
        *string == '{' && string[1] >= '1' && string[1] <= '0' + MOST_ARGUMENTS && string[2] == '}';
    return is_place ? string[1] - '1' : -1;
}

unsigned message_places(const char *string)
{
    unsigned places = 0;
    for (; *string; string++) {
        int place = place_at(string);
        places |= place < 0 ? 0 : 1u << place;
    }
    return places;
}

struct unpacker {
    const char *next;
    string_finder *find;
    const void *table;
    bool isolate;
};

static void fill(GString *out, const char *string, char *const *arguments)
{
    for (; *string; string++) {
        int place = place_at(string);
        if (place < 0) {
            g_string_append_c(out, *string);
        } else {
            g_string_append(out, arguments[place] ? arguments[place] : "");
            string = strchr(string, '}');
        }
    }
}

/* Reads to the end of an argument, or of the text. What is cut short or damaged does no harm. */
static char *unpack(struct unpacker *from, int depth)
{
    GString *out = g_string_new("");
    bool is_plain = true;
    while (*from->next && *from->next != NEXT && *from->next != CLOSE) {
        char byte = *from->next++;
        if (byte == ESCAPE && *from->next > ESCAPED_BIT) {
            g_string_append_c(out, (char)(*from->next++ ^ ESCAPED_BIT));
        } else if (byte == OPEN && depth < DEEPEST_MESSAGE) {
            g_autofree char *key = g_strndup(from->next, strcspn(from->next, "\x1d\x1e"));
            char *arguments[MOST_ARGUMENTS] = {0};
            from->next += strlen(key);
            for (int i = 0; i < MOST_ARGUMENTS && *from->next == NEXT; i++) {
                from->next++;
                arguments[i] = unpack(from, depth + 1);
            }
            from->next += *from->next == CLOSE;
            fill(out, from->find(from->table, key, arguments[0]), arguments);
            for (int i = 0; i < MOST_ARGUMENTS; i++)
                g_free(arguments[i]);
            is_plain = false;
        } else {
            g_string_append_c(out, byte);
        }
    }
    g_autofree char *text = g_string_free(out, false);
    return g_strdup_printf(from->isolate && is_plain && depth > 0 ? ISOLATED("%s") : "%s", text);
}

char *message_unpack(const char *packed, string_finder *find, const void *table, bool isolate)
{
    return unpack(&(struct unpacker){packed, find, table, isolate}, 0);
}
