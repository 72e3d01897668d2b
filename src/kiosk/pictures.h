/* The pictures that settings name, for a screen of one size. They never change once loaded. */
#pragma once

#include "config/settings.h"
#include "content/brand.h"
#include "content/deck_loader.h"
#include "ui/screen_size.h"

/* Photos can take minutes, so the kiosk starts with less and loads again. */
enum picture_depth {
    PICTURES_BUILT_IN,
    PICTURES_OF_BRAND,
    PICTURES_BUT_PHOTOS, /* with a deck that lists its pairs: all that can be a fault */
    PICTURES_ALL,
};

/* One thread at a time may use them. */
struct picture_caches {
    struct picture_cache brand, deck;
};

/* Starts as {0}. */
struct own_deck {
    struct deck *deck; /* NULL unless the settings name one of the operator's, and it has loaded */
    char *folder;
    struct faults faults;
};

struct picture_order {
    enum picture_depth depth;
    struct screen_size size;
    struct picture_caches *caches;
    const struct decoder *decoder;
    const atomic_bool *abandoned;
    struct own_deck stand_in; /* for a deck of the same folder that the depth leaves out */
};

struct pictures {
    struct brand brand;
    struct own_deck deck;
    struct faults faults; /* the deck's too, and of the music and seats that do not fit */
    bool are_whole;       /* nothing was left out */
};

/* Past PICTURES_BUILT_IN it blocks, so it belongs in a job. */
struct pictures *pictures_load(const struct settings *settings, const struct picture_order *order);
/* Takes NULL. */
void pictures_destroy(struct pictures *pictures);

struct own_deck own_deck_copy(const struct own_deck *deck);
void own_deck_free(struct own_deck *deck);
void picture_caches_free(struct picture_caches *caches);

/* What the settings ask of the theme, but for a picture as the background. */
struct theme_request theme_request_for(const struct settings *settings,
                                       const struct ui_scale *scale);
struct ui_scale screen_scale_for(const struct settings *settings, struct screen_size size);
/* Of the first seat, which is the smallest. Pictures are loaded for it. */
struct ui_scale seat_scale_for(const struct settings *settings, struct screen_size size);
