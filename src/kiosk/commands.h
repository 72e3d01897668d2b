/* The command language. docs/commands.md describes it. */
#pragma once

#include "kiosk/virtual_clock.h"

enum { LONGEST_COMMAND = 4096 };

/* Who is giving commands. */
struct commander {
    struct kiosk *kiosk;
    struct virtual_clock *clock; /* NULL in real time */
    /* Delivers the picture for `screenshot`. */
    bool (*screenshot)(void *context, const char *path, struct buffer *error);
    /* Reads the settings again and gives them to the kiosk. */
    bool (*reload)(void *context);
    /* Optional. */
    bool (*metrics)(void *context, struct buffer *error);
    void *context;
};

/* Replaces `reply` with one line of JSON, less its newline, or with nothing for a blank line or a
 * comment. Returns false if the command failed. */
bool command_run(const struct commander *commander, const char *line, size_t length,
                 struct buffer *reply);
