/* The files that are installed with the program, wherever that is. Each path is for g_free. */
#pragma once

#include <glib.h>

static inline char *beside_program(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "");
    return g_build_filename(folder, name, NULL);
}

/* It is there only if it was built. */
static inline char *installed_page(void)
{
    return beside_program("../share/puzzle-kiosk/puzzle-kiosk.html");
}
