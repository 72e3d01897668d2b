#include "games/sort/settings.h"

#define AT(field) offsetof(struct sort_settings, field)

enum { USUAL_CAPACITY = 4 };

static const char *const rule_names[] = {"free", "match", NULL};

static const struct setting rows[] = {
    {"level", &choice_setting, AT(level), "easy", "The level at the start of each visit.",
     .choices = level_names},
    {"rules", &choice_setting, AT(rules), "free",
     "With free, a colour may be poured onto any other; with match, only onto itself.",
     .choices = rule_names},
    {"colours", &number_setting, AT(colours), "auto", "How many colours; auto follows the level.",
     .low = 2, .high = MOST_COLOURS, .zero_word = "auto"},
    {"capacity", &number_setting, AT(capacity), "4", "How many units fill a bottle.", .low = 2,
     .high = LARGEST_CAPACITY},
    {"spare", &number_setting, AT(spare), "auto",
     "How many empty bottles; auto is 1 with free rules, and 2 with match or at tiny.", .low = 1,
     .high = 3, .zero_word = "auto"},
    {"symbols", &switch_setting, AT(symbols), "yes",
     .help = "A shape on each colour, for players who cannot tell colours apart."},
    {"palette", &colour_list_setting, AT(palette), "auto",
     "Replaces the colours, from the first on.", .zero_word = "auto"},
};

const struct setting_section sort_section = {"sort", rows, COUNT(rows),
                                             .size = sizeof(struct sort_settings)};

static const int level_colours[][LEVEL_CUSTOM] = {
    [RULES_FREE] = {2, 3, 4, 5, 6},
    [RULES_MATCH] = {2, 4, 6, 9, 12},
};

enum level sort_configured_level(const struct sort_settings *settings)
{
    if (settings->colours == 0)
        return (enum level)settings->level;
    enum level level = LEVEL_EASY;
    while (level < LEVEL_CUSTOM && level_colours[settings->rules][level] != settings->colours)
        level++;
    return level;
}

bool sort_has_own_size(const struct sort_settings *settings)
{
    return settings->colours || settings->spare || settings->capacity != USUAL_CAPACITY;
}

struct sort_size sort_size_at(const struct sort_settings *settings, enum level level)
{
    int usual_spare = settings->rules == RULES_FREE && level != LEVEL_TINY ? 1 : 2;
    return (struct sort_size){
        (enum sort_rules)settings->rules,
        level == LEVEL_CUSTOM ? settings->colours : level_colours[settings->rules][level],
        settings->capacity, settings->spare ? settings->spare : usual_spare, .mixing = 0};
}

struct rules sort_rules_at(const struct settings *settings, enum level level)
{
    struct sort_size size = sort_size_at(settings_values(settings, &sort_section), level);
    return rules_format("%s,colours=%d,capacity=%d,spare=%d", rule_names[size.rules], size.colours,
                        size.capacity, size.spare);
}
