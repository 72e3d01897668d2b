#include "audio/tunes.h"

#include "base/util.h"

#include <ctype.h>
#include <string.h>

enum { BARS_A_LINE = 4, BARS = 16, PAD_NOTES = 3 };

/* The melody goes round three times, differently, so that it wears slowly. */
enum verse { VERSE_LEAD, VERSE_ANSWER, VERSE_OUTLINE, VERSE_COUNT };

enum chord { C_MAJOR, D_SUS, F_MAJOR, G_SUS, A_MINOR };

static const float chords[][5] = {
    [C_MAJOR] = {-12, -5, 0, 4, 7},   [D_SUS] = {-10, -3, 0, 2, 9},
    [F_MAJOR] = {-19, -12, -3, 0, 7}, [G_SUS] = {-17, -10, -3, 2, 7},
    [A_MINOR] = {-15, -8, 0, 4, 9},
};

struct instrument {
    enum timbre timbre;
    float length, loudness;
};

struct score {
    int step_ms;
    struct instrument lead, answer, backing;
    float echo, pad, surf; /* how loud each is */
    /* A character a step, for one bar. A digit is a note of the chord, and a dot a rest. */
    const char *figure;
    struct {
        enum chord chord;
        const char *melody; /* a digit is a pentatonic note, and a dash holds it */
    } bars[BARS];
};

/* clang-format off */
static const struct score scores[TUNE_COUNT] = {
    /* A lullaby in 3/4. */
    [TUNE_DUSK] = {
        .step_ms = 450,
        .lead = {TIMBRE_MUSIC_BOX, 2.2f, 0.075f},
        .answer = {TIMBRE_HARP, 1.8f, 0.07f},
        .backing = {TIMBRE_BELL, 1.5f, 0.036f},
        .echo = 0.018f, .pad = 0.022f,
        .figure = "1.3.2.",
        .bars = {{A_MINOR, "4.7..6"}, {F_MAJOR, "5...4."}, {C_MAJOR, "3.5.8."}, {G_SUS, "6....."},
                 {A_MINOR, "4.7..8"}, {F_MAJOR, "9...7."}, {D_SUS, "6..54."}, {G_SUS, "6....."},
                 {F_MAJOR, "9..85."}, {C_MAJOR, "8..73."}, {D_SUS, "6.4.56"}, {A_MINOR, "7....."},
                 {F_MAJOR, "5.9..8"}, {D_SUS, "6...5."}, {G_SUS, "6.3..5"}, {A_MINOR, "4....."}}},
    /* A boat song in 9/8. */
    [TUNE_SEA] = {
        .step_ms = 370,
        .lead = {TIMBRE_VIBRAPHONE, 2, 0.06f},
        .answer = {TIMBRE_BELL, 1.8f, 0.075f},
        .backing = {TIMBRE_HARP, 1.4f, 0.034f},
        .echo = 0.014f, .pad = 0.02f, .surf = 0.014f,
        .figure = "0124.32..",
        .bars = {{F_MAJOR, "..58..7.."}, {C_MAJOR, "7.....3.."},
                 {F_MAJOR, "..59..8.7"}, {G_SUS, "6........"},
                 {F_MAJOR, "..58..9.."}, {C_MAJOR, "8..7..5.."},
                 {A_MINOR, "7.64..5.7"}, {G_SUS, "6........"},
                 {D_SUS, "9....86.."}, {F_MAJOR, "7....54.."},
                 {C_MAJOR, "3.57..8.."}, {G_SUS, "8..6....."},
                 {F_MAJOR, "..58..7.."}, {D_SUS, "6..4..5.6"},
                 {G_SUS, "8.....6.."}, {C_MAJOR, "5........"}}},
    /* A stroll in 4/4. */
    [TUNE_MEADOW] = {
        .step_ms = 320,
        .lead = {TIMBRE_FLUTE, 0.38f, 0.055f},
        .answer = {TIMBRE_MALLET, 0.8f, 0.085f},
        .backing = {TIMBRE_MALLET, 0.6f, 0.062f},
        .pad = 0.016f,
        .figure = "1.32.24.",
        .bars = {{C_MAJOR, "5-.78-7."}, {A_MINOR, "9-7-4--."},
                 {F_MAJOR, "5-.45.7."}, {G_SUS, "6---...."},
                 {C_MAJOR, "5-.78-9."}, {A_MINOR, "7-.67-4."},
                 {D_SUS, "6.5.4-6."}, {G_SUS, "3---...."},
                 {F_MAJOR, "..4.5-9-"}, {C_MAJOR, "8--.7.5."},
                 {D_SUS, "..4.6-9-"}, {G_SUS, "8---...."},
                 {C_MAJOR, "7.8.5-.3"}, {F_MAJOR, "4.5.7--."},
                 {G_SUS, "6-.36-7."}, {C_MAJOR, "5---...."}}},
};
/* clang-format on */

static int steps_a_bar(enum tune tune)
{
    return (int)strlen(scores[tune].figure);
}

static float seconds(const struct score *score, int steps)
{
    return (float)(steps * score->step_ms) / 1000;
}

int tune_steps(enum tune tune)
{
    return VERSE_COUNT * BARS * steps_a_bar(tune);
}

int tune_samples_a_step(enum tune tune)
{
    return scores[tune].step_ms * SAMPLE_RATE / 1000;
}

int tune_line_start(enum tune tune, int step)
{
    return step - step % (BARS_A_LINE * steps_a_bar(tune));
}

static void play_melody(struct synth *synth, const struct score *score, enum verse verse,
                        const char *melody, int beat, float delay)
{
    bool is_first = beat == (int)strspn(melody, ".");
    if (!isdigit(melody[beat]) || (verse == VERSE_OUTLINE && !is_first))
        return;
    struct instrument player = verse == VERSE_ANSWER ? score->answer : score->lead;
    float length = player.length + seconds(score, (int)strspn(melody + beat + 1, "-"));
    float pitch = pentatonic(melody[beat] - '0');
    float loudness = player.loudness * (is_first ? 1 : 0.85f);
    synth_play(synth, (struct note){player.timbre, delay, length, pitch, loudness, 0});
    if (score->echo > 0)
        synth_play(synth, (struct note){TIMBRE_DROP, delay + seconds(score, 1), length, pitch + 12,
                                        score->echo, 0});
}

void tune_play_step(struct synth *synth, enum tune tune, int step, float delay)
{
    const struct score *score = &scores[tune];
    int bar = step / steps_a_bar(tune);
    int beat = step % steps_a_bar(tune);
    float bar_length = seconds(score, steps_a_bar(tune));
    const float *chord = chords[score->bars[bar % BARS].chord];
    for (int i = 0; i < PAD_NOTES && beat == 0; i++)
        synth_play(synth,
                   (struct note){TIMBRE_PAD, delay, 1.25f * bar_length, chord[i], score->pad, 0});
    if (score->surf > 0 && beat == 0 && bar % 2 == 0)
        synth_play(synth, (struct note){TIMBRE_SURF, delay, 2 * bar_length, 21, score->surf, -14});
    if (isdigit(score->figure[beat]))
        synth_play(synth,
                   (struct note){score->backing.timbre, delay, score->backing.length,
                                 chord[score->figure[beat] - '0'], score->backing.loudness, 0});
    play_melody(synth, score, bar / BARS, score->bars[bar % BARS].melody, beat, delay);
}
