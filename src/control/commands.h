/* The command language. docs/commands.md describes it. */
#pragma once

#include "control/command_context.h"

/* Replaces `reply` with one line of JSON, less its newline, or with nothing for a blank line or a
 * comment. Returns false if the command failed. */
bool command_run(const struct command_context *context, const char *line, size_t length,
                 struct buffer *reply);
/* The reply to a reload or a change that had to wait for its pictures, or for the disk. */
void command_reply_to_change(struct kiosk *kiosk, const struct receipt *receipt,
                             struct buffer *reply);
