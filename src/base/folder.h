/* What an operator has put in a folder. */
#pragma once

#include "base/buffer.h"

#include <dirent.h>

/* For scandir: leaves out what Windows and macOS scatter in folders. */
int folder_entry_is_wanted(const struct dirent *entry);
bool folder_is_readable(const char *path, struct buffer *error);
