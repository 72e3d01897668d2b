/* The notes of the effects. Whatever rings keeps to C, D, E, G and A, which suit every tune. */
#pragma once

#include "audio/cue.h"
#include "audio/sampler.h"

void effect_play(struct sampler *sampler, struct cue cue);
