/* Paths of files. Those that an operator wrote on Windows find the file that was meant. */
#pragma once

#include "base/buffer.h"

/* Appends `path`, taken as relative to the folder of the file `neighbour` unless it is absolute.
 * If nothing is there, it appends what is there under another letter case, with backslashes for
 * slashes, or without the drive and first folders of a path from Windows. An INI file may also have
 * the ".txt" that Notepad adds. */
void file_name_beside(struct buffer *out, const char *neighbour, const char *path);
/* The same for a name in `folder`. Returns whether anything is there. */
bool file_name_inside(struct buffer *out, const char *folder, const char *name);
/* Whether they are spelt alike but for dots and slashes. `other` may be NULL. */
bool file_name_is_same(const char *path, const char *other);
/* The rest of `path` below `folder`, or NULL if it is not there. Both are real paths. */
const char *file_name_below(const char *path, const char *folder);
