/* Plays the instruments' recordings, at any pitch and from any side. */
#pragma once

#include "audio/instruments.h"
#include "base/random.h"

enum { SAMPLE_RATE = 48000, MOST_VOICES = 224 };

struct stereo {
    float left, right;
};

/* Times are in seconds. Pitches are in semitones from middle C, or from an untuned recording. */
struct note {
    enum instrument instrument;
    float delay, pitch, loudness;
    float length; /* 0 lets it ring to the recording's end */
    float glide;  /* semitones over its length */
    float swell;  /* how long it takes to grow loud */
    float side;   /* from -1 on the left to 1 */
};

struct voice {
    struct note note;
    struct sample sample;
    int wait, age, length, attack, release; /* in frames */
    double place;                           /* in the recording */
    float step, step_growth;
    struct stereo gain;
};

/* Starts as {0}. */
struct sampler {
    struct voice voices[MOST_VOICES];
    int count;
    struct random random;
};

/* For 16-bit samples. Equally loud from every side. */
struct stereo gain_from_side(float loudness, float side);
/* The pitch of a note of the pentatonic scale, counted up from middle C. */
float pentatonic(int degree);
/* A little differently each time. It is dropped if every voice is taken. */
void sampler_play(struct sampler *sampler, struct note note);
/* Adds to `frames`. */
void sampler_render(struct sampler *sampler, struct stereo *frames, int count);
