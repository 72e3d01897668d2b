#pragma once

#include <glib.h>

/* The names that are wanted in a folder, as a file manager orders them and whatever the system's
 * locale: 9 before 10, and letters without regard to case or accents. Empty if it cannot be read.
 */
GPtrArray *names_in_folder(const char *folder);
