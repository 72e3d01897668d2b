#include "options/access_settings.h"

#include "options/device_settings.h"

#define AT(field) offsetof(struct access_settings, field)

enum { HIGHEST_CODE = 767 };

static const struct setting rows[] = {
    {"switches", &choice_setting, AT(switches), "auto",
     "With auto, a taught switch or a gamepad starts scanning. With 1 or 2, Space and Enter do "
     "too, until a switch is taught.",
     .choices = WORDS("auto", "1", "2", "off")},
    {"scan_every", &duration_setting, AT(scan_every), "1500ms",
     "How long the ring waits at each stop, with one switch.", .low = 200, .high = 30 * SECOND},
    {"first_switch", &number_setting, AT(first_switch), "none",
     "Linux's number for its key or button. Staff teach it under Tools, by pressing it.", .low = 1,
     .high = HIGHEST_CODE, .zero_word = "none", .not_in_menu = true},
    {"second_switch", &number_setting, AT(second_switch), "none",
     "The same. With two, the first moves the ring and this one chooses.", .low = 1,
     .high = HIGHEST_CODE, .zero_word = "none", .not_in_menu = true},
    {"speech", &choice_setting, AT(speech), "offered",
     "Whether visitors can have the games spoken.", .choices = WORDS("offered", "off")},
};

const struct setting_section access_section = {"access", rows, COUNT(rows),
                                               .size = sizeof(struct access_settings)};

bool settings_offer_speech(const struct settings *settings)
{
    const struct access_settings *access = settings_values(settings, &access_section);
    const struct sound_settings *sound = settings_values(settings, &sound_section);
    return access->speech == SPEECH_OFFERED && sound->volume > 0;
}
