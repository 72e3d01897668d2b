/* The colours and pictures that views draw with. config/themes/worlds/theme.ini explains each. */
#pragma once

#include "config/settings.h"
#include "gfx/picture.h"

enum { LONGEST_PICTURE_NAME = 255, MOST_WORLDS = 8, LANDS_A_WORLD = 5 };
enum { MOST_STICKERS = 30, CODE_PICTURES = 20 };

struct theme_picture {
    char name[LONGEST_PICTURE_NAME + 1];
    struct picture *picture; /* NULL for none, and while the operator's is loading */
};

struct picture_list {
    int count;
    struct theme_picture items[MOST_STICKERS];
};

/* In these two, a list that is too short goes round. */
static inline const struct picture *picture_list_at(const struct picture_list *list, int index)
{
    return list->count > 0 ? list->items[index % list->count].picture : NULL;
}

static inline argb colour_list_at(const struct colour_list *list, int index, argb if_empty)
{
    return list->count > 0 ? list->items[index % list->count] : if_empty;
}

/* In a row of either type, `high` is the most pixels of a side, or 0 to cover the screen. A
 * list holds `low` pictures, or LONGEST_LIST if that is 0. */
extern const struct setting_type picture_setting;      /* struct theme_picture */
extern const struct setting_type picture_list_setting; /* struct picture_list */

/* Rows of a theme's section. The built-in theme has their defaults. */
/* clang-format off */
#define COLOUR_ROW(type, field) {#field, &colour_setting, .offset = offsetof(type, field)}
#define PICTURES_ROW(type, field, side) \
    {#field, &picture_list_setting, offsetof(type, field), .high = (side)}
#define PICTURE_ROW(type, field, side) \
    {#field, &picture_setting, offsetof(type, field), .high = (side), .zero_word = "none"}
/* clang-format on */

struct theme_colours {
    argb accent, text, ink, paper, ribbon, go, gold, focus, shade, access;
    argb album, page, passport;
    struct colour_list confetti, players, ages;
};

struct theme_pictures {
    struct theme_picture cheer, puzzled, party, giggle, trophy, gift, robot, help, easier;
    struct theme_picture map, daily, endless;
    struct theme_picture album, medal;
    struct picture_list stickers, avatars, ages;
};

struct staff_colours {
    argb backdrop, text, quiet, highlight, fine, wrong;
};

enum facing { FACING_LEFT, FACING_RIGHT };
enum touch {
    TOUCH_FIREFLIES,
    TOUCH_BUBBLES,
    TOUCH_FLOWERS,
    TOUCH_LEAVES,
    TOUCH_SNOW,
    TOUCH_SPARKS,
    TOUCH_SWEETS,
    TOUCH_STARS,
    TOUCH_COUNT
};

/* What surrounds a game in one of its lands. */
struct world {
    struct colour_list sky;
    struct theme_picture scenery, scenery_upright, companion;
    int companion_faces; /* an enum facing */
    argb keys, panel;
    int tune;  /* an enum tune */
    int touch; /* an enum touch */
    argb road;
    struct theme_picture emblem, prize;
    struct picture_list props;
    struct theme_picture last_prize; /* only of a game's section */
    struct text_value name;          /* only of a land's */
};

extern const struct setting_section colours_section, pictures_section, staff_colours_section;
/* Each game has a copy of the first under its own name, and of the second for each land. */
extern const struct setting_section world_section, land_section;

/* It never changes once loaded. */
struct theme {
    struct settings *values;
    struct {
        struct setting_section whole, lands[LANDS_A_WORLD];
    } worlds[MOST_WORLDS]; /* in the order of the games */
    struct picture *code_pictures[CODE_PICTURES];
};

static inline const void *theme_values(const struct theme *theme,
                                       const struct setting_section *section)
{
    return settings_values(theme->values, section);
}

static inline const struct theme_colours *theme_colours_of(const struct theme *theme)
{
    return theme_values(theme, &colours_section);
}

static inline const struct theme_pictures *theme_pictures_of(const struct theme *theme)
{
    return theme_values(theme, &pictures_section);
}

static inline const struct world *theme_world(const struct theme *theme, int game, int land)
{
    return theme_values(theme, &theme->worlds[game].lands[land]);
}

/* Of one of several players, from 0. */
static inline argb player_colour(const struct theme_colours *colours, int player)
{
    return colours->players.items[player % colours->players.count];
}

/* A land's, or with LANDS_A_WORLD that of the game's ending. NULL for none. */
const struct picture *theme_prize(const struct theme *theme, int game, int land);
