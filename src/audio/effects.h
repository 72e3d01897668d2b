/* The notes of the effects. Whatever rings keeps to C, D, E, G and A, which suit every tune. */
#pragma once

#include "audio/cue.h"
#include "audio/synth.h"

void effect_play(struct synth *synth, struct cue cue);
