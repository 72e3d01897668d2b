#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

#include <stdio.h>

/* Sends one command to the daemon and prints its reply. Returns the exit status. */
int control_send(const char *socket_path, const char *command);

/* Returns whether there was a reply. If that has an attachment, it sets one for fclose. */
bool control_ask(const char *socket_path, const char *command, struct buffer *reply,
                 FILE **attachment, struct buffer *error);
/* These two read an attachment. */
bool control_read_picture(FILE *pixels, struct image *image);
void control_read_text(FILE *file, struct buffer *text);
