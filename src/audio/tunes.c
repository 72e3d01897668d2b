#include "audio/tunes.h"

#include "base/util.h"

#include <ctype.h>
#include <string.h>

enum { BARS_A_LINE = 4, BARS = 16, PAD_NOTES = 3 };

/* The melody goes round three times, differently, so that it wears slowly. */
enum verse { VERSE_LEAD, VERSE_ANSWER, VERSE_OUTLINE, VERSE_COUNT };

/* By letter. Those on D and G have no third. */
static const float chords[][5] = {
    ['C' - 'A'] = {0, 7, 12, 16, 19},  ['D' - 'A'] = {2, 9, 12, 14, 21},
    ['F' - 'A'] = {-7, 0, 9, 12, 19},  ['G' - 'A'] = {-5, 2, 9, 14, 19},
    ['A' - 'A'] = {-3, 4, 12, 16, 21},
};

/* A part with no length lets its notes ring. */
struct part {
    enum instrument instrument;
    float loudness, length;
};

struct score {
    int step_ms;
    struct part lead, answer, backing;
    float echo, pad; /* how loud each is */
    /* A character a step, for one bar. A digit is a note of the chord, and a dot a rest. */
    const char *figure;
    const char *chords; /* a letter a bar, with a space after each line */
    /* With a space after each bar. A digit is a pentatonic note from the C above middle C, and a
     * dash holds it. */
    const char *lines[BARS / BARS_A_LINE];
    /* The rest is optional. */
    struct part drum;
    const char *beat;   /* for one bar; the drum plays at each x */
    struct note nature; /* in every other bar */
};

/* clang-format off */
static const struct score scores[TUNE_COUNT] = {
    /* A lullaby in 3/4. */
    [TUNE_DUSK] = {450, {MUSIC_BOX, 0.15f}, {HARP, 0.18f}, {CELESTA, 0.07f}, 0.035f, 0.035f,
        "1.3.2.", "AFCG AFDG FCDA FDGA",
        {"4.7..6 5...4. 3.5.8. 6.....", "4.7..8 9...7. 6..54. 6.....",
         "9..85. 8..73. 6.4.56 7.....", "5.9..8 6...5. 6.3..5 4....."}},
    /* A song for the harp, in 4/4. */
    [TUNE_BLOSSOM] = {350, {HARP, 0.19f}, {FLUTE, 0.115f, 0.42f}, {CELESTA, 0.06f}, 0.04f, 0.028f,
        "2..3..4.", "AADA FFGA DDAA FGGA",
        {"4.4.6... 4.4.6.7. 6.7.9.76 7-..4...", "5.4.5.7. 9.8.7.5. 6.3.6.8. 7--.....",
         "9.86.4.6 9.86-... 7.54.2.4 5.4.7-..", "5.79.8.5 6.8.6.3. 6.7.6.5. 4--....."},
        .nature = {BIRD, .loudness = 0.03f}},
    /* A waltz. */
    [TUNE_AUTUMN] = {300, {CLARINET, 0.11f, 0.34f}, {VIBRAPHONE, 0.12f}, {PIZZICATO, 0.09f}, 0, 0.025f,
        "1.3.3.", "CAFG CADG FCFA DGCC",
        {"2-3-5- 7--65- 4-5-4- 3---..", "2-3-5- 7--87- 6-4-5- 6---..",
         "5--45- 7-5-3- 4--34- 5-4-2-", "4-5-6- 8-6--3 7-6-3- 5---.."}},
    /* Sleigh bells in 5/4. */
    [TUNE_FROST] = {285, {CELESTA, 0.15f}, {GLASS, 0.14f}, {MUSIC_BOX, 0.05f}, 0.04f, 0.035f,
        "2..3..4.3.", "AFAG AFCG FFCC DGAA",
        {"9..7..4.7. 9..8..5... 7..5..4.5. 6.........",
         "9..7..4.7. 9..8..9.5. 8..7..5.7. 8.....6...",
         "5.45..9... 5.45..8... 7.57..8.7. 5.....3...",
         "4..6..9.6. 8..6..3.6. 7..6..5.7. 4........."},
        .drum = {SHAKER, 0.025f}, .beat = "x.x.x.xxx."},
    /* A stamping dance in 7/8. */
    [TUNE_VOLCANO] = {235, {MARIMBA, 0.172f}, {TRUMPET, 0.1f, 0.22f}, {PIZZICATO, 0.08f}, 0, 0.023f,
        "2.1.2.3", "AAGA AAFG DDAA FGGA",
        {"4.4.7.. 4.4.765 6.3.6.. 4-.....", "4.4.7.. 7.8.987 5.4.5.7 6-.....",
         "6.6.9.. 6.6.456 7.7.4.. 5.4.2..", "4.5.9.. 8.6.8.. 6.7.653 4-....."},
        .drum = {WOOD, 0.045f}, .beat = "x.x.x.."},
    /* A boat song in 9/8. */
    [TUNE_SEA] = {370, {VIBRAPHONE, 0.12f}, {CELESTA, 0.15f}, {HARP, 0.06f}, 0.025f, 0.03f,
        "0124.32..", "FCFG FCAG DFCG FDGC",
        {"..58..7.. 7.....3.. ..59..8.7 6........", "..58..9.. 8..7..5.. 7.64..5.7 6........",
         "9....86.. 7....54.. 3.57..8.. 8..6.....", "..58..7.. 6..4..5.6 8.....6.. 5........"},
        .nature = {SURF, .pitch = -12, .loudness = 0.03f, .swell = 1.8f}},
    /* A calypso. */
    [TUNE_REEF] = {255, {MARIMBA, 0.19f}, {VIBRAPHONE, 0.11f}, {PIZZICATO, 0.09f}, 0, 0.02f,
        "1..2..3.", "CFGC CFGC FCGC FCGC",
        {"7..8..7. 5..4..5. 6..6.3.6 5.......", "7..8..7. 9..8..5. 6.86..3. 5.......",
         ".9.9.85. .8.8.75. .6.6.876 7..5....", ".9.9.89. .8.7.53. 6..8..6. 5..5...."},
        .drum = {SHAKER, 0.035f}, .beat = "..x...xx"},
    /* A sea shanty in 6/8. */
    [TUNE_ISLAND] = {245, {FLUTE, 0.11f, 0.24f}, {CLARINET, 0.11f, 0.24f}, {HARP, 0.07f}, 0, 0.025f,
        "1.32.3", "AAGG AAGA CCGG AFGA",
        {"7-77-7 7-4-.. 6-66-6 6-3-..", "4-57-8 9-87-5 6-53-5 4--...",
         "5-78-8 8-75-. 3-56-6 6-53-.", "4-57-9 9-85-7 6-36-5 4--..."},
        .nature = {SURF, .pitch = -12, .loudness = 0.03f, .swell = 1.8f}},
    /* Slow chimes in 2/4. */
    [TUNE_ICE] = {580, {GLASS, 0.165f}, {MUSIC_BOX, 0.15f}, {VIBRAPHONE, 0.065f}, 0.055f, 0.038f,
        "2.43", "FCDA FCGG AFCG DFGC",
        {"8.9. 7.3. 6.9. 7...", "8.95 7.8. 6.3. 6...",
         "4.79 8.5. 3.58 6...", "9.64 5.9. 8.63 5..."},
        .nature = {CHIMES, .loudness = 0.02f}},
    /* Drops and echoes in 7/8. */
    [TUNE_DEEP] = {480, {VIBRAPHONE, 0.138f}, {GLASS, 0.17f}, {HARP, 0.06f}, 0.06f, 0.038f,
        "0.2.4.3", "AAFF DDAA FCDA FGAA",
        {"4...7.. 9...7.5 4...5.. 9......", "6...4.6 9...8.. 7..5..4 7......",
         "5...9.. 8...7.3 4.6.9.. 7......", "9...5.4 3...6.. 5...7.. 4......"},
        .drum = {DROP, 0.03f}, .beat = ".....x."},
    /* A stroll in 4/4. */
    [TUNE_MEADOW] = {320, {FLUTE, 0.11f, 0.38f}, {MARIMBA, 0.2f}, {PIZZICATO, 0.1f}, 0, 0.025f,
        "1.32.24.", "CAFG CADG FCDG CFGC",
        {"5-.78-7. 9-7-4--. 5-.45.7. 6---....", "5-.78-9. 7-.67-4. 6.5.4-6. 3---....",
         "..4.5-9- 8--.7.5. ..4.6-9- 8---....", "7.8.5-.3 4.5.7--. 6-.36-7. 5---...."}},
    /* A caravan in 10/8. */
    [TUNE_DESERT] = {270, {CLARINET, 0.11f, 0.3f}, {HARP, 0.17f}, {PIZZICATO, 0.08f}, 0, 0.03f,
        "1..1..3.2.", "DDDD AADD GGDD AADD",
        {"6--7654-5- 6--6--.... 6--7876-7- 6-----....",
         "7--9877-5- 4--5457--. 6-54-56-4- 6-----....",
         "8--8--6-8- 9-86-83--. 4-56-76-4- 6--4--....",
         "7--5--4-5- 7-87-54--. 6--7654-3- 6-----...."},
        .drum = {WOOD, 0.035f}, .beat = "x..x..x.x."},
    /* Drums and birds in 12/8. */
    [TUNE_JUNGLE] = {205, {PIZZICATO, 0.2f}, {FLUTE, 0.11f, 0.2f}, {MARIMBA, 0.07f}, 0, 0.015f,
        "2..3.2..4.3.", "CCFC CCGC AAFC AFGC",
        {"5.5..3.5.7.. 8.7..5...... 4.4..5.4.5.. 3-....2.3...",
         "5.5..3.5.7.. 8.9..8.7.... 6.6..8.6.3.. 5-..........",
         "7.7.7..4.... 7.7.7..9.... 8.9..5.4.5.. 3-....5.....",
         "7.7.7..4.... 5.5.5..9.... 8.6..3.6.7.. 5-.........."},
        .drum = {WOOD, 0.03f}, .beat = "x.x.xx.x.x.x",
        .nature = {BIRD, .loudness = 0.04f}},
    /* A polka. */
    [TUNE_CANDY] = {215, {MUSIC_BOX, 0.125f}, {CELESTA, 0.13f}, {MARIMBA, 0.063f}, 0, 0.018f,
        "2.3.1.3.", "CCGG GGCC FFCC DGCC",
        {"3.5.7.57 8.8.7... 6.3.6.36 8.8.6...", "3.6.8.68 9.8.6... 7.6.5.3. 5.7.5...",
         "989.5.4. 989.5... 878.5.3. 878.5...", "4.6.9.6. 8.6.3.6. 7.8.7.6. 5...5..."},
        .drum = {CORK, 0.03f}, .beat = "......x."},
    /* Floating in 6/4. */
    [TUNE_MOON] = {310, {GLASS, 0.175f}, {VIBRAPHONE, 0.135f}, {CELESTA, 0.06f}, 0.055f, 0.038f,
        "1.2.3.4.3.2.", "CDCD FFCC ADAD FGCC",
        {"3.....8..... 9.....6..... 3.....8...7. 6...........",
         "4.....9...8. 5.....4...5. 7.....8..... 3...........",
         "7...9...7... 6.....4..... 7...9...5... 6...........",
         "5...8...9... 8.....6...3. 7.....8..... 5..........."}},
    /* A march. */
    [TUNE_FINALE] = {225, {TRUMPET, 0.104f, 0.22f}, {CELESTA, 0.13f}, {PIZZICATO, 0.082f}, 0, 0.028f,
        "1.3.2.3.", "CCFC CADG CCFA FGCC",
        {"3.335-3. 5.557--. 4.5.4.5. 3---....", "3.335-3. 5.557-5. 6.5.4.5. 6---..3.",
         "7--65-3. 5.6.7--. 5-.45-4. 7---..5.", "4-5-4-5. 6-3-6-7. 5-.35-7. 5----..."},
        .drum = {SHAKER, 0.035f}, .beat = "x.xxx.x."},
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

static const float *chord_of(const struct score *score, int bar)
{
    return chords[score->chords[bar % BARS + bar % BARS / BARS_A_LINE] - 'A'];
}

/* What lasts for a bar or two: the strings' chord, and a wave or a bird from each side in turn. */
static void play_bar(struct sampler *sampler, enum tune tune, int bar, float delay)
{
    const struct score *score = &scores[tune];
    const float *chord = chord_of(score, bar);
    float length = seconds(score, steps_a_bar(tune));
    for (int i = 0; i < PAD_NOTES; i++)
        sampler_play(sampler, (struct note){STRINGS, delay, chord[i], score->pad, 1.25f * length,
                                            .swell = 0.4f, .side = 0.5f * (float)(i - 1)});
    struct note nature = score->nature;
    nature.delay = delay;
    nature.side = bar % 4 ? 0.6f : -0.6f;
    if (nature.loudness > 0 && bar % 2 == 0)
        sampler_play(sampler, nature);
}

void tune_play_step(struct sampler *sampler, enum tune tune, int step, float delay)
{
    const struct score *score = &scores[tune];
    int bar = step / steps_a_bar(tune);
    int beat = step % steps_a_bar(tune);
    const float *chord = chord_of(score, bar);
    int start = bar % BARS_A_LINE * (steps_a_bar(tune) + 1);
    if (beat == 0)
        play_bar(sampler, tune, bar, delay);
    if (isdigit(score->figure[beat]))
        sampler_play(sampler, (struct note){score->backing.instrument, delay,
                                            chord[score->figure[beat] - '0'],
                                            score->backing.loudness, .side = 0.35f});
    if (score->beat && score->beat[beat] == 'x')
        sampler_play(sampler, (struct note){score->drum.instrument, delay,
                                            .loudness = score->drum.loudness, .side = -0.5f});
    play_melody(sampler, score, bar / BARS, score->lines[bar % BARS / BARS_A_LINE] + start, beat,
                delay);
}
