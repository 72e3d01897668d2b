#include "platform/sound/outputs.h"
#include "platform/sound/sink.h"

#include <alsa/asoundlib.h>

enum { LATENCY_MICROSECONDS = 70000, STUCK_AFTER = 1000, MOST_RECOVERIES = 5 };

static struct phrase describe(const char *device)
{
    struct sound_output output;
    sound_library_quiet();
    if (*device)
        return phrase_format("%s", device);
    return phrase_format("%s", sound_output_choose(&output) ? output.label : "");
}

/* Not blocking, so that neither a busy device nor a dead one can trap the thread. */
static int open_named(snd_pcm_t **pcm, const char *name)
{
    int result = snd_pcm_open(pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result < 0)
        return result;
    result = snd_pcm_set_params(*pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                MIXER_CHANNELS, SAMPLE_RATE, 1, LATENCY_MICROSECONDS);
    if (result < 0)
        snd_pcm_close(*pcm);
    return result;
}

static void unmute(snd_pcm_t *pcm)
{
    snd_pcm_info_t *info;
    if (snd_pcm_info_malloc(&info) < 0)
        return;
    if (snd_pcm_info(pcm, info) >= 0 && snd_pcm_info_get_card(info) >= 0)
        sound_card_unmute(snd_pcm_info_get_card(info));
    snd_pcm_info_free(info);
}

static void *open_stream(const char *device, struct buffer *why_not)
{
    struct sound_output output;
    if (!*device && !sound_output_choose(&output)) {
        refuse(why_not, "there is no sound card, or no permission for it (the group \"audio\")");
        return NULL;
    }
    snd_pcm_t *pcm;
    int result = open_named(&pcm, *device ? device : output.name);
    if (result < 0 && !*device)
        result = open_named(&pcm, output.plain_name);
    if (result < 0) {
        refuse(why_not, "cannot open %s (%s); --list-devices shows the outputs",
               *device ? device : output.name, snd_strerror(result));
        return NULL;
    }
    unmute(pcm);
    return pcm;
}

static bool write_block(void *pcm, const int16_t block[MIXER_BLOCK * MIXER_CHANNELS],
                        struct buffer *why_not)
{
    int recoveries = 0;
    for (snd_pcm_sframes_t done = 0; done < MIXER_BLOCK;) {
        snd_pcm_sframes_t result = snd_pcm_writei(pcm, block + done * MIXER_CHANNELS,
                                                  (snd_pcm_uframes_t)(MIXER_BLOCK - done));
        if (result > 0) {
            done += result;
            continue;
        }
        if (result == 0 || result == -EAGAIN) {
            result = snd_pcm_wait(pcm, STUCK_AFTER);
            result = result == 0 ? -ETIMEDOUT : result;
        }
        /* An underrun, or a suspend: both are mended by starting the stream again. */
        if ((result == -EPIPE || result == -ESTRPIPE) && recoveries++ < MOST_RECOVERIES)
            result = snd_pcm_prepare(pcm);
        if (result < 0)
            return refuse(why_not, "the device stopped (%s)", snd_strerror((int)result));
    }
    return true;
}

static void close_stream(void *pcm)
{
    snd_pcm_close(pcm);
}

const struct sound_sink alsa_sink = {describe, open_stream, write_block, close_stream};
