#include "audio/synth.h"

#include "base/geometry.h"

#define MIDDLE_C 261.63f

void synth_play(struct synth *synth, struct note note)
{
    static const float attacks[] = {[TIMBRE_MALLET] = 0.004f,
                                    [TIMBRE_BELL] = 0.003f,
                                    [TIMBRE_PAD] = 0.6f,
                                    [TIMBRE_DROP] = 0.006f,
                                    [TIMBRE_BREATH] = 0.025f};
    if (synth->count == MOST_VOICES)
        return;
    float length = max_float(note.length, 0.01f) * SAMPLE_RATE;
    synth->voices[synth->count++] = (struct voice){
        .timbre = note.timbre,
        .wait = (int)(note.delay * SAMPLE_RATE),
        .length = (int)length,
        .attack = (int)min_float(attacks[note.timbre] * SAMPLE_RATE, length / 2),
        .step = MIDDLE_C * exp2f(note.pitch / 12) / SAMPLE_RATE,
        .step_growth = exp2f(note.glide / 12 / length),
        .level = note.loudness,
        .decay = expf((note.timbre == TIMBRE_PAD ? -0.6f : -3.5f) / length),
        .shimmer = 1,
    };
}

/* Two parabolas, corrected: within 0.1% of sin(2π turns), and far cheaper. */
static float sine(float turns)
{
    float x = 2 * (turns - (float)(int)turns) - 1;
    float y = 4 * x * (fabsf(x) - 1);
    return y * (0.775f + 0.225f * fabsf(y));
}

static float waveform(struct voice *voice, struct random *noise)
{
    switch (voice->timbre) {
    case TIMBRE_MALLET:
        return sine(voice->phase) + 0.3f * voice->shimmer * voice->shimmer * sine(4 * voice->phase);
    case TIMBRE_BELL:
        return sine(voice->phase) +
               voice->shimmer * (0.35f * sine(2 * voice->phase) + 0.15f * sine(3 * voice->phase));
    case TIMBRE_PAD:
        return sine(voice->phase) + 0.18f * sine(2 * voice->phase);
    case TIMBRE_BREATH:
        voice->filtered +=
            min_float(2 * PI * voice->step, 1) * (random_between(noise, -2, 2) - voice->filtered);
        return voice->filtered;
    default:
        return sine(voice->phase);
    }
}

static void render_voice(struct voice *voice, struct random *noise, float *samples, int count)
{
    int start = min_int(voice->wait, count);
    voice->wait -= start;
    for (int i = start; i < count && voice->age < voice->length; i++, voice->age++) {
        /* Both ends reach zero, so nothing clicks. */
        float envelope = min_float((float)voice->age / (float)voice->attack, 1) *
                         min_float(3 * (1 - (float)voice->age / (float)voice->length), 1);
        samples[i] += waveform(voice, noise) * voice->level * envelope;
        voice->phase += voice->step;
        voice->phase -= (float)(int)voice->phase;
        voice->step *= voice->step_growth;
        voice->level *= voice->decay;
        voice->shimmer = max_float(voice->shimmer * 0.9997f, 1e-3f);
    }
}

void synth_render(struct synth *synth, float *samples, int count)
{
    for (int i = synth->count - 1; i >= 0; i--) {
        struct voice *voice = &synth->voices[i];
        render_voice(voice, &synth->noise, samples, count);
        if (voice->age >= voice->length)
            *voice = synth->voices[--synth->count];
    }
}
