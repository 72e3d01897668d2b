#pragma once

#include "control/virtual_clock.h"

enum { LONGEST_COMMAND = 4096 };

/* The kiosk that commands go to, and what only their source can do for them. */
struct command_context {
    struct kiosk *kiosk;
    struct virtual_clock *clock; /* NULL in real time */
    /* Delivers the picture for `screenshot`. */
    bool (*screenshot)(void *owner, const char *path, struct buffer *error);
    /* For `reload`. */
    struct settings *(*read_settings)(void *owner);
    /* Optional. */
    bool (*metrics)(void *owner, struct buffer *error);
    void *owner;
    /* Optional. Delivers the text for `report`. */
    bool (*write_file)(void *owner, const char *path, const struct buffer *text,
                       struct buffer *error);
    const char *page; /* optional: the web page, for `export` to copy */
    /* Optional. It gets a receipt when the reply is for command_reply_to_change to give. */
    struct receipt **awaited;
};
