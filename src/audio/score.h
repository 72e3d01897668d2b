/* The notes of the effects and of the built-in music. All keep to C major, so they never clash. */
#pragma once

#include "audio/cue.h"
#include "audio/synth.h"

enum { SAMPLES_A_STEP = SAMPLE_RATE * 5 / 12, STEPS_IN_LOOP = 128 };

void score_effect(struct synth *synth, struct cue cue);
/* Starts the notes of one step of the music, `delay` seconds from now. */
void score_music(struct synth *synth, int step, float delay);
