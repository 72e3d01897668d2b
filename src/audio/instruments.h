/* The recordings that all built-in sound is played from. config/embedded/make_sounds.py makes them.
 */
#pragma once

#include <stdint.h>

enum { RECORDING_RATE = 24000, UNTUNED = 0 };

/* One row each: its kind, its file, and the note in that file, in semitones from middle C. */
#define INSTRUMENTS(ROW)                                                                           \
    ROW(MARIMBA, marimba, 19)                                                                      \
    ROW(CELESTA, celesta, 24)                                                                      \
    ROW(MUSIC_BOX, music_box, 24)                                                                  \
    ROW(VIBRAPHONE, vibraphone, 24)                                                                \
    ROW(HARP, harp, 19)                                                                            \
    ROW(PIZZICATO, pizzicato, 12)                                                                  \
    ROW(STRINGS, strings, 12)                                                                      \
    ROW(FLUTE, flute, 19)                                                                          \
    ROW(CLARINET, clarinet, 12)                                                                    \
    ROW(TRUMPET, trumpet, 12)                                                                      \
    ROW(GLASS, glass, 24)                                                                          \
    ROW(WOOD, wood, UNTUNED)                                                                       \
    ROW(CORK, cork, UNTUNED)                                                                       \
    ROW(DROP, drop, UNTUNED)                                                                       \
    ROW(WATER, water, UNTUNED)                                                                     \
    ROW(SURF, surf, UNTUNED)                                                                       \
    ROW(PAPER, paper, UNTUNED)                                                                     \
    ROW(SWISH, swish, UNTUNED)                                                                     \
    ROW(SHAKER, shaker, UNTUNED)                                                                   \
    ROW(CHIMES, chimes, UNTUNED)                                                                   \
    ROW(BIRD, bird, UNTUNED)                                                                       \
    ROW(LAUGH, laugh, UNTUNED)                                                                     \
    ROW(APPLAUSE, applause, UNTUNED)

#define INSTRUMENT_KIND(kind, file, pitch) kind,
enum instrument { INSTRUMENTS(INSTRUMENT_KIND) INSTRUMENT_COUNT };

struct sample {
    const int16_t *frames; /* mono, at RECORDING_RATE */
    int count;
    int pitch; /* or UNTUNED */
};

struct sample instrument_sample(enum instrument instrument);
