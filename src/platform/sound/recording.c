#include "platform/sound/recording.h"

#include "base/alloc.h"
#include "config/setting.h"

#include <stdlib.h>

_Static_assert((int)MUSIC_RATE == (int)SAMPLE_RATE && (int)MUSIC_CHANNELS == (int)MIXER_CHANNELS,
               "the mixer takes the decoder's samples as they are");

/* In frames. */
enum { RETRY_AFTER = 10 * MUSIC_RATE };

static bool start_decoder(struct recording *recording, struct buffer *error)
{
    struct decoder_child *decoder = &recording->decoder;
    FILE *file = media_file_open(recording->file, FILE_MUSIC, NULL, error);
    if (file && decoder_child_start(decoder, WORDS(AV_DECODER_NAME, "music"), file, error) &&
        decoder_child_read_header(decoder, &(struct decoded_header){0}, error) != DECODE_DONE)
        decoder_child_stop(decoder);
    recording->silent_frames = 0;
    return decoder->pid != 0;
}

/* The file may have gone bad, or the kernel may have ended the decoder for its memory. */
static void wait_and_retry(struct recording *recording, int frames)
{
    struct buffer ignored = {0};
    decoder_child_stop(&recording->decoder);
    if ((recording->silent_frames += frames) >= RETRY_AFTER)
        start_decoder(recording, &ignored);
    buffer_free(&ignored);
}

static void read_samples(struct music *music, float *samples, int count)
{
    struct recording *recording = (struct recording *)music;
    for (int frames; count > 0; count -= frames) {
        int16_t block[MIXER_BLOCK * MUSIC_CHANNELS] = {0};
        frames = min_int(count, MIXER_BLOCK);
        if (recording->decoder.pid == 0 ||
            !decoder_child_read(&recording->decoder, block,
                                sizeof(*block) * MUSIC_CHANNELS * (size_t)frames))
            wait_and_retry(recording, frames);
        for (int i = 0; i < frames * MUSIC_CHANNELS; i++)
            *samples++ = (float)block[i] / 32768;
    }
}

bool recording_open(struct recording *recording, const char *path, struct buffer *error)
{
    *recording = (struct recording){{read_samples}, .file = alloc_string(path)};
    bool opened = start_decoder(recording, error);
    if (!opened)
        recording_close(recording);
    return opened;
}

void recording_close(struct recording *recording)
{
    decoder_child_stop(&recording->decoder);
    free(recording->file);
    *recording = (struct recording){0};
}
