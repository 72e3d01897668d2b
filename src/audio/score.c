#include "audio/score.h"

#include "base/util.h"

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
