#include "audio/synth.h"

#include "base/geometry.h"

#define MIDDLE_C 261.63f

static const struct {
    float attack;  /* in seconds */
    float fall;    /* how far it dies away over a note, as a power of e */
    float shimmer; /* how much of its overtones is left after each sample */
} timbres[TIMBRE_COUNT] = {
    [TIMBRE_MALLET] = {0.004f, 3.5f, 0.9997f},
    [TIMBRE_BELL] = {0.003f, 3.5f, 0.9997f},
    [TIMBRE_PAD] = {0.6f, 0.6f, 1},
    [TIMBRE_DROP] = {0.006f, 3.5f, 1},
    [TIMBRE_HARP] = {0.006f, 3.5f, 0.99992f},
    [TIMBRE_MUSIC_BOX] = {0.003f, 4, 0.99988f},
    [TIMBRE_VIBRAPHONE] = {0.012f, 2.5f, 0.99993f},
    [TIMBRE_FLUTE] = {0.06f, 0.5f, 0.99995f},
    [TIMBRE_BREATH] = {0.025f, 3.5f, 1},
    [TIMBRE_SPLASH] = {0.003f, 4, 1},
    [TIMBRE_SURF] = {2, 1, 1},
};

float pentatonic(int degree)
{
    static const int semitones[] = {0, 2, 4, 7, 9};
    int octave = degree / 5;
    return (float)(12 * octave + semitones[degree % 5]);
}

void synth_play(struct synth *synth, struct note note)
{
    if (synth->count == MOST_VOICES)
        return;
    float length = max_float(note.length, 0.01f) * SAMPLE_RATE;
    synth->voices[synth->count++] = (struct voice){
        .timbre = note.timbre,
        .wait = (int)(note.delay * SAMPLE_RATE),
        .length = (int)length,
        .attack = (int)min_float(timbres[note.timbre].attack * SAMPLE_RATE, length / 2),
        .step = MIDDLE_C * exp2f(note.pitch / 12) / SAMPLE_RATE,
        .step_growth = exp2f(note.glide / 12 / length),
        .level = note.loudness,
        .decay = expf(-timbres[note.timbre].fall / length),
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

/* Two poles, since one leaves a hiss. It is equally loud at every pitch. */
static float filtered_noise(struct voice *voice, struct random *noise)
{
    float cutoff = min_float(2 * PI * voice->step, 1);
    voice->band += cutoff * (random_between(noise, -1, 1) - voice->low - 0.7f * voice->band);
    voice->low += cutoff * voice->band;
    return voice->low / sqrtf(cutoff);
}

static float wobble(const struct voice *voice, float hertz)
{
    return sine((float)voice->age * (hertz / SAMPLE_RATE));
}

static float waveform(struct voice *voice, struct random *noise)
{
    float phase = voice->phase;
    float shimmer = voice->shimmer;
    switch (voice->timbre) {
    case TIMBRE_MALLET:
        return sine(phase) + 0.3f * shimmer * shimmer * sine(4 * phase);
    case TIMBRE_BELL:
        return sine(phase) + shimmer * (0.35f * sine(2 * phase) + 0.15f * sine(3 * phase));
    case TIMBRE_PAD:
        return sine(phase) + 0.18f * sine(2 * phase);
    case TIMBRE_HARP:
        return sine(phase) + shimmer * (0.6f * sine(2 * phase) + 0.35f * shimmer * sine(3 * phase));
    case TIMBRE_MUSIC_BOX:
        return sine(phase) + shimmer * (0.3f * sine(2 * phase) + 0.16f * shimmer * sine(6 * phase));
    case TIMBRE_VIBRAPHONE:
        return (sine(phase) + 0.14f * shimmer * sine(4 * phase)) * (1 + 0.2f * wobble(voice, 3.5f));
    case TIMBRE_FLUTE:
        /* The vibrato grows as the note is held. The added turn keeps the phase positive. */
        phase += 1 + 0.1f * (1 - shimmer) * wobble(voice, 5);
        return sine(phase) + 0.2f * sine(2 * phase) + 0.08f * shimmer * sine(3 * phase);
    case TIMBRE_BREATH:
    case TIMBRE_SPLASH:
    case TIMBRE_SURF:
        return filtered_noise(voice, noise);
    default:
        return sine(phase);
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
        voice->shimmer = max_float(voice->shimmer * timbres[voice->timbre].shimmer, 1e-3f);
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
