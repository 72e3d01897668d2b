#include "kiosk/settings.h"

#include "games/game.h"
#include "kiosk/device_settings.h"
#include "kiosk/languages.h"

#define AT(field) offsetof(struct kiosk_settings, field)

static const struct setting rows[] = {
    {"games", &choice_list_setting, AT(games), game_names_in_order,
     "Which games, in the order of the cycle.", .choices = game_names},
    {"cycle_every", &duration_setting, AT(cycle_every), "30s",
     "While nobody plays, each game plays itself this long.", .low = SECOND, .high = DAY},
    {"idle_timeout", &duration_setting, AT(idle_timeout), "60s",
     "After this long without a touch, the kiosk asks \"Still playing?\".", .low = SECOND,
     .high = DAY, .zero_word = "off"},
    {"idle_warning", &duration_setting, AT(idle_warning), "20s",
     "The countdown of that question, which ends the visit.", .low = SECOND, .high = HOUR},
    {"languages", &language_list_setting, AT(languages), "en, zh",
     .help = "The first is the default; more than one adds a button."},
    {"reduced_motion", &switch_setting, AT(reduced_motion), "no",
     .help = "Short fades in place of flights, flips and confetti."},
};

const struct setting_section kiosk_section = {"kiosk", rows, COUNT(rows),
                                              sizeof(struct kiosk_settings),
                                              .check_files = languages_check_files};

struct settings *settings_with_defaults(const char *path)
{
    struct settings *settings = settings_create(path);
    settings_add_section(settings, &kiosk_section);
    settings_add_section(settings, &display_section);
    for (int i = 0; i < game_count; i++)
        settings_add_section(settings, all_games[i]->settings);
    return settings;
}

struct settings *settings_load(const struct settings_source *source)
{
    struct settings *settings =
        settings_with_defaults(source->path ? source->path : DEFAULT_CONFIG_PATH);
    settings_read_file(settings, source->path != NULL);
    for (int i = 0; i < source->override_count; i++)
        settings_override(settings, source->overrides[i]);
    settings_check(settings);
    return settings;
}
