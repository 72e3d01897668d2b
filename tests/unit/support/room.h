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
    struct outbox outbox;
    struct context context;
};

/* Takes over the settings. */
static inline void room_open(struct room *room, struct settings *settings)
{
    *room = (struct room){settings, .records = records_create(NULL)};
    settings_load_languages(settings, &room->languages, &settings->faults);
    calendar_set_zone(&room->calendar, "UTC");
    typesetter_init(&room->type);
    records_configure(room->records, settings);
    static const atomic_bool never_abandoned;
    room->pictures = pictures_load(settings, &(struct picture_order){PICTURES_BUILT_IN,
                                                                     {640, 480},
                                                                     &(struct picture_caches){0},
                                                                     &no_decoder,
                                                                     &never_abandoned});
    room->context = (struct context){
        .conditions = {.is_open = true, .volume = 40},
        .outbox = &room->outbox,
        .settings = settings,
        .options = settings_values(settings, &kiosk_section),
        .languages = &room->languages,
        .brand = &room->pictures->brand,
        .theme = room->pictures->brand.theme,
        .records = room->records,
        .type = &room->type,
        .sprites = sprite_cache_create(NULL),
        .slides = &room->slides,
        .calendar = &room->calendar,
    };
}

static inline void room_close(struct room *room)
{
    sprite_cache_destroy(room->context.sprites);
    pictures_destroy(room->pictures);
    calendar_free(&room->calendar);
    records_destroy(room->records);
    typesetter_destroy(&room->type);
    languages_free(&room->languages);
    settings_destroy(room->settings);
}

/* Stands in for the table and the kiosk, but drops the seat's events. */
static inline void room_settle(struct room *room, struct seat *seat)
{
    struct seat_place place = seat->place;
    seat_settle(seat, &place);
    room->outbox.count = 0;
}

static inline struct seat *room_add_seat(struct room *room, int width, int height, uint64_t seed)
{
    struct ui_scale scale = ui_scale_for(width, height, 0, 0);
    struct seat *seat =
        seat_create(&room->context, &(struct seat_place){.viewport = viewport_whole(&scale)}, seed);
    room_settle(room, seat);
    return seat;
}

static inline const struct image *paint_seat(struct seat *seat)
{
    struct scene scene = window_begin_frame(&seat->window, (struct frame_extras){0});
    seat_draw(seat, &scene);
    window_end_frame(&seat->window, &scene);
    window_paint(&seat->window);
    return surface_picture(&seat->window.surface);
}
