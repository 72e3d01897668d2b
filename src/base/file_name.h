/* Finds the file that an operator on Windows meant. */
#pragma once

#include "base/buffer.h"

/* Appends `path`, taken as relative to the folder of the file `neighbour` unless it is absolute.
 * If nothing is there, it appends what is there under another letter case, with backslashes for
 * slashes, or without the drive and first folders of a path from Windows. An INI file may also have
 * the ".txt" that Notepad adds. */
void file_name_beside(struct buffer *out, const char *neighbour, const char *path);
