#include "content/theme_loader.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "base/phrase.h"
#include "config/reading.h"
#include "content/builtin_files.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLDS "themes/worlds"
#define DECKS "../../decks/"

/* Enough to find out whether a picture that is not needed now could be used. */
enum { TRIAL_SIDE = 16 };
/* How tightly a land's own scenery is packed. Fifteen of them would not fit in memory as pixels. */
enum { PIXELS_A_BYTE = 5 };

struct loader {
    const struct theme_request *request;
    struct picture_cache *cache;
    const atomic_bool *abandoned;
    struct settings *values;
};

static const struct embedded *builtin_ini(const char *name)
{
    return builtin_file_find("themes", phrase_format("%s/theme.ini", name).text);
}

bool theme_is_builtin(const char *name)
{
    return !strchr(name, '/') && builtin_ini(name);
}

static struct settings *create_values(const struct theme *theme,
                                      const struct theme_request *request,
                                      const struct settings *base)
{
    struct settings *values = settings_create(request->name);
    values->base = base;
    settings_add_section(values, &colours_section);
    settings_add_section(values, &pictures_section);
    settings_add_section(values, &staff_colours_section);
    for (int i = 0; i < request->game_count; i++) {
        settings_add_section(values, &theme->worlds[i].whole);
        for (int land = 0; land < LANDS_A_WORLD; land++)
            settings_add_section(values, &theme->worlds[i].lands[land]);
        settings_add_section(values, request->games[i].pieces);
    }
    return values;
}

static void read_builtin(struct settings *values, const char *name)
{
    const struct embedded *ini = builtin_ini(name);
    settings_read_text(values, ini->bytes, embedded_size(*ini));
}

/* The pictures that a row names, which lie one after another. */
static struct theme_picture *pictures_of(const struct section_values *section, int row, int *count)
{
    const struct setting *setting = &section->section->rows[row];
    void *value = (char *)section->values + setting->offset;
    if (setting->type == &picture_list_setting) {
        *count = ((struct picture_list *)value)->count;
        return ((struct picture_list *)value)->items;
    }
    *count = setting->type == &picture_setting;
    return value;
}

static struct picture *builtin_picture(const char *name)
{
    const struct embedded *file = strstr(name, ".svg") ? builtin_file_find(WORLDS, name) : NULL;
    return file ? picture_create_builtin(*file, name) : NULL;
}

/* A world has two sceneries, and the screen needs one. */
static bool is_unused_scenery(const struct loader *loader, const struct section_values *section,
                              const struct theme_picture *picture)
{
    const struct world *world = section->values;
    if (section->section->rows != world_section.rows && section->section->rows != land_section.rows)
        return false;
    bool upright = loader->request->height > loader->request->width && *world->scenery_upright.name;
    return picture == (upright ? &world->scenery : &world->scenery_upright);
}

/* Returns false if it has a fault. A name that the folder lacks may be a built-in picture's. */
static bool load_own(struct loader *loader, const struct section_values *section, int row,
                     struct theme_picture *wanted)
{
    const struct setting *setting = &section->section->rows[row];
    struct buffer path = {0};
    struct buffer error = {0};
    file_name_beside(&path, loader->values->path, wanted->name);
    if (access(path.data, F_OK) != 0)
        wanted->picture = builtin_picture(wanted->name);
    if (!wanted->picture && loader->cache) {
        bool unused = is_unused_scenery(loader, section, wanted);
        int side = unused ? TRIAL_SIDE : (int)setting->high;
        struct picture_box box = {side ? side : loader->request->width,
                                  side ? side : loader->request->height, side == 0};
        bool packs = side == 0 && section->section->rows == land_section.rows;
        struct picture_request request = {path.data, .box = box,
                                          .packed_size =
                                              packs ? box.width * box.height / PIXELS_A_BYTE : 0};
        struct picture *picture =
            picture_cache_get(loader->cache, request, loader->abandoned, &error);
        wanted->picture = unused ? NULL : picture_hold(picture);
    }
    bool failed = error.length > 0;
    section->origins[row].refused |= failed && setting->type == &picture_setting;
    if (failed)
        fault_at(&loader->values->faults, section->set_at[row],
                 MESSAGE("fault.because", MESSAGE("fault.bad_value", setting->key, wanted->name),
                         &error));
    buffer_free(&path);
    buffer_free(&error);
    return !failed;
}

static void load_row(struct loader *loader, int index, int row)
{
    const struct section_values *section = &loader->values->sections[index];
    bool is_own = !loader->request->is_builtin && section->set_at[row].line > 0;
    int count;
    int usual_count;
    struct theme_picture *pictures = pictures_of(section, row, &count);
    const struct theme_picture *usual =
        pictures_of(&loader->values->base->sections[index], row, &usual_count);
    for (int i = 0; i < count; i++) {
        if (!*pictures[i].name)
            continue;
        if (!is_own)
            pictures[i].picture = builtin_picture(pictures[i].name);
        else if (!load_own(loader, section, row, &pictures[i]) && i < usual_count)
            pictures[i].picture = builtin_picture(usual[i].name);
    }
}

static struct section_values *writable(struct settings *values,
                                       const struct setting_section *section)
{
    return &values->sections[settings_find_section(values, section->name)];
}

/* Whether the theme itself gives the key a value that can be used. */
static bool gives(const struct section_values *section, const char *key)
{
    int row = section_find_row(section->section, key);
    return row >= 0 && section->set_at[row].source && !section->origins[row].refused;
}

static void release_row(const struct section_values *section, int row)
{
    int count;
    struct theme_picture *pictures = pictures_of(section, row, &count);
    while (count > 0)
        picture_release(pictures[--count].picture);
}

static void clear_key(const struct section_values *section, const char *key)
{
    int row = section_find_row(section->section, key);
    release_row(section, row);
    memset(section_value(section, row), 0, section->section->rows[row].type->size);
}

/* A land takes from its game's section what it does not give itself. */
static void inherit(const struct section_values *land, const struct section_values *whole)
{
    for (int row = 0; row < land->section->row_count; row++) {
        const struct setting *setting = &land->section->rows[row];
        if (gives(land, setting->key) || !gives(whole, setting->key))
            continue;
        release_row(land, row);
        memcpy(section_value(land, row), (char *)whole->values + setting->offset,
               setting->type->size);
        int count;
        struct theme_picture *pictures = pictures_of(land, row, &count);
        while (count > 0)
            picture_hold(pictures[--count].picture);
    }
    if (!gives(land, "scenery") && !gives(whole, "scenery"))
        return;
    /* One scenery serves both ways up, and the built-in props would not suit it. */
    if (!gives(land, "scenery_upright") &&
        (gives(land, "scenery") || !gives(whole, "scenery_upright")))
        clear_key(land, "scenery_upright");
    if (!gives(land, "props") && !gives(whole, "props"))
        clear_key(land, "props");
}

static void set_backdrop(const struct section_values *land, const struct theme_request *request)
{
    struct world *world = land->values;
    clear_key(land, "scenery");
    clear_key(land, "scenery_upright");
    clear_key(land, "props");
    world->scenery.picture = picture_hold(request->background);
    if (request->backdrop)
        world->sky = (struct colour_list){1, {request->backdrop}};
}

static void load_pictures(struct loader *loader)
{
    struct settings *values = loader->values;
    for (int i = 0; i < values->section_count; i++) {
        const struct section_values *section = &values->sections[i];
        /* So that an upright screen loads the one scenery that is given. */
        if (section->section->rows == land_section.rows && gives(section, "scenery") &&
            !gives(section, "scenery_upright"))
            clear_key(section, "scenery_upright");
        for (int row = 0; row < section->section->row_count; row++)
            load_row(loader, i, row);
    }
}

static void name_sections(struct theme *theme, int game, const char *name)
{
    theme->worlds[game].whole = world_section;
    theme->worlds[game].whole.name = name;
    for (int land = 0; land < LANDS_A_WORLD; land++) {
        theme->worlds[game].lands[land] = land_section;
        theme->worlds[game].lands[land].name =
            g_intern_string(phrase_format("%s_%d", name, land + 1).text);
    }
}

/* No theme changes these, or their order: children have them in their heads. */
static void load_code_pictures(struct theme *theme)
{
    static const char *const names[CODE_PICTURES] = {DECKS "food/strawberry",
                                                     DECKS "food/banana",
                                                     DECKS "food/grapes",
                                                     DECKS "food/carrot",
                                                     DECKS "food/pizza",
                                                     DECKS "vehicles/rocket",
                                                     DECKS "vehicles/sailboat",
                                                     DECKS "vehicles/bicycle",
                                                     DECKS "vehicles/tractor",
                                                     "house",
                                                     "sunflower",
                                                     "mushroom",
                                                     "evergreen-tree",
                                                     "red-heart",
                                                     "key",
                                                     "soccer-ball",
                                                     "drum",
                                                     "balloon",
                                                     "pencil",
                                                     "t-shirt"};
    for (int i = 0; i < CODE_PICTURES; i++)
        theme->code_pictures[i] = builtin_picture(phrase_format("%s.svg", names[i]).text);
}

struct theme *theme_load(const struct theme_request *request, struct picture_cache *cache,
                         const atomic_bool *abandoned)
{
    struct theme *theme = NEW(struct theme);
    for (int i = 0; i < request->game_count; i++)
        name_sections(theme, i, request->games[i].name);
    struct settings *base = create_values(theme, request, NULL);
    read_builtin(base, "worlds");
    theme->values = create_values(theme, request, base);
    if (!request->is_builtin)
        settings_read_file(theme->values, true);
    else if (strcmp(request->name, "worlds") != 0)
        read_builtin(theme->values, request->name);
    settings_check(theme->values);
    load_pictures(&(struct loader){request, cache, abandoned, theme->values});
    theme->values->base = NULL;
    settings_destroy(base);
    load_code_pictures(theme);

    if (request->accent)
        ((struct theme_colours *)writable(theme->values, &colours_section)->values)->accent =
            request->accent;
    for (int i = 0; i < request->game_count; i++) {
        for (int land = 0; land < LANDS_A_WORLD; land++) {
            struct section_values *section = writable(theme->values, &theme->worlds[i].lands[land]);
            inherit(section, writable(theme->values, &theme->worlds[i].whole));
            if (request->backdrop || request->background)
                set_backdrop(section, request);
        }
    }
    return theme;
}

void theme_destroy(struct theme *theme)
{
    if (!theme)
        return;
    for (int i = 0; i < theme->values->section_count; i++) {
        const struct section_values *section = &theme->values->sections[i];
        for (int row = 0; row < section->section->row_count; row++)
            release_row(section, row);
    }
    for (int i = 0; i < CODE_PICTURES; i++)
        picture_release(theme->code_pictures[i]);
    settings_destroy(theme->values);
    free(theme);
}
