/* Turns the kiosk's requests into samples: effects, music and speech, under one ceiling. */
#pragma once

#include "audio/cue.h"
#include "audio/sampler.h"

enum { MIXER_BLOCK = 480, MIXER_CHANNELS = 2 };

/* The operator's music, which the platform reads. */
struct music {
    /* Gives the next `count` frames at SAMPLE_RATE, each a left and a right sample. It loops. */
    void (*read)(struct music *music, float *samples, int count);
};

/* What the seats say, which the platform turns into samples. */
struct speech {
    void (*add_block)(struct speech *speech, struct stereo *frames);
    bool is_busy;
};

/* Starts as {0}. */
struct mixer {
    struct sampler effects, band;
    struct music *own_music; /* NULL for the built-in tunes */
    struct speech *speech;   /* optional */
    bool music;
    float wanted_gain, gain, music_gain;
    float ducking; /* how far the effects have turned the music down, from 0 to 1 */
    float hush;    /* how far speech has turned both down */
    float peak;    /* the loudest of the last moments, for the limiter */
    enum tune wanted_tune, tune;
    int steps[TUNE_COUNT]; /* the place in each, so that its opening is not heard over and over */
    int until_step;
};

void mixer_follow(struct mixer *mixer, const struct audio_request *request);
/* Whether it has nothing more to play until its request changes. */
bool mixer_is_silent(const struct mixer *mixer);
/* Forgets what is sounding, for when there is nowhere to play it. */
void mixer_drop(struct mixer *mixer);
void mixer_render(struct mixer *mixer, int16_t out[MIXER_BLOCK * MIXER_CHANNELS]);
