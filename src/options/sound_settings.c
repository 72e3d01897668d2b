#include "config/named_files.h"
#include "options/device_settings.h"

#include <string.h>

#define BUILTIN_MUSIC "builtin"
#define AT(field) offsetof(struct sound_settings, field)

static const struct setting rows[] = {
    {"device", &name_setting, AT(device), "auto",
     "With auto, a USB speaker, or else the screen's own, or else the jack. It is unmuted.",
     .low = 1, .zero_word = "auto", .choices = WORDS(WORDED("fault.output")), .of_machine = true},
    {"volume", &percent_setting, AT(volume), "40",
     "The loudest that it gets. 0 also removes the mute button.", .low = 0, .high = 100,
     .at_once = true, .not_in_menu = true},
    {"music", &path_setting, AT(music), BUILTIN_MUSIC,
     "Plays from a visit's first touch to its end.", .low = 1, .zero_word = "off",
     .choices = WORDS(BUILTIN_MUSIC, WORDED("fault.music")),
     .files = WORDS(".mp3", ".m4a", ".wav", ".ogg", ".opus", ".flac", ".aif", ".aiff")},
};

void sound_add_music_path(const struct settings *settings, struct buffer *path)
{
    const struct sound_settings *sound = settings_values(settings, &sound_section);
    if (strcmp(sound->music.text, BUILTIN_MUSIC) != 0)
        settings_add_path(settings, &sound_section, "music", path);
}

const struct setting_section sound_section = {"sound", rows, COUNT(rows),
                                              .size = sizeof(struct sound_settings)};
