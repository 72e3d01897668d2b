/* The control socket, open to root and to the daemon's own user. No client can block it. */
#pragma once

#include "base/buffer.h"

#include <systemd/sd-event.h>

struct control_server;

enum { REPLY_LATER = -2 };

/* Fills `reply`, less its newline; an empty one is not sent. Returns a descriptor to attach and
 * then close, or -1, or REPLY_LATER to leave the client waiting. */
typedef int control_handler(void *context, const char *line, size_t length, struct buffer *reply);

/* Says why, and returns NULL, if it cannot listen there. */
struct control_server *control_server_create(sd_event *loop, const char *path,
                                             control_handler *handler, void *context,
                                             struct buffer *why_not);
void control_server_destroy(struct control_server *server);
bool control_server_has_waiters(const struct control_server *server);
/* Sends `reply` to every client that was left waiting. */
void control_server_answer(struct control_server *server, const char *reply);
