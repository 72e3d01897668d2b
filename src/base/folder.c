#include "base/folder.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

int folder_entry_is_wanted(const struct dirent *entry)
{
    static const char *const strays[] = {"Thumbs.db", "desktop.ini", "__MACOSX", "$RECYCLE.BIN",
                                         "System Volume Information"};
    for (int i = 0; i < COUNT(strays); i++)
        if (strcasecmp(entry->d_name, strays[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

bool folder_is_readable(const char *path, struct buffer *error)
{
    DIR *folder = opendir(path);
    return folder ? closedir(folder) == 0 : refuse(error, "%s", strerror(errno));
}
