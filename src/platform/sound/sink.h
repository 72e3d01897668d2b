/* Somewhere to play the mixer's samples. Its functions run on the speaker's thread. */
#pragma once

#include "audio/mixer.h"
#include "base/buffer.h"
#include "base/phrase.h"

struct sound_sink {
    /* Names what `device` stands for ("" is auto); an empty phrase if there is nothing. */
    struct phrase (*describe)(const char *device);
    /* NULL, with the reason, on failure. */
    void *(*open)(const char *device, struct buffer *why_not);
    /* Waits for room, but not for long. Fails if the device is gone or stuck. */
    bool (*write)(void *stream, const int16_t block[MIXER_BLOCK * MIXER_CHANNELS],
                  struct buffer *why_not);
    void (*close)(void *stream);
};

extern const struct sound_sink alsa_sink;
