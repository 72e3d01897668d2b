/* Whatever a file holds, a value that is put into it reads back. */
#include "base/phrase.h"
#include "config/editing.h"
#include "fuzz/fuzz.h"
#include "options/options.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    int file = memfd_create("settings", 0);
    require(write(file, bytes, size) == (ssize_t)size);
    struct phrase path = phrase_format("/proc/self/fd/%d", file);
    struct settings *settings = settings_with_defaults(path.text);
    ini_edit_file(path.text, "sort", size % 2 ? "level" : NULL, "");
    bool edited = settings_edit_file(settings, "kiosk.hours", "Mon 09:00-10:00");
    settings_destroy(settings);
    settings = settings_with_defaults(path.text);
    edited = edited && settings_edit_file(settings, "brand.title", "a ; b");
    settings_destroy(settings);
    if (edited && size < LARGEST_INI_FILE / 4) {
        settings = settings_load(&(struct settings_source){path.text});
        struct setting_id id;
        require(settings_find(settings, "brand.title", &id));
        require(strcmp(settings_value(settings, id), "a ; b") == 0);
        settings_destroy(settings);
    }
    close(file);
    return 0;
}
