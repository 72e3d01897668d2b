/* A few soft instruments, made of sine waves and noise. */
#pragma once

#include "base/random.h"

#include <stdbool.h>

enum { SAMPLE_RATE = 48000, MOST_VOICES = 128 };

enum timbre {
    TIMBRE_MALLET,
    TIMBRE_BELL,
    TIMBRE_PAD,
    TIMBRE_DROP,
    TIMBRE_HARP,
    TIMBRE_MUSIC_BOX,
    TIMBRE_VIBRAPHONE,
    TIMBRE_FLUTE,
    /* These are noise, and their pitch is where it is cut off. */
    TIMBRE_BREATH,
    TIMBRE_SPLASH,
    TIMBRE_SURF,
    TIMBRE_COUNT
};

/* Times are in seconds, and pitches in semitones from middle C. */
struct note {
    enum timbre timbre;
    float delay, length, pitch, loudness;
    float glide; /* semitones over its length */
};

struct voice {
    enum timbre timbre;
    int wait, age, length, attack; /* in samples */
    float phase, step, step_growth;
    float level, decay, shimmer;
    float low, band; /* the filter of the noise */
};

/* Starts as {0}. */
struct synth {
    struct voice voices[MOST_VOICES];
    int count;
    struct random noise;
};

/* The pitch of a note of the pentatonic scale, counted up from middle C. */
float pentatonic(int degree);
/* Dropped if every voice is taken. */
void synth_play(struct synth *synth, struct note note);
/* Adds to `samples`. */
void synth_render(struct synth *synth, float *samples, int count);
