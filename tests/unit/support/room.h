/* All that seats borrow, without a kiosk. The fuzzers use it too, so it needs no cmocka. */
#pragma once

#include "kiosk/pictures.h"
#include "seat/seat.h"
#include "ui/sprites.h"

struct room {
    struct settings *settings;
    struct languages languages;
    struct pictures *pictures;
    struct typesetter type;
    struct records *records;
    struct slides slides;
    struct calendar calendar;
    struct seat_environment environment;
};

/* Takes over the settings. */
static inline void room_open(struct room *room, struct settings *settings)
{
    *room = (struct room){settings, .records = records_create(NULL)};
    settings_load_languages(settings, &room->languages, &settings->faults);
    calendar_set_zone(&room->calendar, "UTC");
    typesetter_init(&room->type);
    records_configure(room->records, settings);
    room->pictures = pictures_load(settings, &(struct picture_order){PICTURES_BUILT_IN,
                                                                     {640, 480},
                                                                     &(struct picture_caches){0},
                                                                     &(atomic_bool){false}});
    room->environment = (struct seat_environment){
        .settings = settings,
        .options = settings_values(settings, &kiosk_section),
        .languages = &room->languages,
        .brand = &room->pictures->brand,
        .records = room->records,
        .type = &room->type,
        .sprites = sprite_cache_create(),
        .slides = &room->slides,
        .calendar = &room->calendar,
        .open = true,
    };
}

static inline void room_close(struct room *room)
{
    sprite_cache_destroy(room->environment.sprites);
    pictures_destroy(room->pictures);
    calendar_free(&room->calendar);
    records_destroy(room->records);
    typesetter_destroy(&room->type);
    languages_free(&room->languages);
    settings_destroy(room->settings);
}

static inline const struct image *paint_seat(struct seat *seat)
{
    struct scene scene = seat_scene(seat);
    typesetter_begin_frame(scene.type, 0);
    sprite_cache_begin_frame(scene.sprites);
    seat_draw(seat, &scene);
    seat_paint(seat);
    return surface_picture(&seat_window(seat)->surface);
}
