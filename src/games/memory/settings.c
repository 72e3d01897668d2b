#include "games/memory/settings.h"

#include "base/folder.h"
#include "config/named_files.h"
#include "content/deck_loader.h"
#include "games/memory/dealt_deck.h"

#include <glib.h>

#define AT(field) offsetof(struct memory_settings, field)

enum { MEDIUM_UNLIKE_PAIRS = 6 };

static const struct memory_size level_sizes[LEVEL_CUSTOM] = {
    {6, 3}, {8, 4}, {20, 4}, {20, 10}, {30, 15}};

static const char *const deck_choices[] = {
    "animals", "food", "vehicles", "sea", "meals", (WORDED("fault.pictures")), NULL};

static const struct setting rows[] = {
    {"level", &choice_setting, AT(level), "medium", "The level at the start of each visit.",
     .choices = level_names},
    {"cards", &number_setting, AT(cards), "auto",
     "How many cards, an even number; auto follows the level.", .low = 4, .high = MOST_CARDS,
     .zero_word = "auto"},
    {"pictures", &number_setting, AT(pictures), "auto",
     "How many different pictures, at most half the cards; auto follows the level.", .low = 2,
     .high = MOST_CARDS / 2, .zero_word = "auto"},
    {"deck", &path_setting, AT(deck), "animals",
     "The pictures on the cards. Unless you name them, the journey changes them now and then. A "
     "deck.csv in the folder can make unlike pairs and cards of text, with facts.",
     .low = 1, .choices = deck_choices, .naming_matters = true, .files = WORDS("/")},
    {"reveal", &duration_setting, AT(reveal), "800ms", "How long two turned cards stay in view.",
     .low = 100, .high = 30 * SECOND},
    {"players", &choice_setting, AT(players), "one",
     "Who plays at the start of each visit; kiosk is one against the robot.",
     .choices = player_names},
};

static const char *check(const void *values, struct buffer *message)
{
    const struct memory_settings *settings = values;
    if (settings->cards % 2) {
        message_add(message, MESSAGE("fault.odd_cards", settings->cards, MOST_CARDS));
        return "cards";
    }
    if (settings->cards && settings->pictures > settings->cards / 2) {
        message_add(message, MESSAGE("fault.many_pictures", settings->pictures, settings->cards,
                                     settings->cards / 2));
        return "pictures";
    }
    return NULL;
}

/* Settings named folders such as sea before those decks were built in, so such a folder wins. */
static bool is_hidden_by_folder(const struct settings *settings, const char *name)
{
    struct buffer path = {0};
    settings_add_path(settings, &memory_section, "deck", &path);
    bool hidden = !g_strv_contains(WORDS("animals", "food", "vehicles"), name) &&
                  g_file_test(path.data, G_FILE_TEST_IS_DIR);
    buffer_free(&path);
    return hidden;
}

bool memory_has_own_deck(const struct settings *settings)
{
    const struct memory_settings *memory = settings_values(settings, &memory_section);
    return !deck_is_builtin(memory->deck.text) || is_hidden_by_folder(settings, memory->deck.text);
}

void memory_add_deck_folder(const struct settings *settings, struct buffer *path)
{
    if (memory_has_own_deck(settings))
        settings_add_path(settings, &memory_section, "deck", path);
}

static void check_files(const struct settings *settings, struct faults *faults)
{
    if (memory_has_own_deck(settings))
        settings_check_file(settings, &memory_section, "deck", folder_is_readable, faults);
}

const struct setting_section memory_section = {
    "memory", rows, COUNT(rows), sizeof(struct memory_settings), check, .check_files = check_files};

struct memory_size memory_size_at(const struct memory_settings *settings, enum level level)
{
    if (level != LEVEL_CUSTOM)
        return level_sizes[level];
    struct memory_size usual = level_sizes[settings->level];
    int cards = settings->cards ? settings->cards : max_int(usual.cards, 2 * settings->pictures);
    return (struct memory_size){cards, settings->pictures ? settings->pictures
                                                          : min_int(usual.pictures, cards / 2)};
}

struct memory_size memory_size_with(struct memory_size size, const struct deck *deck)
{
    bool is_unlike = deck_has_unlike_pairs(deck);
    if (!is_unlike && size.pictures <= deck_capacity(deck))
        return size;
    /* Twenty cards are a medium game only because their pictures repeat. */
    bool is_medium = size.cards == level_sizes[LEVEL_MEDIUM].cards &&
                     size.pictures == level_sizes[LEVEL_MEDIUM].pictures;
    int pairs = min_int(is_medium ? MEDIUM_UNLIKE_PAIRS : size.cards / 2, deck_capacity(deck));
    return (struct memory_size){2 * pairs, pairs};
}

bool memory_has_own_size(const struct memory_settings *settings)
{
    return settings->cards || settings->pictures;
}

enum level memory_configured_level(const struct memory_settings *settings)
{
    if (!memory_has_own_size(settings))
        return (enum level)settings->level;
    struct memory_size size = memory_size_at(settings, LEVEL_CUSTOM);
    enum level level = LEVEL_EASY;
    while (level < LEVEL_CUSTOM &&
           (level_sizes[level].cards != size.cards || level_sizes[level].pictures != size.pictures))
        level++;
    return level;
}

int memory_forgetfulness(const struct memory_settings *settings, enum level level)
{
    static const int chances[LEVEL_CUSTOM] = {70, 55, 35, 12, 3};
    return chances[level == LEVEL_CUSTOM ? settings->level : (int)level];
}

struct rules memory_rules_at(const struct settings *settings, enum level level)
{
    struct memory_size size = memory_size_at(settings_values(settings, &memory_section), level);
    return rules_format("cards=%d,pictures=%d", size.cards, size.pictures);
}
