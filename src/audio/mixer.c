#include "audio/mixer.h"

#include "audio/effects.h"
#include "audio/tunes.h"
#include "base/geometry.h"

/* A sample's share of a full fade: 40 ms for the volume, 600 ms for the music. */
#define GAIN_STEP (1 / (0.04f * SAMPLE_RATE))
#define MUSIC_STEP (1 / (0.6f * SAMPLE_RATE))
#define OWN_MUSIC_GAIN 0.35f

bool mixer_is_silent(const struct mixer *mixer)
{
    bool nothing_to_play = mixer->effects.count == 0 && !mixer->music && mixer->music_gain == 0;
    return nothing_to_play || (mixer->wanted_gain == 0 && mixer->gain == 0);
}

void mixer_drop(struct mixer *mixer)
{
    mixer->effects.count = 0;
    mixer->music_gain = 0;
    mixer->gain = mixer->wanted_gain;
}

void mixer_follow(struct mixer *mixer, const struct audio_request *request)
{
    bool was_silent = mixer_is_silent(mixer);
    /* Loudness is heard roughly as this power of the amplitude. */
    mixer->wanted_gain = powf((float)request->volume / 100, 1.5f);
    mixer->music = request->music;
    mixer->wanted_tune = request->tune;
    if (was_silent)
        mixer_drop(mixer);
    for (int i = 0; i < request->cues.count; i++)
        effect_play(&mixer->effects, request->cues.items[i]);
}

static bool is_changing_tune(const struct mixer *mixer)
{
    return mixer->tune != mixer->wanted_tune && !mixer->own_music;
}

static void start_wanted_tune(struct mixer *mixer)
{
    mixer->tune = mixer->wanted_tune;
    mixer->steps[mixer->tune] = tune_line_start(mixer->tune, mixer->steps[mixer->tune]);
    mixer->until_step = 0;
    mixer->band.count = 0;
}

static void render_music(struct mixer *mixer, float *samples)
{
    if (mixer->own_music) {
        mixer->own_music->read(mixer->own_music, samples, MIXER_BLOCK);
        for (int i = 0; i < MIXER_BLOCK; i++)
            samples[i] *= OWN_MUSIC_GAIN;
        return;
    }
    if (mixer->until_step < MIXER_BLOCK) {
        int *step = &mixer->steps[mixer->tune];
        tune_play_step(&mixer->band, mixer->tune, *step, (float)mixer->until_step / SAMPLE_RATE);
        *step = (*step + 1) % tune_steps(mixer->tune);
        mixer->until_step += tune_samples_a_step(mixer->tune);
    }
    mixer->until_step -= MIXER_BLOCK;
    synth_render(&mixer->band, samples, MIXER_BLOCK);
}

static float approach(float value, float target, float step)
{
    return clamp_float(target, value - step, value + step);
}

void mixer_render(struct mixer *mixer, int16_t out[MIXER_BLOCK * MIXER_CHANNELS])
{
    float effects[MIXER_BLOCK] = {0};
    float music[MIXER_BLOCK] = {0};
    synth_render(&mixer->effects, effects, MIXER_BLOCK);
    if (is_changing_tune(mixer) && mixer->music_gain == 0)
        start_wanted_tune(mixer);
    bool music_wanted = mixer->music && !is_changing_tune(mixer);
    if (music_wanted || mixer->music_gain > 0)
        render_music(mixer, music);
    for (int i = 0; i < MIXER_BLOCK; i++) {
        mixer->gain = approach(mixer->gain, mixer->wanted_gain, GAIN_STEP);
        mixer->music_gain = approach(mixer->music_gain, music_wanted, MUSIC_STEP);
        /* However many sounds meet, this curve keeps them under the ceiling without clipping. */
        float sum = 1.4f * (effects[i] + music[i] * mixer->music_gain);
        float limited = sum / sqrtf(1 + sum * sum);
        for (int channel = 0; channel < MIXER_CHANNELS; channel++)
            out[i * MIXER_CHANNELS + channel] = (int16_t)(limited * mixer->gain * INT16_MAX);
    }
}
