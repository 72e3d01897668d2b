/* The notes of the built-in music. */
#pragma once

#include "audio/cue.h"
#include "audio/synth.h"

enum { SAMPLES_A_STEP = SAMPLE_RATE * 5 / 12, STEPS_IN_LOOP = 128 };

/* Starts the notes of one step of the music, `delay` seconds from now. */
void score_music(struct synth *synth, int step, float delay);
