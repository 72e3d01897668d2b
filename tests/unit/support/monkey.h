/* Random fingers, keys, reloads, shares, screens and clocks. */
#pragma once

#include "platform/fleet/member.h"
#include "unit/support/test_kiosk.h"

enum { FINGERS = 20 };

struct monkey {
    struct virtual_clock clock;
    struct random random;
    struct renderer *reference;
    struct image whole;
    bool has_room; /* for several seats */
    int frames;
    int returns; /* with a passport */

    /* The daemon's side of a fleet. */
    const char *state_folder;
    struct store *store;
    struct member *member;
    int offers;
};

/* The INI texts that it reloads. */
extern const char *const monkey_variants[], *const monkey_tables[];

/* Does one thing to the kiosk. */
void monkey_misbehave(struct monkey *monkey);
