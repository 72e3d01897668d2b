#include "audio/effects.h"

#include "base/util.h"

static const struct note effects[SOUND_COUNT][10] = {
    [SOUND_TAP] = {{TIMBRE_MALLET, 0, 0.07f, 19, 0.3f, -3}},
    [SOUND_LIFT] = {{TIMBRE_DROP, 0, 0.08f, 12, 0.16f, 7},
                    {TIMBRE_BELL, 0.02f, 0.22f, 28, 0.17f, 0}},
    [SOUND_REFUSE] = {{TIMBRE_HARP, 0, 0.12f, 0, 0.27f, 0},
                      {TIMBRE_HARP, 0.1f, 0.18f, -3, 0.27f, 0}},
    [SOUND_POUR] = {{TIMBRE_SPLASH, 0, 0.2f, 36, 0.2f, -10},
                    {TIMBRE_DROP, 0, 0.09f, -3, 0.22f, 12}},
    [SOUND_CORK] = {{TIMBRE_SPLASH, 0, 0.025f, 31, 0.3f, -12},
                    {TIMBRE_DROP, 0, 0.06f, 4, 0.5f, 17},
                    {TIMBRE_MALLET, 0, 0.1f, -5, 0.2f, 0},
                    {TIMBRE_BELL, 0.1f, 0.4f, 24, 0.16f, 0},
                    {TIMBRE_BELL, 0.17f, 0.4f, 28, 0.14f, 0},
                    {TIMBRE_BELL, 0.24f, 0.6f, 31, 0.14f, 0}},
    [SOUND_FLIP] = {{TIMBRE_BREATH, 0, 0.12f, 24, 0.25f, 16},
                    {TIMBRE_MALLET, 0, 0.06f, 12, 0.2f, 4}},
    [SOUND_PAIR] = {{TIMBRE_BELL, 0, 0.3f, 12, 0.24f, 0},
                    {TIMBRE_BELL, 0.08f, 0.3f, 16, 0.24f, 0},
                    {TIMBRE_BELL, 0.16f, 0.6f, 19, 0.24f, 0},
                    {TIMBRE_HARP, 0.16f, 0.5f, 7, 0.1f, 0},
                    {TIMBRE_DROP, 0.32f, 0.5f, 19, 0.05f, 0}},
    [SOUND_SLIDE] = {{TIMBRE_BREATH, 0, 0.13f, 26, 0.36f, -12}},
    [SOUND_MERGE] = {{TIMBRE_MALLET, 0, 0.28f, 0, 0.32f, 0},
                     {TIMBRE_DROP, 0, 0.05f, -5, 0.15f, 12}},
    [SOUND_HINT] = {{TIMBRE_BELL, 0, 0.25f, 21, 0.2f, 0}, {TIMBRE_BELL, 0.09f, 0.5f, 28, 0.18f, 0}},
    [SOUND_FANFARE] = {{TIMBRE_BELL, 0, 0.3f, 7, 0.28f, 0},
                       {TIMBRE_BELL, 0.12f, 0.3f, 12, 0.28f, 0},
                       {TIMBRE_BELL, 0.24f, 0.3f, 16, 0.28f, 0},
                       {TIMBRE_BELL, 0.36f, 0.35f, 19, 0.28f, 0},
                       {TIMBRE_BELL, 0.6f, 0.25f, 16, 0.24f, 0},
                       {TIMBRE_BELL, 0.72f, 1.2f, 24, 0.2f, 0},
                       {TIMBRE_HARP, 0, 0.7f, -5, 0.1f, 0},
                       {TIMBRE_HARP, 0.72f, 1.2f, 0, 0.12f, 0},
                       {TIMBRE_HARP, 0.75f, 1.2f, 7, 0.09f, 0},
                       {TIMBRE_VIBRAPHONE, 0.78f, 1.15f, 16, 0.09f, 0}},
    [SOUND_SIGH] = {{TIMBRE_FLUTE, 0, 0.22f, 9, 0.16f, 0},
                    {TIMBRE_FLUTE, 0.2f, 0.22f, 7, 0.16f, 0},
                    {TIMBRE_FLUTE, 0.4f, 0.5f, 4, 0.15f, 0},
                    {TIMBRE_HARP, 0.4f, 0.6f, -3, 0.12f, 0}},
    [SOUND_DEAL] = {{TIMBRE_BREATH, 0, 0.4f, 19, 0.12f, 17},
                    {TIMBRE_HARP, 0, 0.16f, 4, 0.11f, 0},
                    {TIMBRE_HARP, 0.055f, 0.16f, 7, 0.12f, 0},
                    {TIMBRE_HARP, 0.11f, 0.16f, 9, 0.13f, 0},
                    {TIMBRE_HARP, 0.165f, 0.16f, 12, 0.14f, 0},
                    {TIMBRE_HARP, 0.22f, 0.16f, 14, 0.14f, 0},
                    {TIMBRE_HARP, 0.275f, 0.16f, 16, 0.14f, 0},
                    {TIMBRE_HARP, 0.33f, 0.35f, 19, 0.14f, 0}},
    [SOUND_LAND] = {{TIMBRE_MALLET, 0, 0.08f, 7, 0.3f, -5},
                    {TIMBRE_SPLASH, 0, 0.02f, 24, 0.12f, 0},
                    {TIMBRE_DROP, 0, 0.12f, 31, 0.04f, 0}},
    [SOUND_BUBBLE] = {{TIMBRE_DROP, 0, 0.1f, 7, 0.3f, 12},
                      {TIMBRE_DROP, 0.08f, 0.08f, 14, 0.24f, 12},
                      {TIMBRE_DROP, 0.14f, 0.07f, 21, 0.16f, 10}},
    [SOUND_BURST] = {{TIMBRE_SPLASH, 0, 0.22f, 36, 0.14f, -14},
                     {TIMBRE_DROP, 0, 0.16f, 0, 0.2f, -12}},
    [SOUND_STAR] = {{TIMBRE_MALLET, 0, 0.14f, 0, 0.2f, 0},
                    {TIMBRE_BELL, 0, 0.6f, 12, 0.24f, 0},
                    {TIMBRE_BELL, 0.05f, 0.6f, 19, 0.1f, 0},
                    {TIMBRE_DROP, 0.1f, 0.6f, 24, 0.09f, 0}},
    [SOUND_GIFT] = {{TIMBRE_SPLASH, 0, 0.05f, 31, 0.22f, -12},
                    {TIMBRE_DROP, 0, 0.08f, 0, 0.3f, 19},
                    {TIMBRE_BELL, 0.08f, 0.3f, 19, 0.16f, 0},
                    {TIMBRE_BELL, 0.15f, 0.3f, 24, 0.16f, 0},
                    {TIMBRE_BELL, 0.22f, 0.3f, 28, 0.15f, 0},
                    {TIMBRE_BELL, 0.29f, 0.8f, 31, 0.15f, 0}},
    [SOUND_TURN] = {{TIMBRE_MALLET, 0, 0.16f, 7, 0.26f, 0},
                    {TIMBRE_MALLET, 0.13f, 0.28f, 12, 0.26f, 0}},
    [SOUND_GIGGLE] = {{TIMBRE_DROP, 0, 0.08f, 19, 0.24f, 4},
                      {TIMBRE_DROP, 0.1f, 0.08f, 16, 0.24f, 4},
                      {TIMBRE_DROP, 0.2f, 0.1f, 21, 0.22f, 4}},
    [SOUND_POP] = {{TIMBRE_DROP, 0, 0.08f, 12, 0.3f, 12}},
    [SOUND_SPARKLE] = {{TIMBRE_BELL, 0, 0.3f, 24, 0.14f, 0},
                       {TIMBRE_BELL, 0.06f, 0.3f, 28, 0.12f, 0}},
    [SOUND_WAVE] = {{TIMBRE_MALLET, 0, 0.14f, 16, 0.22f, 0},
                    {TIMBRE_MALLET, 0.1f, 0.2f, 12, 0.22f, 0}},
    [SOUND_CHOSEN] = {{TIMBRE_MALLET, 0, 0.14f, 7, 0.24f, 0},
                      {TIMBRE_BELL, 0.1f, 0.4f, 19, 0.2f, 0}},
    [SOUND_RATTLE] = {{TIMBRE_MALLET, 0, 0.08f, 4, 0.22f, 0},
                      {TIMBRE_MALLET, 0.1f, 0.08f, 7, 0.22f, 0},
                      {TIMBRE_MALLET, 0.2f, 0.08f, 4, 0.22f, 0}},
};

/* How many notes of the scale the effect is raised. */
static int rise_of(struct cue cue)
{
    switch (cue.sound) {
    case SOUND_MERGE:
        return clamp_int(cue.step, 0, 17);
    case SOUND_PAIR:
        return clamp_int(cue.step, 0, 5);
    case SOUND_STAR:
        return (const int[]){2, 3, 5}[clamp_int(cue.step, 0, 2)];
    default:
        return 0;
    }
}

/* Along the scale, since raising a chord by semitones would take it out of the key. */
static float raised(float pitch, int rise)
{
    int degree = 0;
    while (pentatonic(degree) < pitch)
        degree++;
    return pitch + pentatonic(degree + rise) - pentatonic(degree);
}

/* Higher as the air in the bottle gets shorter. */
static void play_gurgle(struct synth *synth, struct cue cue, float delay)
{
    const float spacing = 0.048f;
    int bubbles = max_int((int)((float)cue.duration / 1000 / spacing), 2);
    for (int i = 0; i < bubbles; i++) {
        float fullness = lerp(cue.from, cue.to, (float)i / (float)(bubbles - 1));
        /* Evenly spaced and equally loud, they would sound like a machine. */
        float late = 0.004f * (float)(i * 3 % 5);
        float loudness = 0.24f - 0.025f * (float)(i * 3 % 4);
        synth_play(synth, (struct note){TIMBRE_DROP, delay + (float)i * spacing + late, 0.085f,
                                        2 + 19 * fullness + (float)(i * 5 % 3) - 1, loudness, 6});
    }
}

/* Two for a tile of 64, and one more for each doubling up to 4096. */
static void play_sparks(struct synth *synth, struct cue cue, float delay)
{
    static const float pitches[] = {19, 24, 21, 28, 26, 31, 28, 36};
    int sparks = clamp_int(cue.step - 4, 2, COUNT(pitches));
    for (int i = 0; i < sparks; i++)
        synth_play(synth, (struct note){TIMBRE_BELL, delay + 0.055f * (float)(i + 1),
                                        0.2f + 0.04f * (float)sparks, pitches[i],
                                        0.08f + 0.007f * (float)sparks, 0});
}

void effect_play(struct synth *synth, struct cue cue)
{
    float delay = (float)cue.delay / 1000;
    for (int i = 0; i < COUNT(effects[0]) && effects[cue.sound][i].loudness > 0; i++) {
        struct note note = effects[cue.sound][i];
        note.delay += delay;
        note.pitch = raised(note.pitch, rise_of(cue));
        synth_play(synth, note);
    }
    if (cue.sound == SOUND_POUR)
        play_gurgle(synth, cue, delay);
    if (cue.sound == SOUND_BURST)
        play_sparks(synth, cue, delay);
}
