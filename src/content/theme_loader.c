#include "content/theme_loader.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "base/phrase.h"
#include "config/reading.h"
#include "content/builtin_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLDS "themes/worlds"

/* Enough to find out whether a picture that is not needed now could be used. */
enum { TRIAL_SIDE = 16 };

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
        settings_add_section(values, &theme->worlds[i]);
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
    return file ? picture_create_builtin(*file) : NULL;
}

/* A world has two sceneries, and the screen needs one. */
static bool is_unused_scenery(const struct loader *loader, const struct section_values *section,
                              const struct theme_picture *picture)
{
    const struct world *world = section->values;
    if (section->section->rows != world_section.rows)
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
        struct picture *picture =
            picture_cache_get(loader->cache, (struct picture_request){path.data, .box = box},
                              loader->abandoned, &error);
        wanted->picture = unused ? NULL : picture_hold(picture);
    }
    bool failed = error.length > 0;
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

static void *writable(struct settings *values, const struct setting_section *section)
{
    struct section_values *found = values->sections;
    while (found->section != section)
        found++;
    return found->values;
}

static void set_backdrop(struct world *world, const struct theme_request *request)
{
    picture_release(world->scenery.picture);
    picture_release(world->scenery_upright.picture);
    world->scenery = (struct theme_picture){.picture = picture_hold(request->background)};
    world->scenery_upright = (struct theme_picture){0};
    if (request->backdrop)
        world->sky = (struct colour_list){1, {request->backdrop}};
}

static void load_pictures(struct loader *loader, const struct theme *theme)
{
    const struct theme_request *request = loader->request;
    struct settings *values = loader->values;
    /* One scenery of the operator's serves both ways up. */
    for (const struct setting_section *world = theme->worlds;
         world < theme->worlds + request->game_count; world++)
        if (settings_is_set(values, world, "scenery") &&
            !settings_is_set(values, world, "scenery_upright"))
            *((struct world *)writable(values, world))->scenery_upright.name = '\0';
    for (int i = 0; i < values->section_count; i++)
        for (int row = 0; row < values->sections[i].section->row_count; row++)
            load_row(loader, i, row);
}

struct theme *theme_load(const struct theme_request *request, struct picture_cache *cache,
                         const atomic_bool *abandoned)
{
    struct theme *theme = NEW(struct theme);
    for (int i = 0; i < request->game_count; i++) {
        theme->worlds[i] = world_section;
        theme->worlds[i].name = request->games[i].name;
    }
    struct settings *base = create_values(theme, request, NULL);
    read_builtin(base, "worlds");
    theme->values = create_values(theme, request, base);
    if (request->is_builtin)
        read_builtin(theme->values, request->name);
    else
        settings_read_file(theme->values, true);
    settings_check(theme->values);
    load_pictures(&(struct loader){request, cache, abandoned, theme->values}, theme);
    theme->values->base = NULL;
    settings_destroy(base);

    if (request->accent)
        ((struct theme_colours *)writable(theme->values, &colours_section))->accent =
            request->accent;
    for (int i = 0; i < request->game_count && (request->backdrop || request->background); i++)
        set_backdrop(writable(theme->values, &theme->worlds[i]), request);
    return theme;
}

void theme_destroy(struct theme *theme)
{
    if (!theme)
        return;
    for (int i = 0; i < theme->values->section_count; i++) {
        const struct section_values *section = &theme->values->sections[i];
        for (int row = 0; row < section->section->row_count; row++) {
            int count;
            struct theme_picture *pictures = pictures_of(section, row, &count);
            while (count > 0)
                picture_release(pictures[--count].picture);
        }
    }
    settings_destroy(theme->values);
    free(theme);
}
