#include "options/options.h"

#include "config/reading.h"
#include "games/registry.h"
#include "options/access_settings.h"
#include "options/brand_settings.h"
#include "options/device_settings.h"
#include "options/fleet/settings.h"
#include "options/game_list.h"
#include "options/reward_settings.h"
#include "options/slide_settings.h"
#include "options/table_settings.h"

struct settings *settings_with_defaults(const char *path)
{
    struct settings *settings = settings_create(path);
    settings->section_titled = game_titled;
    settings_add_section(settings, &kiosk_section);
    settings_add_section(settings, &brand_section);
    settings_add_section(settings, &display_section);
    settings_add_section(settings, &input_section);
    settings_add_section(settings, &sound_section);
    settings_add_section(settings, &access_section);
    for (int i = 0; i < game_count; i++)
        settings_add_section(settings, all_games[i]->settings);
    settings_add_section(settings, &table_section);
    settings_add_section(settings, &slides_section);
    settings_add_section(settings, &reward_section);
    settings_add_section(settings, &network_section);
    settings_add_section(settings, &fleet_section);
    return settings;
}

struct settings *settings_load(const struct settings_source *source)
{
    struct settings *settings =
        settings_with_defaults(source->path ? source->path : DEFAULT_CONFIG_PATH);
    settings_read_file(settings, source->path != NULL);
    for (int i = 0; i < source->override_count; i++)
        settings_override(settings, "--set", source->overrides[i]);
    settings_check(settings);
    faults_log(&settings->faults, source->most_faults_logged);
    return settings;
}
