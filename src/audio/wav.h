/* Plays a WAV file in a loop, reading it as it goes, so that its size does not matter. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>

/* {0} is closed. */
struct wav {
    FILE *file;
    long start;
    uint32_t frames, position;
    int channels, sample_bytes;
    bool is_float;
    float step, between, earlier, later; /* for resampling */
};

/* Whole-number samples of 8 to 32 bits, or 32-bit floats; 1 to 8 channels; 4 to 192 kHz. */
bool wav_open(struct wav *wav, const char *path, struct buffer *error);
/* As wav_open. It takes over the file, also on failure. */
bool wav_begin(struct wav *wav, FILE *file, struct buffer *error);
void wav_close(struct wav *wav);
/* Adds to `samples`, in mono at SAMPLE_RATE. */
void wav_render(struct wav *wav, float *samples, int count, float gain);
