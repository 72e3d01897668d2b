#include "kiosk/pictures.h"

#include "base/alloc.h"
#include "config/named_files.h"
#include "config/reading.h"
#include "content/deck_folder.h"
#include "games/registry.h"
#include "options/brand_settings.h"
#include "options/device_settings.h"
#include "options/reward_settings.h"
#include "table/seating.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

_Static_assert((int)MOST_GAMES <= (int)MOST_WORLDS, "each game has a world");

struct loader {
    const struct settings *settings;
    const struct picture_order *order;
    struct ui_scale scale;
    struct pictures *pictures;
};

struct ui_scale screen_scale_for(const struct settings *settings, struct screen_size size)
{
    const struct display_settings *display = settings_values(settings, &display_section);
    return ui_scale_for(size.width, size.height,
                        display->diagonal ? (float)display->diagonal / 10 : size.diagonal,
                        (float)display->margin / 100);
}

struct ui_scale seat_scale_for(const struct settings *settings, struct screen_size size)
{
    const struct table_settings *table = settings_values(settings, &table_section);
    struct ui_scale screen = screen_scale_for(settings, size);
    return seating_arrange(&screen, *table).viewports[0].scale;
}

static void check_seats(const struct settings *settings, struct screen_size size,
                        struct faults *faults)
{
    const struct table_settings *table = settings_values(settings, &table_section);
    struct ui_scale screen = screen_scale_for(settings, size);
    int fitting = seats_that_fit(&screen);
    if (table->seats > fitting)
        fault_at(faults, settings_place(settings, &table_section, "seats"),
                 MESSAGE(fitting > 1 ? "fault.many_seats" : "fault.one_seat", table->seats,
                         phrase_format("%dx%d", size.width, size.height).text, fitting,
                         SMALLEST_SEAT));
}

/* Notes it if the order leaves this out. */
static bool reaches(const struct loader *loader, enum picture_depth depth)
{
    loader->pictures->are_whole &= loader->order->depth >= depth;
    return loader->order->depth >= depth;
}

/* The cache's own picture, or NULL. */
static struct picture *
load_named(const struct loader *loader, const struct setting_section *section, const char *key,
           struct picture_request (*request_for)(const char *path, const struct ui_scale *scale))
{
    struct buffer path = {0};
    struct buffer error = {0};
    struct picture *picture = NULL;
    settings_add_path(loader->settings, section, key, &path);
    if (path.length > 0 && reaches(loader, PICTURES_OF_BRAND))
        picture =
            picture_cache_get(&loader->order->caches->brand, request_for(path.data, &loader->scale),
                              loader->order->abandoned, &error);
    if (error.length > 0)
        settings_refuse_file(loader->settings, section, key, error.data, &loader->pictures->faults);
    buffer_free(&path);
    buffer_free(&error);
    return picture;
}

struct theme_request theme_request_for(const struct settings *settings,
                                       const struct ui_scale *scale)
{
    const struct brand_settings *brand = settings_values(settings, &brand_section);
    struct buffer path = {0};
    bool is_own = brand_theme_file(settings, &path);
    /* A missing file is a fault of the settings already. */
    bool is_there = is_own && access(path.data, F_OK) == 0;
    struct theme_request request = {
        .is_builtin = !is_there,
        .game_count = game_count,
        .width = (int)scale->screen.w,
        .height = (int)scale->screen.h,
        .accent = settings_is_set(settings, &brand_section, "accent") ? brand->accent : 0,
        .backdrop = brand_backdrop(brand),
    };
    snprintf(request.name, sizeof(request.name), "%s",
             is_there ? path.data
             : is_own ? "worlds"
                      : brand->theme.text);
    buffer_free(&path);
    for (int i = 0; i < game_count; i++) {
        request.games[i].name = all_games[i]->name;
        request.games[i].pieces = all_games[i]->look;
    }
    return request;
}

static struct theme *load_theme(const struct loader *loader)
{
    struct theme_request request = theme_request_for(loader->settings, &loader->scale);
    if (!request.backdrop)
        request.background =
            load_named(loader, &brand_section, "background", brand_background_request);
    bool opens_files = !request.is_builtin && reaches(loader, PICTURES_OF_BRAND);
    return theme_load(&request, opens_files ? &loader->order->caches->brand : NULL,
                      loader->order->abandoned);
}

/* The next load goes on from where an abandoned one stopped. */
static void end_load(const struct picture_order *order, struct picture_cache *cache)
{
    if (!*order->abandoned)
        picture_cache_end(cache);
}

static void load_brand(const struct loader *loader)
{
    struct brand *brand = &loader->pictures->brand;
    picture_cache_begin(&loader->order->caches->brand, loader->order->decoder);
    brand->logo = picture_hold(load_named(loader, &brand_section, "logo", brand_logo_request));
    brand->reward =
        picture_hold(load_named(loader, &reward_section, "picture", brand_reward_request));
    brand->theme = load_theme(loader);
    faults_append(&loader->pictures->faults, &brand->theme->values->faults);
    end_load(loader->order, &loader->order->caches->brand);
}

static void load_deck(const struct loader *loader)
{
    const struct picture_order *order = loader->order;
    struct own_deck *own = &loader->pictures->deck;
    struct buffer folder = {0};
    for (int i = 0; i < game_count; i++)
        if (all_games[i]->add_deck_folder)
            all_games[i]->add_deck_folder(loader->settings, &folder);
    if (folder.length == 0 ||
        reaches(loader, deck_folder_has_list(folder.data) ? PICTURES_BUT_PHOTOS : PICTURES_ALL)) {
        picture_cache_begin(&order->caches->deck, order->decoder);
        own->folder = g_strdup(folder.data);
        if (own->folder)
            own->deck = deck_load(&(struct deck_request){own->folder, loader->settings->path,
                                                         loader->scale.screen, &order->caches->deck,
                                                         order->abandoned},
                                  &own->faults);
        end_load(order, &order->caches->deck);
    } else if (g_strcmp0(folder.data, order->stand_in.folder) == 0 &&
               !order->stand_in.faults.count) {
        *own = own_deck_copy(&order->stand_in);
    }
    faults_append(&loader->pictures->faults, &own->faults);
    buffer_free(&folder);
}

/* It is tried along with the pictures, since starting its decoder would delay the first frame. */
static void check_music(const struct loader *loader)
{
    struct buffer music = {0};
    sound_add_music_path(loader->settings, &music);
    if (music.length > 0 && reaches(loader, PICTURES_OF_BRAND))
        settings_check_file(loader->settings, &sound_section, "music",
                            loader->order->decoder->can_play, &loader->pictures->faults);
    buffer_free(&music);
}

struct pictures *pictures_load(const struct settings *settings, const struct picture_order *order)
{
    struct pictures *pictures = NEW(struct pictures);
    struct loader loader = {settings, order, seat_scale_for(settings, order->size), pictures};
    pictures->are_whole = true;
    check_seats(settings, order->size, &pictures->faults);
    check_music(&loader);
    load_brand(&loader);
    load_deck(&loader);
    return pictures;
}

void pictures_destroy(struct pictures *pictures)
{
    if (!pictures)
        return;
    picture_release(pictures->brand.logo);
    picture_release(pictures->brand.reward);
    theme_destroy(pictures->brand.theme);
    own_deck_free(&pictures->deck);
    faults_free(&pictures->faults);
    free(pictures);
}

struct own_deck own_deck_copy(const struct own_deck *deck)
{
    struct own_deck copy = {deck_hold(deck->deck), .folder = g_strdup(deck->folder)};
    faults_append(&copy.faults, &deck->faults);
    return copy;
}

void own_deck_free(struct own_deck *deck)
{
    deck_release(deck->deck);
    g_free(deck->folder);
    faults_free(&deck->faults);
}

void picture_caches_free(struct picture_caches *caches)
{
    picture_cache_free(&caches->brand);
    picture_cache_free(&caches->deck);
}
