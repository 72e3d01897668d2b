#include "audio/effects.h"

#include "base/geometry.h"

enum { MOST_NOTES = 12 };

/* A sound at the very edge would be missing from one speaker, and many kiosks have only one. */
#define WIDTH 0.65f
/* It is heard as about half as loud. */
#define SOFT 0.35f

struct effect {
    struct note notes[MOST_NOTES];
    /* It climbs the scale with the cue's step, up to this one. */
    int highest_step;
    /* Optional: adds the notes that depend on the cue. */
    void (*add_notes)(struct sampler *sampler, struct cue cue);
};

static void play(struct sampler *sampler, struct cue cue, struct note note)
{
    note.delay += (float)cue.delay / 1000;
    note.side += cue.side * WIDTH;
    note.loudness *= cue.is_soft ? SOFT : 1;
    sampler_play(sampler, note);
}

/* Higher as the air in the bottle gets shorter. */
static void add_water(struct sampler *sampler, struct cue cue)
{
    const float octave = 12;
    const float spacing = 0.07f;
    float length = max_float((float)cue.duration / 1000, 0.26f);
    play(sampler, cue,
         (struct note){WATER, 0, octave * cue.from, 0.85f, length * 1.3f,
                       octave * (cue.to - cue.from), .swell = 0.02f});
    int drops = min_int((int)(length / spacing), 10);
    for (int i = 0; i < drops; i++) {
        float fullness = lerp(cue.from, cue.to, (float)i / (float)(drops - 1));
        /* Evenly spaced, they would sound like a machine. */
        float late = random_between(&sampler->random, 0, spacing / 2);
        play(sampler, cue,
             (struct note){DROP, (float)i * spacing + late, octave * fullness - 3,
                           .loudness = 0.35f});
    }
}

/* Two for a tile of 64, and one more for each doubling up to 4096. */
static void add_sparks(struct sampler *sampler, struct cue cue)
{
    static const float pitches[] = {19, 24, 21, 28, 26, 31, 28, 36};
    int sparks = clamp_int(cue.step - 4, 2, COUNT(pitches));
    for (int i = 0; i < sparks; i++)
        play(sampler, cue,
             (struct note){CELESTA, 0.055f * (float)(i + 1), pitches[i], 0.22f, 0.6f,
                           .side = i % 2 ? 0.3f : -0.3f});
}

/* A note for each dot, up the scale. */
static void add_counting(struct sampler *sampler, struct cue cue)
{
    for (int i = 1; i < min_int(cue.step, 12); i++)
        play(sampler, cue,
             (struct note){MARIMBA, 0.09f * (float)i, pentatonic(7 + i), 0.4f, .length = 0.2f});
}

/* The chick's, the fox's or the owl's. */
static void add_call(struct sampler *sampler, struct cue cue)
{
    static const struct note calls[][2] = {
        {{BIRD, 0.1f, -3, .loudness = 0.4f}, {BIRD, 0.32f, -1, .loudness = 0.4f}},
        {{CLARINET, 0.1f, 16, 0.45f, 0.12f, .glide = 5},
         {CLARINET, 0.26f, 19, 0.45f, 0.16f, .glide = 5}},
        {{FLUTE, 0.1f, 16, 0.45f, .length = 0.18f}, {FLUTE, 0.34f, 14, 0.45f, 0.45f, .glide = -2}}};
    for (int i = 0; i < COUNT(calls[0]); i++)
        play(sampler, cue, calls[clamp_int(cue.step, 0, COUNT(calls) - 1)][i]);
}

/* clang-format off */
static const struct effect effects[SOUND_COUNT] = {
    [SOUND_TAP] = {{{WOOD, 0, 5, 0.6f}, {MARIMBA, 0, 19, 0.4f, 0.25f}}},
    [SOUND_LIFT] = {{{GLASS, 0, 24, 0.55f}, {DROP, 0.02f, -2, 0.4f}, {MARIMBA, 0, 19, 0.4f}}},
    [SOUND_REFUSE] = {{{PIZZICATO, 0, 19, 0.5f, 0.16f}, {MARIMBA, 0, 19, 0.25f, 0.12f},
                       {PIZZICATO, 0.13f, 16, 0.5f}, {MARIMBA, 0.13f, 16, 0.25f}}},
    [SOUND_POUR] = {.add_notes = add_water},
    [SOUND_CORK] = {{{CORK, 0, 3, 0.9f, 0.06f, 5}, {WOOD, 0, 0, 0.4f, 0.1f},
                     {CELESTA, 0.1f, 19, 0.3f, 0.5f}, {CELESTA, 0.17f, 24, 0.3f, 0.5f},
                     {CELESTA, 0.24f, 28, 0.3f, 0.9f}}, .highest_step = 5},
    [SOUND_CURTAIN] = {{{CORK, 0.1f, 8, 0.5f}, {SWISH, 0.15f, -7, 0.5f, 0.45f, 7},
                        {HARP, 0.15f, 16, 0.3f, 0.4f}, {HARP, 0.22f, 19, 0.3f, 0.4f},
                        {HARP, 0.29f, 21, 0.3f, 0.4f}, {HARP, 0.36f, 24, 0.3f, 0.4f},
                        {HARP, 0.43f, 28, 0.3f, 0.4f}, {CELESTA, 0.55f, 31, 0.3f},
                        {CELESTA, 0.55f, 24, 0.25f}}},
    [SOUND_BLOOM] = {{{FLUTE, 0.15f, 19, 0.36f, 0.12f}, {FLUTE, 0.25f, 24, 0.36f, 0.12f},
                      {FLUTE, 0.35f, 28, 0.36f, 0.4f}, {BIRD, 0.5f, 0, 0.25f}}},
    [SOUND_HICCUP] = {{{CLARINET, 0.05f, 19, 0.55f, 0.11f, 9}, {DROP, 0.2f, 4, 0.6f},
                       {DROP, 0.33f, 8, 0.55f}, {MARIMBA, 0.05f, 24, 0.4f}}},
    [SOUND_THAW] = {{{WOOD, 0, 14, 0.4f, 0.05f}, {WOOD, 0.09f, 17, 0.4f, 0.05f},
                     {WOOD, 0.16f, 12, 0.4f, 0.05f}, {SHAKER, 0.25f, 2, 0.45f},
                     {GLASS, 0.25f, 28, 0.4f}, {GLASS, 0.29f, 36, 0.35f, .side = 0.3f},
                     {GLASS, 0.35f, 33, 0.35f, .side = -0.3f}, {GLASS, 0.44f, 31, 0.3f},
                     {CHIMES, 0.25f, 2, 0.3f, 0.8f}}},
    [SOUND_FLIP] = {{{SWISH, 0, 0, 0.8f}, {PAPER, 0, 0, 0.5f, 0.2f, 5}, {WOOD, 0.11f, 9, 0.35f}}},
    [SOUND_PAIR] = {{{MARIMBA, 0, 12, 0.4f}, {MARIMBA, 0.08f, 16, 0.4f}, {MARIMBA, 0.16f, 19, 0.4f},
                     {CELESTA, 0.16f, 24, 0.28f, 0.9f}}, .highest_step = 5},
    [SOUND_PEEK] = {{{PAPER, 0, 2, 0.3f, 0.35f, 7, 0.05f}, {VIBRAPHONE, 0, 19, 0.3f, 0.5f},
                     {VIBRAPHONE, 0.1f, 24, 0.3f, 0.5f}, {VIBRAPHONE, 0.2f, 26, 0.3f, 0.5f},
                     {VIBRAPHONE, 0.3f, 31, 0.32f, 1.1f}}},
    [SOUND_UNVEIL] = {{{HARP, 0, 19, 0.36f, 0.4f}, {HARP, 0.05f, 24, 0.36f, 0.4f},
                       {HARP, 0.1f, 28, 0.36f, 0.4f}, {HARP, 0.15f, 31, 0.36f, 0.6f},
                       {CHIMES, 0.15f, 0, 0.25f, 0.7f}}},
    [SOUND_FIREFLIES] = {{{MUSIC_BOX, 0, 24, 0.33f, 0.4f, .side = -0.3f},
                          {MUSIC_BOX, 0.09f, 31, 0.33f, 0.4f, .side = 0.3f},
                          {MUSIC_BOX, 0.18f, 28, 0.33f, 0.4f, .side = -0.3f},
                          {MUSIC_BOX, 0.27f, 33, 0.33f, 0.4f, .side = 0.3f},
                          {GLASS, 0.4f, 36, 0.25f}}},
    [SOUND_SWAP] = {{{SWISH, 0, -3, 0.5f}, {FLUTE, 0, 16, 0.42f, 0.28f, 8, .side = -0.3f},
                     {FLUTE, 0.3f, 24, 0.42f, 0.28f, -8, .side = 0.3f}, {WOOD, 0.62f, 3, 0.5f}}},
    [SOUND_DOTS] = {{{MARIMBA, 0, 16, 0.6f, 0.3f}, {WOOD, 0, 9, 0.4f}}, .add_notes = add_counting},
    [SOUND_ONE_MORE] = {{{MARIMBA, 0, 16, 0.4f}, {MARIMBA, 0.1f, 21, 0.4f},
                         {VIBRAPHONE, 0.1f, 26, 0.3f, 0.6f}}},
    [SOUND_SLIDE] = {{{PAPER, 0, 0, 0.7f, 0.18f, -5, 0.02f}, {WOOD, 0.09f, -1, 0.5f}}},
    [SOUND_MERGE] = {{{MARIMBA, 0, 9, 0.62f}, {CORK, 0, 5, 0.4f}}, .highest_step = 13},
    [SOUND_HINT] = {{{VIBRAPHONE, 0, 21, 0.42f, 0.5f}, {VIBRAPHONE, 0.1f, 28, 0.42f, 0.8f}}},
    [SOUND_FANFARE] = {{{TRUMPET, 0, 7, 1.2f, 0.14f}, {TRUMPET, 0.12f, 12, 1.2f, 0.14f},
                        {TRUMPET, 0.24f, 16, 1.2f, 0.14f}, {TRUMPET, 0.36f, 19, 1.3f, 0.26f},
                        {TRUMPET, 0.6f, 16, 1.2f, 0.14f}, {TRUMPET, 0.72f, 19, 0.9f},
                        {TRUMPET, 0.72f, 16, 0.7f, .side = 0.4f},
                        {TRUMPET, 0.72f, 12, 0.7f, .side = -0.4f},
                        {CELESTA, 0.72f, 24, 0.4f}, {CHIMES, 0.72f, -2, 0.3f},
                        {APPLAUSE, 0.6f, 0, 0.35f, .swell = 0.3f, .side = -0.7f},
                        {APPLAUSE, 0.7f, 2, 0.35f, .swell = 0.3f, .side = 0.7f}}},
    [SOUND_SIGH] = {{{CLARINET, 0, 16, 0.36f, 0.24f}, {CLARINET, 0.22f, 14, 0.36f, 0.24f},
                     {CLARINET, 0.44f, 12, 0.36f, 0.5f}, {HARP, 0.44f, 16, 0.2f}}},
    [SOUND_DEAL] = {{{PAPER, 0, -2, 0.25f, 0.4f, 7, 0.1f},
                     {HARP, 0, 12, 0.25f, 0.4f, .side = -0.4f},
                     {HARP, 0.06f, 14, 0.25f, 0.4f, .side = -0.25f},
                     {HARP, 0.12f, 16, 0.25f, 0.4f, .side = -0.1f},
                     {HARP, 0.18f, 19, 0.25f, 0.4f, .side = 0.1f},
                     {HARP, 0.24f, 21, 0.25f, 0.4f, .side = 0.25f},
                     {HARP, 0.3f, 24, 0.26f, .side = 0.4f}}},
    [SOUND_LAND] = {{{WOOD, 0, -1, 0.7f}, {GLASS, 0, 19, 0.45f}}},
    [SOUND_BUBBLE] = {{{DROP, 0, -3, 0.7f}, {DROP, 0.08f, 2, 0.7f}, {DROP, 0.15f, 7, 0.65f},
                       {WATER, 0, 7, 0.65f, 0.35f, 5}}},
    [SOUND_BURST] = {{{SWISH, 0, 3, 0.5f}, {CORK, 0, 0, 0.6f}}, .add_notes = add_sparks},
    [SOUND_RAINBOW] = {{{HARP, 0, 19, 0.25f, 0.4f}, {HARP, 0.045f, 21, 0.25f, 0.4f},
                        {HARP, 0.09f, 24, 0.25f, 0.4f}, {CELESTA, 0.135f, 26, 0.24f, 0.4f},
                        {CELESTA, 0.18f, 28, 0.24f, 0.4f}, {CELESTA, 0.225f, 31, 0.26f},
                        {CHIMES, 0.1f, 0, 0.22f, 0.8f}}},
    [SOUND_BUILD] = {{{WOOD, 0, 0, 0.45f}, {WOOD, 0.13f, 4, 0.45f}, {WOOD, 0.26f, 7, 0.45f},
                      {MARIMBA, 0.13f, 19, 0.3f}, {MARIMBA, 0.26f, 24, 0.3f},
                      {MARIMBA, 0.39f, 28, 0.35f}}},
    [SOUND_STEP] = {{{PIZZICATO, 0, 16, 0.5f}, {MUSIC_BOX, 0, 24, 0.4f, 0.5f}}, .highest_step = 6},
    [SOUND_CRACK] = {{{WOOD, 0, 12, 0.5f, 0.08f}, {SHAKER, 0.01f, 0, 0.5f},
                      {GLASS, 0.02f, 31, 0.35f, 0.4f}, {GLASS, 0.08f, 36, 0.3f, 0.4f, .side = 0.3f},
                      {GLASS, 0.13f, 28, 0.3f, 0.4f, .side = -0.3f}, {GLASS, 0.21f, 33, 0.25f}}},
    [SOUND_SMASH] = {{{WOOD, 0, -2, 0.8f}, {CORK, 0, 0, 0.6f}, {SHAKER, 0.02f, -12, 0.7f},
                      {PAPER, 0.03f, -5, 0.6f, 0.3f}, {WOOD, 0.12f, 5, 0.4f, .side = 0.3f},
                      {WOOD, 0.2f, 9, 0.3f, .side = -0.3f}, {WOOD, 0.26f, 3, 0.25f}}},
    [SOUND_STAR] = {{{MARIMBA, 0, 19, 0.35f}, {CELESTA, 0, 24, 0.4f, 0.9f},
                     {GLASS, 0.04f, 31, 0.25f}}, .highest_step = 2},
    [SOUND_GIFT] = {{{PAPER, 0, 3, 0.4f, 0.12f}, {CORK, 0, 3, 0.9f}, {CHIMES, 0.05f, -3, 0.3f},
                     {CELESTA, 0.08f, 19, 0.33f, 0.5f}, {CELESTA, 0.15f, 24, 0.33f, 0.5f},
                     {CELESTA, 0.22f, 28, 0.33f, 0.5f}, {CELESTA, 0.29f, 31, 0.36f}}},
    [SOUND_TURN] = {{{MARIMBA, 0, 19, 0.45f}, {MARIMBA, 0.13f, 24, 0.5f}}},
    [SOUND_GIGGLE] = {{{LAUGH, 0, 8, 0.9f}}},
    [SOUND_POP] = {{{CORK, 0, 9, 0.7f}, {DROP, 0.05f, 5, 0.6f}, {CORK, 0.11f, 13, 0.6f},
                    {WATER, 0, 12, 0.5f, 0.3f}}},
    [SOUND_SPARKLE] = {{{CHIMES, 0, -3, 0.3f, 0.7f}, {MUSIC_BOX, 0, 28, 0.33f, 0.5f},
                        {MUSIC_BOX, 0.06f, 33, 0.33f, 0.5f}, {MUSIC_BOX, 0.12f, 31, 0.33f}}},
    [SOUND_WAVE] = {{{FLUTE, 0, 19, 0.5f, 0.14f}, {FLUTE, 0.13f, 24, 0.5f, 0.26f}}},
    [SOUND_CHOSEN] = {{{MARIMBA, 0, 19, 0.4f}}, .add_notes = add_call},
    [SOUND_RATTLE] = {{{SHAKER, 0, -5, 0.6f}, {WOOD, 0.02f, 7, 0.35f}, {SHAKER, 0.11f, -7, 0.6f},
                       {WOOD, 0.13f, 4, 0.35f}, {SHAKER, 0.22f, -5, 0.6f},
                       {WOOD, 0.24f, 7, 0.35f}}},
};
/* clang-format on */

/* Along the scale, since raising a chord by semitones would take it out of the key. */
static float raised(float pitch, int steps)
{
    int degree = 0;
    while (pentatonic(degree) < pitch)
        degree++;
    return pentatonic(degree + steps);
}

void effect_play(struct sampler *sampler, struct cue cue)
{
    const struct effect *effect = &effects[cue.sound];
    for (int i = 0; i < MOST_NOTES && effect->notes[i].loudness > 0; i++) {
        struct note note = effect->notes[i];
        if (instrument_sample(note.instrument).pitch != UNTUNED)
            note.pitch = raised(note.pitch, clamp_int(cue.step, 0, effect->highest_step));
        /* A higher note is played faster, and would seem softer. */
        note.loudness *= exp2f((note.pitch - effect->notes[i].pitch) / 40);
        play(sampler, cue, note);
    }
    if (effect->add_notes)
        effect->add_notes(sampler, cue);
}
