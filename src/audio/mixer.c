#include "audio/mixer.h"

#include "audio/effects.h"
#include "audio/tunes.h"
#include "base/geometry.h"

/* A frame's share of a change that takes so many seconds. */
#define STEP_FOR(seconds) (1 / ((seconds)*SAMPLE_RATE))
/* It brings a song of the usual loudness down to that of the built-in tunes. */
#define OWN_MUSIC_GAIN 0.15f
#define CEILING 0.95f
/* espeak-ng is a little quieter than the effects. */
#define SPEECH_GAIN 2.0f
/* Speech turns them down by this share, and the music off. */
#define HUSHED_EFFECTS 0.7f

static bool is_speaking(const struct mixer *mixer)
{
    return mixer->speech && mixer->speech->is_busy;
}

bool mixer_is_silent(const struct mixer *mixer)
{
    bool nothing_to_play =
        mixer->effects.count == 0 && !mixer->music && mixer->music_gain == 0 && !is_speaking(mixer);
    return nothing_to_play || (mixer->wanted_gain == 0 && mixer->gain == 0);
}

void mixer_drop(struct mixer *mixer)
{
    mixer->effects.count = 0;
    mixer->music_gain = mixer->ducking = mixer->hush = mixer->peak = 0;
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

static void render_music(struct mixer *mixer, struct stereo *frames)
{
    if (mixer->own_music) {
        float samples[MIXER_BLOCK][MIXER_CHANNELS] = {0};
        mixer->own_music->read(mixer->own_music, &samples[0][0], MIXER_BLOCK);
        for (int i = 0; i < MIXER_BLOCK; i++)
            frames[i] =
                (struct stereo){samples[i][0] * OWN_MUSIC_GAIN, samples[i][1] * OWN_MUSIC_GAIN};
        return;
    }
    if (mixer->until_step < MIXER_BLOCK) {
        int *step = &mixer->steps[mixer->tune];
        tune_play_step(&mixer->band, mixer->tune, *step, (float)mixer->until_step / SAMPLE_RATE);
        *step = (*step + 1) % tune_steps(mixer->tune);
        mixer->until_step += tune_samples_a_step(mixer->tune);
    }
    mixer->until_step -= MIXER_BLOCK;
    sampler_render(&mixer->band, frames, MIXER_BLOCK);
}

static float approach(float value, float target, float step)
{
    return clamp_float(target, value - step, value + step);
}

static float louder_side(struct stereo frame)
{
    return max_float(fabsf(frame.left), fabsf(frame.right));
}

/* The louder the effects, the further the music gives way. */
static float ducking_for(const struct stereo *effects)
{
    float peak = 0;
    for (int i = 0; i < MIXER_BLOCK; i++)
        peak = max_float(peak, louder_side(effects[i]));
    return min_float(2 * peak, 0.65f);
}

/* A gain that keeps any sum under the ceiling. It follows the peaks and not each sample, so it does
 * not distort, and it leaves quiet sounds alone. */
static float limit(struct mixer *mixer, struct stereo sum)
{
    mixer->peak = max_float(louder_side(sum), mixer->peak - mixer->peak * STEP_FOR(0.1f));
    /* Ever smaller numbers would at last be slow to reckon with. */
    mixer->peak = max_float(mixer->peak, 0.01f);
    float squared = mixer->peak * mixer->peak / (CEILING * CEILING);
    return 1 / sqrtf(sqrtf(1 + squared * squared));
}

void mixer_render(struct mixer *mixer, int16_t out[MIXER_BLOCK * MIXER_CHANNELS])
{
    struct stereo effects[MIXER_BLOCK] = {0};
    struct stereo music[MIXER_BLOCK] = {0};
    sampler_render(&mixer->effects, effects, MIXER_BLOCK);
    if (is_changing_tune(mixer) && mixer->music_gain == 0)
        start_wanted_tune(mixer);
    bool music_wanted = mixer->music && !is_changing_tune(mixer);
    if (music_wanted || mixer->music_gain > 0)
        render_music(mixer, music);
    struct stereo speech[MIXER_BLOCK] = {0};
    float hush = is_speaking(mixer);
    if (is_speaking(mixer))
        mixer->speech->add_block(mixer->speech, speech);
    float ducking = ducking_for(effects);
    for (int i = 0; i < MIXER_BLOCK; i++) {
        mixer->gain = approach(mixer->gain, mixer->wanted_gain, STEP_FOR(0.04f));
        mixer->music_gain = approach(mixer->music_gain, music_wanted, STEP_FOR(0.6f));
        mixer->ducking = approach(mixer->ducking, ducking,
                                  ducking > mixer->ducking ? STEP_FOR(0.05f) : STEP_FOR(1.0f));
        float share = mixer->music_gain * (1 - mixer->ducking) * (1 - mixer->hush);
        mixer->hush = approach(mixer->hush, hush, hush > 0 ? STEP_FOR(0.02f) : STEP_FOR(1.0f));
        float rest = 1 - HUSHED_EFFECTS * mixer->hush;
        struct stereo sum = {
            effects[i].left * rest + music[i].left * share + speech[i].left * SPEECH_GAIN,
            effects[i].right * rest + music[i].right * share + speech[i].right * SPEECH_GAIN};
        float gain = limit(mixer, sum) * mixer->gain * INT16_MAX;
        *out++ = (int16_t)(sum.left * gain);
        *out++ = (int16_t)(sum.right * gain);
    }
}
