#include "ui/theme.h"

#include "config/spelling.h"

#include <glib.h>
#include <string.h>

static bool parse_picture(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    size_t length = strlen(text);
    if (length == 0 || length > LONGEST_PICTURE_NAME)
        return false;
    memcpy(((struct theme_picture *)value)->name, text, length + 1);
    return true;
}

static void describe_picture(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    message_add(out, MESSAGE("fault.theme_picture"));
}

const struct setting_type picture_setting = {parse_picture, .describe = describe_picture,
                                             sizeof(struct theme_picture), .as_typed = true};

static int most_pictures(const struct setting *setting)
{
    return setting->low > 0 ? (int)setting->low : LONGEST_LIST;
}

/* Only commas part the names, because they may have spaces. */
static bool parse_picture_list(const struct setting *setting, const char *text, void *value)
{
    struct picture_list list = {0};
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    for (int i = 0; names[i]; i++) {
        const char *name = trim_spaces(names[i]);
        if (*name && (list.count == most_pictures(setting) ||
                      !parse_picture(setting, name, &list.items[list.count++])))
            return false;
    }
    if (list.count > 0)
        *(struct picture_list *)value = list;
    return list.count > 0;
}

static void describe_picture_list(const struct setting *setting, struct buffer *out)
{
    message_add(out, MESSAGE("fault.theme_pictures", most_pictures(setting)));
}

const struct setting_type picture_list_setting = {parse_picture_list,
                                                  .describe = describe_picture_list,
                                                  sizeof(struct picture_list), .as_typed = true};

static const struct setting colour_rows[] = {
    COLOUR_ROW(struct theme_colours, accent),
    COLOUR_ROW(struct theme_colours, text),
    COLOUR_ROW(struct theme_colours, ink),
    COLOUR_ROW(struct theme_colours, paper),
    COLOUR_ROW(struct theme_colours, ribbon),
    COLOUR_ROW(struct theme_colours, go),
    COLOUR_ROW(struct theme_colours, gold),
    COLOUR_ROW(struct theme_colours, focus),
    COLOUR_ROW(struct theme_colours, shade),
    COLOUR_ROW(struct theme_colours, access),
    COLOUR_ROW(struct theme_colours, album),
    COLOUR_ROW(struct theme_colours, page),
    COLOUR_ROW(struct theme_colours, passport),
    {"confetti", &colour_list_setting, offsetof(struct theme_colours, confetti),
     .zero_word = "none"},
    {"players", &colour_list_setting, .offset = offsetof(struct theme_colours, players)},
    {"ages", &colour_list_setting, .offset = offsetof(struct theme_colours, ages)},
};

static const struct setting picture_rows[] = {
    PICTURE_ROW(struct theme_pictures, cheer, 256),
    PICTURE_ROW(struct theme_pictures, puzzled, 256),
    PICTURE_ROW(struct theme_pictures, party, 256),
    PICTURE_ROW(struct theme_pictures, giggle, 256),
    PICTURE_ROW(struct theme_pictures, trophy, 512),
    PICTURE_ROW(struct theme_pictures, gift, 384),
    PICTURE_ROW(struct theme_pictures, robot, 256),
    PICTURE_ROW(struct theme_pictures, help, 256),
    PICTURE_ROW(struct theme_pictures, easier, 256),
    PICTURE_ROW(struct theme_pictures, map, 256),
    PICTURE_ROW(struct theme_pictures, daily, 256),
    PICTURE_ROW(struct theme_pictures, endless, 256),
    PICTURES_ROW(struct theme_pictures, ages, 512),
    PICTURE_ROW(struct theme_pictures, album, 256),
    PICTURE_ROW(struct theme_pictures, medal, 256),
    {"stickers", &picture_list_setting, offsetof(struct theme_pictures, stickers),
     .low = MOST_STICKERS, .high = 384},
    PICTURES_ROW(struct theme_pictures, avatars, 256),
};

static const struct setting staff_rows[] = {
    COLOUR_ROW(struct staff_colours, backdrop), COLOUR_ROW(struct staff_colours, text),
    COLOUR_ROW(struct staff_colours, quiet),    COLOUR_ROW(struct staff_colours, highlight),
    COLOUR_ROW(struct staff_colours, fine),     COLOUR_ROW(struct staff_colours, wrong),
};

/* A game's section lacks the first row, and a land's the last. */
static const struct setting world_rows[] = {
    {"name", &prose_setting, .offset = offsetof(struct world, name)},
    {"sky", &colour_list_setting, .offset = offsetof(struct world, sky)},
    PICTURE_ROW(struct world, scenery, 0),
    PICTURE_ROW(struct world, scenery_upright, 0),
    PICTURE_ROW(struct world, companion, 512),
    {"companion_faces", &choice_setting, offsetof(struct world, companion_faces),
     .choices = WORDS("left", "right")},
    COLOUR_ROW(struct world, keys),
    COLOUR_ROW(struct world, panel),
    {"tune", &choice_setting, offsetof(struct world, tune),
     .choices = WORDS("dusk", "blossom", "autumn", "frost", "volcano", "sea", "reef", "island",
                      "ice", "deep", "meadow", "desert", "jungle", "candy", "moon")},
    {"touch", &choice_setting, offsetof(struct world, touch),
     .choices =
         WORDS("fireflies", "bubbles", "flowers", "leaves", "snow", "sparks", "sweets", "stars")},
    COLOUR_ROW(struct world, road),
    PICTURE_ROW(struct world, emblem, 256),
    PICTURE_ROW(struct world, prize, 512),
    {"props", &picture_list_setting, offsetof(struct world, props), .high = 256,
     .zero_word = "none"},
    PICTURE_ROW(struct world, last_prize, 512),
};

const struct setting_section colours_section = {"colours", colour_rows, COUNT(colour_rows),
                                                .size = sizeof(struct theme_colours)};
const struct setting_section pictures_section = {"pictures", picture_rows, COUNT(picture_rows),
                                                 .size = sizeof(struct theme_pictures)};
const struct setting_section staff_colours_section = {"staff", staff_rows, COUNT(staff_rows),
                                                      .size = sizeof(struct staff_colours)};
const struct setting_section world_section = {"world", world_rows + 1, COUNT(world_rows) - 1,
                                              .size = sizeof(struct world)};
const struct setting_section land_section = {"land", world_rows, COUNT(world_rows) - 1,
                                             .size = sizeof(struct world)};

const struct picture *theme_prize(const struct theme *theme, int game, int land)
{
    const struct world *whole = theme_values(theme, &theme->worlds[game].whole);
    return (land < LANDS_A_WORLD ? theme_world(theme, game, land)->prize : whole->last_prize)
        .picture;
}
