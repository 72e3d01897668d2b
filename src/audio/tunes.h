/* The built-in music. It keeps to the effects' five notes, with an F only in the bass. */
#pragma once

#include "audio/cue.h"
#include "audio/sampler.h"

/* A step is an eighth note. After this many the tune starts again. */
int tune_steps(enum tune tune);
int tune_samples_a_step(enum tune tune);
/* The first step of the four bars that `step` is in. */
int tune_line_start(enum tune tune, int step);
/* Starts the notes of one step, `delay` seconds from now. */
void tune_play_step(struct sampler *sampler, enum tune tune, int step, float delay);
