#include "unit/support/listening.h"

#include "base/geometry.h"

#include <stdlib.h>

/* Two second-order sections, each 3 dB down at 500 Hz. */
static double high_pass(double state[4], double in)
{
    const double gain = 0.954774;
    const double feedback[] = {-1.907502, 0.911594};
    for (double *kept = state; kept < state + 4; kept += 2) {
        double out = gain * in + kept[0];
        kept[0] = -2 * gain * in - feedback[0] * out + kept[1];
        kept[1] = gain * in - feedback[1] * out;
        in = out;
    }
    return in;
}

static void hear_block(struct heard *heard, const int16_t *block)
{
    double *energy = &heard->recent[heard->blocks++ % LOUDNESS_BLOCKS];
    *energy = 0;
    for (int i = 0; i < MIXER_BLOCK * MIXER_CHANNELS; i++) {
        double sample = block[i] / 32768.0;
        double high = high_pass(heard->filters[i % MIXER_CHANNELS], sample);
        heard->peak = max_int(heard->peak, abs(block[i]));
        heard->high_energy += high * high;
        *energy += sample * sample;
        if (i % MIXER_CHANNELS != 0)
            continue;
        heard->left_energy += sample * sample;
        heard->crossings += heard->last <= 0 && block[i] > 0;
        heard->last = block[i];
    }
    heard->energy += *energy;
    double sum = 0;
    for (int i = 0; i < LOUDNESS_BLOCKS; i++)
        sum += heard->recent[i];
    heard->loudest_energy = fmax(heard->loudest_energy, sum);
}

void listen_on(struct heard *heard, struct mixer *mixer, int most_blocks)
{
    for (int n = 0; n < most_blocks && !mixer_is_silent(mixer); n++) {
        int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
        mixer_render(mixer, block);
        hear_block(heard, block);
    }
}

struct heard listen_to(struct mixer *mixer, int most_blocks)
{
    struct heard heard = {0};
    listen_on(&heard, mixer, most_blocks);
    return heard;
}

double decibels(double ratio)
{
    return 10 * log10(ratio);
}

double loudness(struct heard heard)
{
    return decibels(heard.loudest_energy / (LOUDNESS_BLOCKS * MIXER_BLOCK * MIXER_CHANNELS));
}
