/* Plays a sound file in a loop, as a decoder gives its samples, so that its size does not matter.
 */
#pragma once

#include "audio/mixer.h"
#include "platform/decoder_child.h"

/* {0} is closed. */
struct recording {
    struct music music; /* its `read` waits for the decoder */
    char *file;
    struct decoder_child decoder;
    int silent_frames; /* since the decoder stopped */
};

/* The decoder ends with the thread that calls this, or that reads. */
bool recording_open(struct recording *recording, const char *path, struct buffer *error);
void recording_close(struct recording *recording);
