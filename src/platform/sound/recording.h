/* Plays a sound file in a loop, reading it as it goes, so that its size does not matter. */
#pragma once

#include "audio/mixer.h"
#include "base/buffer.h"

#include <sndfile.h>
#include <stdio.h>

enum { RECORDING_BLOCK = 1024, MOST_CHANNELS = 8 };

/* {0} is closed. */
struct recording {
    struct music music;
    FILE *file;
    SNDFILE *sound;
    int channels;
    bool padded_at_top;           /* each sample is the low 24 bits of 32 */
    float block[RECORDING_BLOCK]; /* as read: a sample for each channel of each frame */
    int block_frames, next_frame;
    float step, between, before, after; /* for resampling */
};

/* Whatever libsndfile reads, with 1 to 8 channels at 4 to 192 kHz. */
bool recording_open(struct recording *recording, const char *path, struct buffer *error);
void recording_close(struct recording *recording);
