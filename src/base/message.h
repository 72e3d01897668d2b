/* A message is the key of a string with its arguments, so that it can be put in any language:
 *
 *     MESSAGE("fault.bad_value", setting->key, QUOTED(value))
 *     bad_value = {1} cannot be "{2}"
 *
 * Packed into a buffer it is a C string of one line, which can be kept, joined to others, made an
 * argument or sent through a pipe. Only message_unpack makes that readable. */
#pragma once

#include "base/buffer.h"

#include <string.h>

struct argument {
    enum { ARGUMENT_END, ARGUMENT_TEXT, ARGUMENT_NUMBER, ARGUMENT_PACKED, ARGUMENT_MESSAGE } kind;
    const char *text;
    int64_t number; /* of a text, the most characters that are shown, or 0 for all */
    const struct argument *parts;
};

/* The key, then the arguments. They last until the end of the block that made them. */
struct message {
    const struct argument *parts;
};

/* An argument is text, an integer, a message, or a pointer to a buffer of packed messages. */
#define MESSAGE(...) ((struct message){(const struct argument[]){ARGUMENTS(__VA_ARGS__), {0}}})
/* The arguments one after another. */
#define JOINED(...) MESSAGE("", __VA_ARGS__)
#define SYSTEM_ERROR(error) MESSAGE(system_error_key(error), strerror(error))
/* As an argument: the start of something that the operator typed. */
#define QUOTED(typed) ((struct argument){ARGUMENT_TEXT, typed, .number = 60})
/* As an argument: a string of packed messages. */
#define PACKED(packed) ((struct argument){ARGUMENT_PACKED, .text = (packed)})
/* A message with no arguments, packed, for where a constant string is needed. */
#define WORDED(key) "\x1c" key "\x1e"

/* Appends it, packed. */
void message_add(struct buffer *out, struct message message);
/* The same, and returns false: `return refuse_with(error, MESSAGE("fault.copy"))`. */
bool refuse_with(struct buffer *error, struct message message);
/* Puts it in place of the buffer's text, which may be one of its arguments. */
void message_set(struct buffer *out, struct message message);
/* Appends "a, b or c". The items end in NULL, and may be packed. */
void message_add_choices(struct buffer *out, const char *const *items);
/* Appends it as one sentence of speech, which gives it a full stop if it has none. */
void tell_sentence(struct buffer *out, struct message message);
bool message_is_packed(const char *text);

/* Gives the string for a key, or else the key itself. `first` is its first argument, or NULL. */
typedef const char *string_finder(const void *table, const char *key, const char *first);
/* For g_free. With `isolate`, marks keep each argument's own direction of writing. */
char *message_unpack(const char *packed, string_finder *find, const void *table, bool isolate);
/* A bit for each argument that a string has a place for. */
unsigned message_places(const char *string);

/* The rest serves the macros. */
const char *system_error_key(int error);
struct argument text_argument(const char *text);
struct argument number_argument(int64_t number);
struct argument buffer_argument(const struct buffer *packed);
struct argument message_argument(struct message message);
struct argument same_argument(struct argument argument);

/* clang-format off */
#define ARGUMENT(value) _Generic((value),                                                          \
    char *: text_argument, const char *: text_argument,                                            \
    struct buffer *: buffer_argument, const struct buffer *: buffer_argument,                      \
    struct message: message_argument, struct argument: same_argument,                              \
    default: number_argument)(value)
#define ARGUMENTS_1(a) ARGUMENT(a)
#define ARGUMENTS_2(a, ...) ARGUMENT(a), ARGUMENTS_1(__VA_ARGS__)
#define ARGUMENTS_3(a, ...) ARGUMENT(a), ARGUMENTS_2(__VA_ARGS__)
#define ARGUMENTS_4(a, ...) ARGUMENT(a), ARGUMENTS_3(__VA_ARGS__)
#define ARGUMENTS_5(a, ...) ARGUMENT(a), ARGUMENTS_4(__VA_ARGS__)
#define ARGUMENTS_6(a, ...) ARGUMENT(a), ARGUMENTS_5(__VA_ARGS__)
#define SEVENTH(a, b, c, d, e, f, g, ...) g
#define ARGUMENTS(...) SEVENTH(__VA_ARGS__, ARGUMENTS_6, ARGUMENTS_5, ARGUMENTS_4, ARGUMENTS_3,    \
                               ARGUMENTS_2, ARGUMENTS_1, none)(__VA_ARGS__)
/* clang-format on */
