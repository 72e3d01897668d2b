#include "games/2048/settings.h"

#include "games/2048/rules.h"

#define AT(field) offsetof(struct tile_settings, field)

enum { LOWEST_TARGET = 8 };

static const struct setting rows[] = {
    {"level", &choice_setting, AT(level), "hard", "The level at the start of each visit.",
     .choices = level_names},
    {"size", &number_setting, AT(size), "4", "How many cells a side.", .low = SMALLEST_GRID,
     .high = LARGEST_GRID},
    {"target", &number_setting, AT(target), "auto",
     "The tile that wins, a power of two that the board can reach; auto follows the level.",
     .low = LOWEST_TARGET, .high = 1 << HIGHEST_POWER, .zero_word = "auto"},
    {"spawn", &number_setting, AT(spawn), "1",
     "How many tiles each move adds; 2 makes a faster game.", .low = 1, .high = 2},
    {"fours", &percent_setting, AT(fours), "10%", "How often a new tile is a 4.", .low = 0,
     .high = 100},
    {"undo", &switch_setting, AT(undo), "yes", .help = "Whether there is an Undo button."},
};

/* The last merges need one tile of every smaller value on the board at once. */
int tiles_highest_reachable(const struct tile_settings *settings, int size)
{
    return min_int(size * size + (settings->fours > 0), HIGHEST_POWER);
}

static const char *check(const void *values, struct buffer *message)
{
    const struct tile_settings *settings = values;
    int highest = 1 << tiles_highest_reachable(settings, settings->size);
    if ((settings->target & (settings->target - 1)) == 0 && settings->target <= highest)
        return NULL;
    message_add(message, MESSAGE("fault.tile_target", settings->target, settings->size,
                                 LOWEST_TARGET, highest));
    return "target";
}

const struct setting_section tile_section = {"2048", rows, COUNT(rows),
                                             sizeof(struct tile_settings), .check = check};

int tiles_target_at(const struct tile_settings *settings, enum level level, int size)
{
    static const int powers[][LEVEL_CUSTOM] = {{4, 5, 6, 7, 8}, {6, 8, 9, 11, 13}};
    if (level == LEVEL_CUSTOM)
        return min_int(__builtin_ctz((unsigned)settings->target),
                       tiles_highest_reachable(settings, size));
    return powers[size > SMALLEST_GRID][level];
}

int tiles_target_on(const struct tile_settings *settings, int rung, int size)
{
    return tiles_target_at(settings, LEVEL_TINY, size) + rung;
}

enum level tiles_configured_level(const struct tile_settings *settings)
{
    if (settings->target == 0)
        return (enum level)settings->level;
    enum level level = LEVEL_EASY;
    while (level < LEVEL_CUSTOM &&
           1 << tiles_target_at(settings, level, settings->size) != settings->target)
        level++;
    return level;
}

struct rules tiles_rules_at(const struct settings *settings, enum level level)
{
    const struct tile_settings *tiles = settings_values(settings, &tile_section);
    int target =
        level == LEVEL_CUSTOM ? tiles->target : 1 << tiles_target_at(tiles, level, tiles->size);
    return rules_format("size=%d,target=%d,spawn=%d,fours=%d,undo=%d", tiles->size, target,
                        tiles->spawn, tiles->fours, tiles->undo);
}
