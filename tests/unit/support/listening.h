/* Measures what a mixer plays. */
#pragma once

#include "audio/mixer.h"

enum { LOUDNESS_BLOCKS = 40 };

/* Starts as {0}. Energies are sums of squares, with full scale as 1. */
struct heard {
    int peak, blocks;
    int crossings; /* upward, on the left */
    double energy, left_energy;
    double high_energy;    /* what a speaker that plays nothing under 500 Hz leaves */
    double loudest_energy; /* of any 400 ms */

    int last; /* sample on the left */
    double recent[LOUDNESS_BLOCKS], filters[MIXER_CHANNELS][4];
};

/* These two stop early if it falls silent. */
void listen_on(struct heard *heard, struct mixer *mixer, int most_blocks);
struct heard listen_to(struct mixer *mixer, int most_blocks);

double decibels(double ratio);
/* The mean power of its loudest 400 ms, in decibels of full scale. */
double loudness(struct heard heard);
