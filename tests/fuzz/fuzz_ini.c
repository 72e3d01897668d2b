/* Whatever the file, the settings that result print as a clean file that means the same. */
#include "config/printing.h"
#include "config/reading.h"
#include "fuzz/fuzz.h"
#include "options/options.h"

static struct buffer printed(const char *text, size_t size, int *fault_count)
{
    struct settings *settings = settings_with_defaults("/nowhere/kiosk.ini");
    settings_read_text(settings, text, size);
    /* It prints as stars, which do not read back. */
    settings_override(settings, "--set", "kiosk.pin=");
    settings_check(settings);
    struct buffer out = {0};
    settings_print(settings, &out);
    *fault_count = settings->faults.count;
    settings_destroy(settings);
    return out;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    int faults;
    struct buffer first = printed((const char *)bytes, size, &faults);
    struct buffer second = printed(first.data, (size_t)first.length, &faults);
    require(faults == 0 && strcmp(first.data, second.data) == 0);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
