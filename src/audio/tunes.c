#include "audio/tunes.h"

#include "base/util.h"

#include <ctype.h>
#include <string.h>

enum { BARS_A_LINE = 4, BARS = 16, PAD_NOTES = 3 };

/* The melody goes round three times, differently, so that it wears slowly. */
enum verse { VERSE_LEAD, VERSE_ANSWER, VERSE_OUTLINE, VERSE_COUNT };

enum chord { C_MAJOR, D_SUS, F_MAJOR, G_SUS, A_MINOR };

static const float chords[][5] = {
    [C_MAJOR] = {0, 7, 12, 16, 19}, [D_SUS] = {2, 9, 12, 14, 21},    [F_MAJOR] = {-7, 0, 9, 12, 19},
    [G_SUS] = {-5, 2, 9, 14, 19},   [A_MINOR] = {-3, 4, 12, 16, 21},
};

/* A part with no length lets its notes ring. */
struct part {
    enum instrument instrument;
    float loudness, length;
};

struct score {
    int step_ms;
    struct part lead, answer, backing;
    float echo, pad, surf; /* how loud each is */
    /* A character a step, for one bar. A digit is a note of the chord, and a dot a rest. */
    const char *figure;
    struct {
        enum chord chord;
        const char *melody; /* a digit is a pentatonic note from the C above middle C, and a dash
                               holds it */
    } bars[BARS];
};

/* clang-format off */
static const struct score scores[TUNE_COUNT] = {
    /* A lullaby in 3/4. */
    [TUNE_DUSK] = {
        .step_ms = 450,
        .lead = {MUSIC_BOX, 0.15f},
        .answer = {HARP, 0.18f},
        .backing = {CELESTA, 0.07f},
        .echo = 0.035f, .pad = 0.035f,
        .figure = "1.3.2.",
        .bars = {{A_MINOR, "4.7..6"}, {F_MAJOR, "5...4."}, {C_MAJOR, "3.5.8."}, {G_SUS, "6....."},
                 {A_MINOR, "4.7..8"}, {F_MAJOR, "9...7."}, {D_SUS, "6..54."}, {G_SUS, "6....."},
                 {F_MAJOR, "9..85."}, {C_MAJOR, "8..73."}, {D_SUS, "6.4.56"}, {A_MINOR, "7....."},
                 {F_MAJOR, "5.9..8"}, {D_SUS, "6...5."}, {G_SUS, "6.3..5"}, {A_MINOR, "4....."}}},
    /* A boat song in 9/8. */
    [TUNE_SEA] = {
        .step_ms = 370,
        .lead = {VIBRAPHONE, 0.12f},
        .answer = {CELESTA, 0.15f},
        .backing = {HARP, 0.06f},
        .echo = 0.025f, .pad = 0.03f, .surf = 0.03f,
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
        .lead = {FLUTE, 0.11f, 0.38f},
        .answer = {MARIMBA, 0.2f},
        .backing = {PIZZICATO, 0.1f},
        .pad = 0.025f,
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

static void play_melody(struct sampler *sampler, const struct score *score, enum verse verse,
                        const char *melody, int beat, float delay)
{
    bool is_first = beat == (int)strspn(melody, ".");
    if (!isdigit(melody[beat]) || (verse == VERSE_OUTLINE && !is_first))
        return;
    struct part part = verse == VERSE_ANSWER ? score->answer : score->lead;
    float held = seconds(score, (int)strspn(melody + beat + 1, "-"));
    struct note note = {part.instrument,
                        delay,
                        12 + pentatonic(melody[beat] - '0'),
                        part.loudness * (is_first ? 1 : 0.85f),
                        part.length > 0 ? part.length + held : 0,
                        .side = -0.25f};
    sampler_play(sampler, note);
    note.delay += seconds(score, 1);
    note.loudness = score->echo;
    note.side = 0.7f;
    if (score->echo > 0)
        sampler_play(sampler, note);
}

/* What lasts for a bar or two: the strings' chord, and a wave from each side in turn. */
static void play_bar(struct sampler *sampler, enum tune tune, int bar, float delay)
{
    const struct score *score = &scores[tune];
    const float *chord = chords[score->bars[bar % BARS].chord];
    float length = seconds(score, steps_a_bar(tune));
    for (int i = 0; i < PAD_NOTES; i++)
        sampler_play(sampler, (struct note){STRINGS, delay, chord[i], score->pad, 1.25f * length,
                                            .swell = 0.4f, .side = 0.5f * (float)(i - 1)});
    if (score->surf > 0 && bar % 2 == 0)
        sampler_play(sampler, (struct note){SURF, delay, -12, score->surf, .swell = 1.8f,
                                            .side = bar % 4 ? 0.6f : -0.6f});
}

void tune_play_step(struct sampler *sampler, enum tune tune, int step, float delay)
{
    const struct score *score = &scores[tune];
    int bar = step / steps_a_bar(tune);
    int beat = step % steps_a_bar(tune);
    const float *chord = chords[score->bars[bar % BARS].chord];
    if (beat == 0)
        play_bar(sampler, tune, bar, delay);
    if (isdigit(score->figure[beat]))
        sampler_play(sampler, (struct note){score->backing.instrument, delay,
                                            chord[score->figure[beat] - '0'],
                                            score->backing.loudness, .side = 0.35f});
    play_melody(sampler, score, bar / BARS, score->bars[bar % BARS].melody, beat, delay);
}
