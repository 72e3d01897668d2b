#include "platform/fleet/update_files.h"

#include "base/file.h"

#include <glib.h>
#include <stdlib.h>

enum { LONGEST_FILE = 256 };

char *update_folder(void)
{
    const char *runtime = getenv("RUNTIME_DIRECTORY");
    /* Not by "..", since systemd makes the kiosk's folder a link into /run/private. */
    g_autofree char *parent = runtime ? g_path_get_dirname(runtime) : NULL;
    return parent ? g_build_filename(parent, "puzzle-kiosk-update", NULL) : NULL;
}

char *update_file_read(const char *name)
{
    g_autofree char *folder = update_folder();
    g_autofree char *path = folder ? g_build_filename(folder, name, NULL) : NULL;
    struct buffer text = {0};
    char *line = path && file_read(path, LONGEST_FILE, &text) == 0
                     ? g_strchomp(g_utf8_make_valid(buffer_text(&text), -1))
                     : NULL;
    buffer_free(&text);
    return line;
}
