#include "platform/sound/speaker.h"

#include "base/alloc.h"
#include "base/file.h"
#include "base/log.h"
#include "base/thread.h"
#include "kiosk/device_settings.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

/* In blocks. Opening a device can swallow the start of a sound, so short pauses keep it open. */
enum { LINGER = 3 * SAMPLE_RATE / MIXER_BLOCK };

#define RETRY_AFTER MILLISECONDS(3000)

/* From the main thread to the speaker's. */
struct orders {
    struct sound_wish wish;
    bool fresh, reconfigure, stop;
    char *device, *music_path; /* with `reconfigure`; the receiver frees them */
};

struct speaker {
    const struct sound_sink *sink;
    pthread_t thread;
    bool running;
    pthread_mutex_t lock; /* guards the next three; never held across a call to the sink */
    pthread_cond_t wake;
    struct orders orders;
    struct phrase description;

    /* The thread's own. */
    struct mixer mixer;
    char *device;
    void *stream;
    int silent_blocks;
    usec retry_at;
    struct trouble trouble;
};

static void let_go(struct speaker *speaker)
{
    if (speaker->stream)
        speaker->sink->close(speaker->stream);
    speaker->stream = NULL;
}

static void reconfigure(struct speaker *speaker, const struct orders *orders)
{
    struct phrase description = speaker->sink->describe(orders->device);
    if (strcmp(description.text, speaker->description.text) != 0)
        let_go(speaker);
    pthread_mutex_lock(&speaker->lock);
    speaker->description = description;
    pthread_mutex_unlock(&speaker->lock);

    struct buffer error = {0};
    wav_close(&speaker->mixer.recording);
    if (orders->music_path && !wav_open(&speaker->mixer.recording, orders->music_path, &error))
        log_warning("sound: %s cannot be played, because %s; the built-in music plays instead",
                    orders->music_path, error.data);
    buffer_free(&error);
    free(orders->music_path);
    free(speaker->device);
    speaker->device = orders->device;
    speaker->retry_at = 0;
}

static struct orders await_orders(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    while (!speaker->orders.fresh && !speaker->stream) {
        struct timespec retry = {(time_t)(speaker->retry_at / 1000000),
                                 (long)(speaker->retry_at % 1000000 * 1000)};
        if (mixer_is_silent(&speaker->mixer))
            pthread_cond_wait(&speaker->wake, &speaker->lock);
        else if (pthread_cond_clockwait(&speaker->wake, &speaker->lock, CLOCK_MONOTONIC, &retry) !=
                 0)
            break;
    }
    struct orders orders = speaker->orders;
    speaker->orders =
        (struct orders){.wish = {orders.wish.volume, orders.wish.music, .cues.count = 0}};
    pthread_mutex_unlock(&speaker->lock);
    return orders;
}

static void play_block(struct speaker *speaker)
{
    struct buffer why_not = {0};
    speaker->silent_blocks =
        mixer_is_silent(&speaker->mixer) ? min_int(speaker->silent_blocks + 1, LINGER) : 0;
    if (!speaker->stream && speaker->silent_blocks == 0 && clock_now() >= speaker->retry_at)
        speaker->stream = speaker->sink->open(speaker->device, &why_not);

    int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
    if (speaker->stream && speaker->silent_blocks < LINGER) {
        mixer_render(&speaker->mixer, block);
        if (speaker->sink->write(speaker->stream, block, &why_not) &&
            speaker->silent_blocks == LINGER - 1 && trouble_clear(&speaker->trouble))
            log_info("sound: it works again");
    } else {
        /* Effects that could not be played now would be wrong later. */
        mixer_drop(&speaker->mixer);
    }
    if (why_not.length > 0) {
        trouble_report(&speaker->trouble, "sound: %s; the games go on in silence", why_not.data);
        speaker->retry_at = clock_now() + RETRY_AFTER;
    }
    if (why_not.length > 0 || speaker->silent_blocks == LINGER)
        let_go(speaker);
    buffer_free(&why_not);
}

static void *play(void *context)
{
    struct speaker *speaker = context;
    for (;;) {
        struct orders orders = await_orders(speaker);
        if (orders.reconfigure)
            reconfigure(speaker, &orders);
        if (orders.stop)
            break;
        mixer_follow(&speaker->mixer, &orders.wish);
        play_block(speaker);
    }
    let_go(speaker);
    wav_close(&speaker->mixer.recording);
    return NULL;
}

struct speaker *speaker_create(const struct sound_sink *sink)
{
    struct speaker *speaker = NEW(struct speaker);
    *speaker = (struct speaker){sink, .lock = PTHREAD_MUTEX_INITIALIZER,
                                .wake = PTHREAD_COND_INITIALIZER, .device = alloc_string("")};
    speaker->running = thread_start(&speaker->thread, play, speaker) == 0;
    if (!speaker->running)
        log_warning("sound: cannot start its thread; the games go on in silence");
    return speaker;
}

static void send_orders(struct speaker *speaker)
{
    speaker->orders.fresh = true;
    pthread_cond_signal(&speaker->wake);
}

void speaker_destroy(struct speaker *speaker)
{
    if (!speaker)
        return;
    pthread_mutex_lock(&speaker->lock);
    speaker->orders.stop = true;
    send_orders(speaker);
    pthread_mutex_unlock(&speaker->lock);
    if (speaker->running)
        pthread_join(speaker->thread, NULL);
    free(speaker->orders.device);
    free(speaker->orders.music_path);
    free(speaker->device);
    free(speaker);
}

void speaker_configure(struct speaker *speaker, const struct settings *settings)
{
    const struct sound_settings *sound = settings_values(settings, &sound_section);
    struct buffer music_path = {0};
    if (*sound->music.text && strcmp(sound->music.text, BUILTIN_MUSIC) != 0)
        path_beside(&music_path, settings->path, sound->music.text);
    pthread_mutex_lock(&speaker->lock);
    struct orders *orders = &speaker->orders;
    free(orders->device);
    free(orders->music_path);
    orders->device = alloc_string(sound->device.text);
    orders->music_path = music_path.data;
    orders->reconfigure = true;
    send_orders(speaker);
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_follow(struct speaker *speaker, struct kiosk *kiosk)
{
    struct sound_wish wish;
    kiosk_take_sound(kiosk, &wish);
    pthread_mutex_lock(&speaker->lock);
    struct sound_wish *pending = &speaker->orders.wish;
    if (wish.volume != pending->volume || wish.music != pending->music || wish.cues.count > 0)
        send_orders(speaker);
    pending->volume = wish.volume;
    pending->music = wish.music;
    for (int i = 0; i < wish.cues.count; i++)
        cues_add(&pending->cues, wish.cues.items[i]);
    pthread_mutex_unlock(&speaker->lock);
}

struct phrase speaker_description(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    struct phrase description = speaker->description;
    pthread_mutex_unlock(&speaker->lock);
    return description;
}
