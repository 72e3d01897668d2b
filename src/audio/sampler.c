#include "audio/sampler.h"

#include "base/geometry.h"

/* In seconds. Both ends of a note reach zero, so that nothing clicks. */
#define SHORTEST_SWELL 0.001f
#define SHORTEST_RELEASE 0.005f

float pentatonic(int degree)
{
    static const int semitones[] = {0, 2, 4, 7, 9};
    int octave = degree / 5;
    return (float)(12 * octave + semitones[degree % 5]);
}

struct stereo gain_from_side(float loudness, float side)
{
    float angle = (clamp_float(side, -1, 1) + 1) * PI / 4;
    float gain = loudness * sqrtf(2) / INT16_MAX;
    return (struct stereo){gain * cosf(angle), gain * sinf(angle)};
}

void sampler_play(struct sampler *sampler, struct note note)
{
    if (sampler->count == MOST_VOICES)
        return;
    struct sample sample = instrument_sample(note.instrument);
    float detune = random_between(&sampler->random, -1, 1) * (sample.pitch ? 0.04f : 0.7f);
    float loudness = note.loudness * random_between(&sampler->random, 0.93f, 1.07f);
    float step =
        exp2f((note.pitch + detune - (float)sample.pitch) / 12) * RECORDING_RATE / SAMPLE_RATE;
    float whole = (float)sample.count / step;
    float length = note.length > 0 ? note.length * SAMPLE_RATE : whole;
    /* The recording fades out by itself. */
    float release = length < whole ? length / 3 : SHORTEST_RELEASE * SAMPLE_RATE;
    sampler->voices[sampler->count++] = (struct voice){
        note,
        sample,
        .wait = (int)(note.delay * SAMPLE_RATE),
        .length = (int)length,
        .attack = (int)(max_float(note.swell, SHORTEST_SWELL) * SAMPLE_RATE),
        .release = max_int((int)release, 1),
        .step = step,
        .step_growth = exp2f(note.glide / 12 / length),
        .gain = gain_from_side(loudness, note.side),
    };
}

static bool has_ended(const struct voice *voice)
{
    return voice->age >= voice->length || voice->place >= voice->sample.count - 3;
}

/* A Catmull-Rom curve through four frames. Straight lines between two would hiss. */
static float read_sample(const struct voice *voice)
{
    int index = (int)voice->place;
    float t = (float)(voice->place - index);
    const int16_t *frames = voice->sample.frames + index;
    float a = frames[0];
    float b = frames[1];
    float c = frames[2];
    float d = frames[3];
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void render_voice(struct voice *voice, struct stereo *frames, int count)
{
    int start = min_int(voice->wait, count);
    voice->wait -= start;
    for (int i = start; i < count && !has_ended(voice); i++, voice->age++) {
        float level = read_sample(voice) * min_float((float)voice->age / (float)voice->attack, 1) *
                      min_float((float)(voice->length - voice->age) / (float)voice->release, 1);
        frames[i].left += level * voice->gain.left;
        frames[i].right += level * voice->gain.right;
        voice->place += (double)voice->step;
        voice->step *= voice->step_growth;
    }
}

void sampler_render(struct sampler *sampler, struct stereo *frames, int count)
{
    for (int i = sampler->count - 1; i >= 0; i--) {
        struct voice *voice = &sampler->voices[i];
        render_voice(voice, frames, count);
        if (has_ended(voice))
            *voice = sampler->voices[--sampler->count];
    }
}
