/* The operator's music in the mixer. tests/e2e/test_music.py has its files. */
#include "unit/support/listening.h"
#include "unit/support/test_kiosk.h"

struct tone {
    struct music music;
    int frame;
};

static void read_tone(struct music *music, float *samples, int count)
{
    struct tone *tone = (struct tone *)music;
    for (int i = 0; i < count; i++, samples += MIXER_CHANNELS)
        samples[0] = samples[1] = sinf(2 * PI * (float)(tone->frame++ % 96) / 96) / 2;
}

TEST(a_change_of_tune_leaves_the_operators_music_alone)
{
    double energy[TUNE_COUNT];
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct tone tone = {{read_tone}};
        struct mixer mixer = {.own_music = &tone.music};
        mixer_follow(&mixer, &(struct audio_request){100, true, .tune = TUNE_DUSK});
        listen_to(&mixer, 100);
        mixer_follow(&mixer, &(struct audio_request){100, true, .tune = tune});
        energy[tune] = listen_to(&mixer, 200).energy;
        assert_true(energy[tune] > 0 && energy[tune] == energy[TUNE_DUSK]);
    }
}

RUN_TESTS(CASE(a_change_of_tune_leaves_the_operators_music_alone))
