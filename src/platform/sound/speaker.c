#include "platform/sound/speaker.h"

#include "base/alloc.h"
#include "base/english.h"
#include "base/log.h"
#include "base/message.h"
#include "base/thread.h"
#include "options/access_settings.h"
#include "options/device_settings.h"
#include "platform/clock.h"
#include "platform/sound/recording.h"
#include "platform/sound/talkers.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* In blocks. Opening a device can swallow the start of a sound, and a TV swallows a second or
 * more. So it stays open for as long as the volume is up, and for this long afterwards. */
enum { LINGER = 3 * SAMPLE_RATE / MIXER_BLOCK };

#define RETRY_AFTER MILLISECONDS(3000)

/* From the main thread to the speaker's. */
struct inbox {
    struct audio_request request; /* its texts are copies, which only the lock's holder reads */
    bool fresh, reconfigure, stop;
    bool offers_speech;
    char *device, *music_path; /* with `reconfigure`; the receiver frees them */
};

struct speaker {
    const struct sound_sink *sink;
    pthread_t thread;
    bool running;
    pthread_mutex_t lock; /* guards the next three; never held across a call to the sink */
    pthread_cond_t wake;
    struct inbox inbox;
    struct phrase description;

    /* The thread's own. */
    struct mixer mixer;
    struct recording recording;
    struct talkers talkers;
    struct utterance speech[MOST_TALKERS];
    char *device;
    void *stream;
    int silent_blocks;
    usec retry_at;
    struct log_once warning;
};

static bool wants_stream(const struct speaker *speaker)
{
    return speaker->mixer.wanted_gain > 0 || !mixer_is_silent(&speaker->mixer);
}

static void close_stream(struct speaker *speaker)
{
    if (speaker->stream)
        speaker->sink->close(speaker->stream);
    speaker->stream = NULL;
}

static void reconfigure(struct speaker *speaker, const struct inbox *inbox)
{
    struct phrase description = speaker->sink->describe(inbox->device);
    if (strcmp(description.text, speaker->description.text) != 0)
        close_stream(speaker);
    pthread_mutex_lock(&speaker->lock);
    speaker->description = description;
    pthread_mutex_unlock(&speaker->lock);

    struct buffer error = {0};
    recording_close(&speaker->recording);
    if (inbox->music_path && !recording_open(&speaker->recording, inbox->music_path, &error)) {
        g_autofree char *cause = message_in_english(error.data);
        log_trouble(WORDED("fault.own_music"),
                    "sound: %s cannot be played, because %s; the built-in music plays instead",
                    inbox->music_path, cause);
    }
    speaker->mixer.own_music = speaker->recording.file ? &speaker->recording.music : NULL;
    buffer_free(&error);
    free(inbox->music_path);
    free(speaker->device);
    speaker->device = inbox->device;
    speaker->retry_at = 0;
    if (inbox->offers_speech)
        talkers_check(&speaker->talkers);
}

static struct inbox await_inbox(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    while (!speaker->inbox.fresh && !speaker->stream) {
        struct timespec retry = {(time_t)(speaker->retry_at / 1000000),
                                 (long)(speaker->retry_at % 1000000 * 1000)};
        if (!wants_stream(speaker))
            pthread_cond_wait(&speaker->wake, &speaker->lock);
        else if (pthread_cond_clockwait(&speaker->wake, &speaker->lock, CLOCK_MONOTONIC, &retry) !=
                 0)
            break;
    }
    struct inbox inbox = speaker->inbox;
    speaker->inbox = (struct inbox){.request = inbox.request};
    speaker->inbox.request.cues.count = 0;
    for (int i = 0; i < MOST_TALKERS; i++) {
        utterance_copy(&speaker->speech[i], &inbox.request.speech[i]);
        inbox.request.speech[i] = speaker->speech[i];
    }
    pthread_mutex_unlock(&speaker->lock);
    return inbox;
}

static void play_block(struct speaker *speaker)
{
    struct buffer why_not = {0};
    speaker->silent_blocks =
        wants_stream(speaker) ? 0 : min_int(speaker->silent_blocks + 1, LINGER);
    if (!speaker->stream && speaker->silent_blocks == 0 && clock_now() >= speaker->retry_at)
        speaker->stream = speaker->sink->open(speaker->device, &why_not);

    int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
    if (speaker->stream && speaker->silent_blocks < LINGER) {
        mixer_render(&speaker->mixer, block);
        if (speaker->sink->write(speaker->stream, block, &why_not) &&
            speaker->silent_blocks == LINGER - 1 && log_once_reset(&speaker->warning))
            log_info("sound: it works again");
    } else {
        /* Effects that could not be played now would be wrong later. */
        mixer_drop(&speaker->mixer);
        talkers_drop(&speaker->talkers);
    }
    if (why_not.length > 0) {
        log_once(&speaker->warning, WORDED("fault.no_sound"),
                 "sound: %s; the games go on in silence", why_not.data);
        speaker->retry_at = clock_now() + RETRY_AFTER;
    }
    if (why_not.length > 0 || speaker->silent_blocks == LINGER)
        close_stream(speaker);
    buffer_free(&why_not);
}

static void *play(void *context)
{
    struct speaker *speaker = context;
    for (;;) {
        struct inbox inbox = await_inbox(speaker);
        if (inbox.reconfigure)
            reconfigure(speaker, &inbox);
        if (inbox.stop)
            break;
        mixer_follow(&speaker->mixer, &inbox.request);
        talkers_follow(&speaker->talkers, &inbox.request);
        play_block(speaker);
    }
    close_stream(speaker);
    recording_close(&speaker->recording);
    talkers_free(&speaker->talkers);
    return NULL;
}

struct speaker *speaker_create(const struct sound_sink *sink)
{
    struct speaker *speaker = NEW(struct speaker);
    *speaker = (struct speaker){sink, .lock = PTHREAD_MUTEX_INITIALIZER,
                                .wake = PTHREAD_COND_INITIALIZER, .device = alloc_string("")};
    talkers_init(&speaker->talkers, false);
    speaker->mixer.speech = &speaker->talkers.speech;
    speaker->running = thread_start(&speaker->thread, play, speaker) == 0;
    if (!speaker->running)
        log_warning("sound: cannot start its thread; the games go on in silence");
    return speaker;
}

static void wake_thread(struct speaker *speaker)
{
    speaker->inbox.fresh = true;
    pthread_cond_signal(&speaker->wake);
}

void speaker_destroy(struct speaker *speaker)
{
    if (!speaker)
        return;
    pthread_mutex_lock(&speaker->lock);
    speaker->inbox.stop = true;
    wake_thread(speaker);
    pthread_mutex_unlock(&speaker->lock);
    if (speaker->running)
        pthread_join(speaker->thread, NULL);
    for (int i = 0; i < MOST_TALKERS; i++) {
        utterance_free(&speaker->inbox.request.speech[i]);
        utterance_free(&speaker->speech[i]);
    }
    free(speaker->inbox.device);
    free(speaker->inbox.music_path);
    free(speaker->device);
    free(speaker);
}

void speaker_configure(struct speaker *speaker, const struct settings *settings)
{
    const struct sound_settings *sound = settings_values(settings, &sound_section);
    struct buffer music_path = {0};
    sound_add_music_path(settings, &music_path);
    pthread_mutex_lock(&speaker->lock);
    struct inbox *inbox = &speaker->inbox;
    free(inbox->device);
    free(inbox->music_path);
    inbox->device = alloc_string(sound->device.text);
    inbox->music_path = music_path.data;
    inbox->reconfigure = true;
    inbox->offers_speech = settings_offer_speech(settings);
    wake_thread(speaker);
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_follow(struct speaker *speaker, struct kiosk *kiosk)
{
    struct audio_request request;
    kiosk_take_audio_request(kiosk, &request);
    pthread_mutex_lock(&speaker->lock);
    struct audio_request *pending = &speaker->inbox.request;
    if (request.volume != pending->volume || request.music != pending->music ||
        request.tune != pending->tune || request.cues.count > 0)
        wake_thread(speaker);
    pending->volume = request.volume;
    pending->music = request.music;
    pending->tune = request.tune;
    pending->now = request.now;
    for (int i = 0; i < MOST_TALKERS; i++)
        if (utterance_copy(&pending->speech[i], &request.speech[i]))
            wake_thread(speaker);
    for (int i = 0; i < request.cues.count; i++)
        cues_add(&pending->cues, request.cues.items[i]);
    pthread_mutex_unlock(&speaker->lock);
}

struct phrase speaker_description(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    struct phrase description = speaker->description;
    pthread_mutex_unlock(&speaker->lock);
    return description;
}
