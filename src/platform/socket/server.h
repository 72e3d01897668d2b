/* The control socket, open to root and to the daemon's own user. No client can block it. */
#pragma once

#include "kiosk/receipt.h"

#include <systemd/sd-event.h>

struct control_server;

/* Fills `reply`, less its newline; an empty one is not sent. Returns a descriptor to attach and
 * then close, or -1. If it hands over a receipt in `awaited`, the client is left waiting. */
typedef int control_handler(void *context, const char *line, size_t length, struct buffer *reply,
                            struct receipt **awaited);
typedef void change_reporter(void *context, const struct receipt *receipt, struct buffer *reply);

/* Says why, and returns NULL, if it cannot listen there. */
struct control_server *control_server_create(sd_event *loop, const char *path,
                                             control_handler *handler, void *context,
                                             struct buffer *why_not);
/* On a socket that systemd has opened, and that is open to whomever its unit says. */
struct control_server *control_server_adopt(sd_event *loop, int fd, control_handler *handler,
                                            void *context);
void control_server_destroy(struct control_server *server);
/* Replies to every client that was left waiting, each with its own receipt. */
void control_server_answer(struct control_server *server, change_reporter *report, void *context);
