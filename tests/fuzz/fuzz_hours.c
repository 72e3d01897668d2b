/* Accepted hours print as text that opens at the same minutes, and the next opening is one. */
#include "fuzz/fuzz.h"
#include "options/options.h"

static struct hours read_hours(const char *text, bool *accepted)
{
    struct settings *settings = settings_create("");
    settings_add_section(settings, &kiosk_section);
    struct buffer assignment = {0};
    buffer_printf(&assignment, "kiosk.hours=%s", text);
    settings_override(settings, assignment.data);
    struct hours hours =
        ((const struct kiosk_settings *)settings_values(settings, &kiosk_section))->hours;
    *accepted = settings->faults.count == 0;
    buffer_free(&assignment);
    settings_destroy(settings);
    return hours;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer text = as_text(bytes, size);
    bool accepted;
    struct hours hours = read_hours(buffer_text(&text), &accepted);
    if (accepted && hours.count > 0) {
        buffer_truncate(&text, 0);
        hours_setting.print(NULL, &hours, &text);
        struct hours again = read_hours(text.data, &accepted);
        require(accepted);
        for (int minute = (int)size % 97; minute < MINUTES_A_WEEK; minute += 97)
            require(hours_are_open(&hours, minute) == hours_are_open(&again, minute));
        require(
            hours_are_open(&hours, hours_next_opening(&hours, (int)size * 97 % MINUTES_A_WEEK)));
    }
    buffer_free(&text);
    return 0;
}
