#include "content/picture_file.h"

#include "config/setting.h"
#include "content/decoder_protocol.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

static bool has_picture_ending(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const char *ending = strrchr(lower, '.');
    return ending && g_strv_contains(PICTURE_ENDINGS, ending);
}

/* Such as a .jfif from a browser, or a photo that lost its ending when it was renamed. */
static bool starts_as_picture(const char *path)
{
    static const struct {
        int offset;
        const char *bytes;
    } marks[] = {{0, "\xff\xd8\xff"}, {0, "\x89PNG"}, {0, "GIF8"},     {0, "<svg"},
                 {8, "WEBP"},         {4, "ftyphei"}, {4, "ftypmif1"}, {4, "ftypavif"}};
    char start[16] = "";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    bool is_read = fread(start, sizeof(start), 1, file) == 1;
    fclose(file);
    for (int i = 0; i < COUNT(marks) && is_read; i++)
        if (memcmp(start + marks[i].offset, marks[i].bytes, strlen(marks[i].bytes)) == 0)
            return true;
    return false;
}

bool file_is_picture(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    /* Office keeps such a file beside each one that is open. */
    if (g_str_has_prefix(name, "~$"))
        return false;
    return has_picture_ending(name) ||
           (g_file_test(path, G_FILE_TEST_IS_REGULAR) && starts_as_picture(path));
}
