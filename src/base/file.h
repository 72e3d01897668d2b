#pragma once

#include "base/buffer.h"

#include <stdio.h>

/* For reading. Refuses folders, pipes and devices. */
FILE *file_open_regular(const char *path, struct buffer *error);
/* Appends a whole file. Returns 0 or an errno value: EFBIG past `limit` bytes, and ESPIPE for a
 * named pipe. */
int file_read(const char *path, int limit, struct buffer *contents);
/* Replaces a file's contents. Returns 0 or an errno value. */
int file_write(const char *path, const struct buffer *contents);
/* The same for a file that a user named, with the cause in `error`. */
bool file_save(const char *path, const struct buffer *contents, struct buffer *error);
/* Returns 0 or an errno value. */
int file_write_all(int fd, const void *bytes, size_t size);
