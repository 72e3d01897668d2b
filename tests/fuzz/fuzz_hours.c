/* Accepted hours print as text that opens at the same minutes, and the next opening is one. */
#include "config/reading.h"
#include "fuzz/fuzz.h"
#include "options/hours/setting.h"
#include "options/options.h"

static struct hours read_hours(const char *text, bool *accepted)
{
    struct settings *settings = settings_create("");
    settings_add_section(settings, &kiosk_section);
    struct buffer file = {0};
    buffer_printf(&file, "[kiosk]\nhours = %s", text);
    settings_read_text(settings, file.data, (size_t)file.length);
    settings_check(settings);
    struct hours hours =
        ((const struct kiosk_settings *)settings_values(settings, &kiosk_section))->hours;
    /* Overlapping times, which get a warning, may read back as one replacing the other. */
    *accepted = !faults_next(&settings->faults, NULL);
    buffer_free(&file);
    settings_destroy(settings);
    return hours;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer text = as_text(bytes, size);
    bool accepted;
    struct hours hours = read_hours(buffer_text(&text), &accepted);
    if (accepted && hours_are_set(&hours)) {
        buffer_truncate(&text, 0);
        hours_setting.print(NULL, &hours, &text);
        struct hours again = read_hours(text.data, &accepted);
        require(hours_are_set(&again));
        for (int day = 0; day < 400; day += 3) {
            struct local_time time = {date_days_before(20270104, -day), day % 7,
                                      (day + (int)size) * 97 % MINUTES_A_DAY};
            require(hours_are_open(&hours, time) == hours_are_open(&again, time));
            require(day % 99 || !hours_next_opening(&hours, &time) || hours_are_open(&hours, time));
        }
    }
    buffer_free(&text);
    return 0;
}
