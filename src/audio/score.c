#include "audio/score.h"

#include "base/util.h"

/* The nth note of the pentatonic scale, from middle C. */
static float pentatonic(int degree)
{
    static const int semitones[] = {0, 2, 4, 7, 9};
    int octave = degree / 5;
    return (float)(12 * octave + semitones[degree % 5]);
}

/* Bubbles, higher as the air in the bottle gets shorter. */
static void score_pour(struct synth *synth, struct cue cue, float delay)
{
    const float spacing = 0.048f;
    int bubbles = max_int((int)((float)cue.duration / 1000 / spacing), 2);
    for (int i = 0; i < bubbles; i++) {
        float fullness = lerp(cue.from, cue.to, (float)i / (float)(bubbles - 1));
        synth_play(synth, (struct note){TIMBRE_DROP, delay + (float)i * spacing, 0.085f,
                                        2 + 19 * fullness + (float)(i * 5 % 3) - 1, 0.3f, 6});
    }
}

void score_effect(struct synth *synth, struct cue cue)
{
    static const struct note effects[SOUND_COUNT][8] = {
        [SOUND_TAP] = {{TIMBRE_MALLET, 0, 0.07f, 19, 0.35f, -3}},
        [SOUND_LIFT] = {{TIMBRE_BELL, 0, 0.22f, 28, 0.25f, 0}},
        [SOUND_REFUSE] = {{TIMBRE_MALLET, 0, 0.12f, -3, 0.4f, 0},
                          {TIMBRE_MALLET, 0.1f, 0.16f, -5, 0.4f, 0}},
        [SOUND_CORK] = {{TIMBRE_DROP, 0, 0.07f, 4, 0.55f, 14},
                        {TIMBRE_BELL, 0.1f, 0.4f, 24, 0.22f, 0},
                        {TIMBRE_BELL, 0.18f, 0.5f, 31, 0.2f, 0}},
        [SOUND_FLIP] = {{TIMBRE_BREATH, 0, 0.13f, 20, 0.25f, 16},
                        {TIMBRE_MALLET, 0, 0.06f, 12, 0.2f, 4}},
        [SOUND_PAIR] = {{TIMBRE_BELL, 0, 0.35f, 16, 0.3f, 0},
                        {TIMBRE_BELL, 0.09f, 0.35f, 19, 0.3f, 0},
                        {TIMBRE_BELL, 0.18f, 0.6f, 24, 0.3f, 0}},
        [SOUND_SLIDE] = {{TIMBRE_BREATH, 0, 0.1f, 16, 0.42f, -10}},
        [SOUND_MERGE] = {{TIMBRE_MALLET, 0, 0.28f, 0, 0.45f, 0}},
        [SOUND_HINT] = {{TIMBRE_BELL, 0, 0.25f, 21, 0.22f, 0},
                        {TIMBRE_BELL, 0.09f, 0.4f, 28, 0.22f, 0}},
        [SOUND_FANFARE] = {{TIMBRE_BELL, 0, 0.3f, 7, 0.3f, 0},
                           {TIMBRE_BELL, 0.12f, 0.3f, 12, 0.3f, 0},
                           {TIMBRE_BELL, 0.24f, 0.3f, 16, 0.3f, 0},
                           {TIMBRE_BELL, 0.36f, 0.35f, 19, 0.3f, 0},
                           {TIMBRE_BELL, 0.6f, 0.25f, 16, 0.26f, 0},
                           {TIMBRE_BELL, 0.72f, 1.2f, 24, 0.26f, 0},
                           {TIMBRE_BELL, 0.72f, 1.2f, 19, 0.18f, 0},
                           {TIMBRE_MALLET, 0.72f, 1.2f, 0, 0.25f, 0}},
        [SOUND_SIGH] = {{TIMBRE_MALLET, 0, 0.3f, 9, 0.35f, 0},
                        {TIMBRE_MALLET, 0.2f, 0.3f, 4, 0.35f, 0},
                        {TIMBRE_MALLET, 0.4f, 0.6f, -3, 0.35f, 0}},
    };
    float delay = (float)cue.delay / 1000;
    if (cue.sound == SOUND_POUR)
        score_pour(synth, cue, delay);
    for (int i = 0; i < COUNT(effects[0]) && effects[cue.sound][i].loudness > 0; i++) {
        struct note note = effects[cue.sound][i];
        note.delay += delay;
        if (cue.sound == SOUND_MERGE)
            note.pitch += pentatonic(clamp_int(cue.step, 0, 17));
        synth_play(synth, note);
    }
}

void score_music(struct synth *synth, int step, float delay)
{
    /* Eight steps a bar. In the tune a digit is a pentatonic note, and a dot a rest. */
    static const char tune[STEPS_IN_LOOP + 1] = "7..6.5.."
                                                "4...5.7."
                                                "9..8.7.."
                                                "6......."
                                                "7..8.7.5"
                                                "4...2.4."
                                                "5..6.7.6"
                                                "3......."
                                                "..4.5.7."
                                                "8...7..."
                                                "..9.8.7."
                                                "5...6..."
                                                "7..6.5.."
                                                "4...5.4."
                                                "3..4.6.."
                                                "5.......";
    static const int chords[][3] = {{-12, -5, 4}, {-15, -8, 0}, {-19, -12, -3}, {-17, -10, -1}};
    static const int progression[STEPS_IN_LOOP / 8] = {0, 1, 2, 3, 0, 1, 2, 3,
                                                       1, 0, 2, 3, 0, 1, 3, 0};
    const int *chord = chords[progression[step / 8]];
    for (int i = 0; i < 3 && step % 8 == 0; i++)
        synth_play(synth, (struct note){TIMBRE_PAD, delay, 3.9f, (float)chord[i], 0.045f, 0});
    if (step % 2 == 0)
        synth_play(synth,
                   (struct note){TIMBRE_MALLET, delay, 0.9f,
                                 (float)chord[step % 8 == 6 ? 1 : step % 8 / 2] + 12, 0.05f, 0});
    if (tune[step] != '.')
        synth_play(synth, (struct note){TIMBRE_BELL, delay, 1.7f, pentatonic(tune[step] - '0'),
                                        0.085f, 0});
}
