#include "options/kiosk_settings.h"

#include "config/named_files.h"
#include "games/registry.h"
#include "options/game_list.h"
#include "options/hours/setting.h"
#include "options/language_list.h"
#include "options/time_zone.h"

#include <string.h>

#define AT(field) offsetof(struct kiosk_settings, field)

static bool parse_pin(const struct setting *setting, const char *text, void *value)
{
    size_t digits = strspn(text, "0123456789");
    return !text[digits] && (digits == 0 || digits >= 4) &&
           text_setting.parse(setting, text, value);
}

static const struct setting_type pin_setting = {parse_pin, print_secret, describe_choices,
                                                .size = sizeof(struct text_value), .secret = true};

static const struct setting rows[] = {
    {"games", &game_list_setting, AT(games), game_names_in_order,
     "Which games, in the order of the cycle.", .choices = game_names},
    {"cycle_every", &duration_setting, AT(cycle_every), "30s",
     "While nobody plays, each game plays itself this long.", .low = SECOND, .high = DAY},
    {"idle_timeout", &duration_setting, AT(idle_timeout), "60s",
     "After this long without a touch, the kiosk asks \"Still playing?\".", .low = SECOND,
     .high = DAY, .zero_word = "off"},
    {"idle_warning", &duration_setting, AT(idle_warning), "20s",
     "The countdown of that question, which ends the visit.", .low = SECOND, .high = HOUR},
    {"turn_limit", &duration_setting, AT(turn_limit), "off",
     "The longest visit, where people queue. The countdown comes first.", .low = 5 * SECOND,
     .high = DAY, .zero_word = "off"},
    {"languages", &language_list_setting, AT(languages), "en, zh",
     .help = "The first is the default; two add a button, and more a list.",
     .high = MOST_LANGUAGES},
    {"staff_language", &language_list_setting, AT(staff_language), "auto",
     "Of the staff menu and its messages; auto is the first of the languages.", .high = 1,
     .zero_word = "auto"},
    {"hours", &hours_setting, AT(hours), "always",
     "When it is open, in local time. Otherwise the screen is black.", .zero_word = "always"},
    {"time_zone", &time_zone_setting, AT(time_zone), "auto",
     "For the hours and the daily counts; auto is the machine's own.", .zero_word = "auto",
     .choices = WORDS(WORDED("fault.zone_name"), WORDED("fault.zone_offset"))},
    {"pin", &pin_setting, AT(pin), "", "Opens the staff menu; without one there is none.",
     .high = LONGEST_PIN, .choices = WORDS(WORDED("fault.digits"), WORDED("fault.nothing"))},
    {"reduced_motion", &switch_setting, AT(reduced_motion), "no",
     .help = "Short fades in place of flights, flips and confetti."},
    {"ask_who", &choice_setting, AT(ask_who), "auto",
     "A first touch asks who is playing, and that sets the levels; auto asks unless you have "
     "changed a game's level or size.",
     .choices = WORDS("auto", "yes", "no")},
    {"journey", &switch_setting, AT(journey), "yes",
     .help = "After a win, Next deals a slightly harder game; no keeps to the chosen level."},
    {"twists", &switch_setting, AT(twists), "yes",
     .help = "Later stages bring new rules, such as ice and curtains; no keeps the plain games."},
    {"passports", &switch_setting, AT(passports), "yes",
     .help = "A code of four pictures brings back a player's maps and stickers on another day."},
    {"coach", &switch_setting, AT(coach), "yes",
     .help = "A hand shows a move to a player who hesitates."},
    {"name", &text_setting, AT(name), "",
     "Names the kiosk in reports and on sticks. Without one, the machine's name does.", .high = 60},
    {"setup", &choice_setting, AT(setup), "no",
     "With ask, a kiosk that has no PIN can be set up on its screen.",
     .choices = WORDS("no", "ask"), .not_in_menu = true},
};

const char *kiosk_name(const struct kiosk_settings *options)
{
    return *options->name.text ? options->name.text : g_get_host_name();
}

static bool has_own_level(const struct settings *settings, const struct game *game)
{
    for (const char *const *key = game->level_keys; *key; key++) {
        struct setting_id id = settings_id(settings, game->settings, *key);
        const struct setting *row = settings_row(settings, id);
        int preset = 0;
        setting_parse(row, row->preset, false, &preset);
        if (preset != *(const int *)settings_value(settings, id))
            return true;
    }
    return false;
}

bool settings_ask_who(const struct settings *settings)
{
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    for (int i = 0; i < options->games.count && options->ask_who == ASK_WHO_AUTO; i++)
        if (has_own_level(settings, all_games[options->games.items[i]]))
            return false;
    return options->ask_who != ASK_WHO_NO;
}

void settings_load_languages(const struct settings *settings, struct languages *languages,
                             struct faults *faults)
{
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    languages_load(languages, &options->languages,
                   settings_home(settings, settings_id(settings, &kiosk_section, "languages")),
                   settings_place(settings, &kiosk_section, "languages"), faults);
    struct setting_id staff = settings_id(settings, &kiosk_section, "staff_language");
    if (options->staff_language.count > 0)
        languages_load_staff(languages, options->staff_language.codes[0],
                             settings_home(settings, staff), settings_set_at(settings, staff),
                             faults);
}

void settings_settle_in(struct settings *settings, const struct language_list *languages)
{
    struct setting_id id = settings_id(settings, &kiosk_section, "languages");
    struct language_list *list = section_value(&settings->sections[id.section], id.row);
    struct language_list own = *list;
    *list = settings_set_at(settings, id).source ? own : *languages;
    settings_settle(settings);
    *list = own;
}

static const char *settle(void *values, struct buffer *message)
{
    struct kiosk_settings *options = values;
    return hours_settle(&options->hours, &options->languages, message) ? NULL : "hours";
}

const struct setting_section kiosk_section = {
    "kiosk", rows, COUNT(rows), .size = sizeof(struct kiosk_settings), .settle = settle};
