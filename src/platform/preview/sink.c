#include "platform/preview/sink.h"

#include <SDL.h>

enum {
    BLOCK_BYTES = MIXER_BLOCK * MIXER_CHANNELS * 2,
    BLOCKS_AHEAD = 5,
    STUCK_AFTER = 1000,
    POLL_EVERY = 4
};

static SDL_AudioDeviceID output;

static struct phrase describe(const char *device)
{
    (void)device;
    return phrase_format("%s", SDL_WasInit(SDL_INIT_AUDIO) ? "SDL" : "");
}

static void *open_stream(const char *device, struct buffer *why_not)
{
    (void)device;
    SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = MIXER_CHANNELS, .samples = 512};
    output = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!output) {
        refuse(why_not, "%s", SDL_GetError());
        return NULL;
    }
    SDL_PauseAudioDevice(output, 0);
    return &output;
}

static bool write_block(void *stream, const int16_t block[MIXER_BLOCK * MIXER_CHANNELS],
                        struct buffer *why_not)
{
    (void)stream;
    for (int waited = 0; SDL_GetQueuedAudioSize(output) > BLOCKS_AHEAD * BLOCK_BYTES;
         waited += POLL_EVERY) {
        if (waited > STUCK_AFTER)
            return refuse(why_not, "the device stopped");
        SDL_Delay(POLL_EVERY);
    }
    return SDL_QueueAudio(output, block, BLOCK_BYTES) == 0 || refuse(why_not, "%s", SDL_GetError());
}

static void close_stream(void *stream)
{
    (void)stream;
    SDL_CloseAudioDevice(output);
}

const struct sound_sink sdl_sink = {describe, open_stream, write_block, close_stream};
