#include "platform/sound/sound_file.h"

#include "base/alloc.h"
#include "base/log.h"
#include "options/device_settings.h"
#include "platform/sound/recording.h"
#include "platform/sound/talkers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FRAME_BYTES = 2 * MIXER_CHANNELS, FRAMES_A_MSEC = SAMPLE_RATE / 1000 };
enum { LONGEST_FILE = HOUR };

struct wav_header {
    char riff[4];
    uint32_t riff_bytes;
    char wave_fmt[8];
    uint32_t format_bytes;
    uint16_t coding, channels;
    uint32_t rate, bytes_a_second;
    uint16_t frame_bytes, bits;
    char data[4];
    uint32_t data_bytes;
};

struct sound_file {
    const char *path;
    int descriptor;
    int error;
    msec end;       /* of the script, so far */
    int64_t frames; /* mixed, which may be up to a block beyond that */
    struct mixer mixer;
    struct recording music;
    char *music_path;
    struct talkers talkers;
};

struct sound_file *sound_file_create(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666);
    if (descriptor < 0) {
        log_error("%s: cannot write the sound: %s", path, strerror(errno));
        return NULL;
    }
    struct sound_file *file = NEW(struct sound_file);
    file->path = path;
    file->descriptor = descriptor;
    talkers_init(&file->talkers, true);
    file->mixer.speech = &file->talkers.speech;
    return file;
}

static void write_at(struct sound_file *file, const void *bytes, size_t size, off_t offset)
{
    errno = ENOSPC;
    if (!file->error && pwrite(file->descriptor, bytes, size, offset) != (ssize_t)size)
        file->error = errno;
}

static off_t offset_of(int64_t frame)
{
    return (off_t)sizeof(struct wav_header) + frame * FRAME_BYTES;
}

static void update_music(struct sound_file *file, const struct settings *settings)
{
    struct buffer path = {0};
    struct buffer error = {0};
    sound_add_music_path(settings, &path);
    if (g_strcmp0(path.data, file->music_path) != 0) {
        recording_close(&file->music);
        bool is_open = path.data && recording_open(&file->music, path.data, &error);
        file->mixer.own_music = is_open ? &file->music.music : NULL;
    }
    free(file->music_path);
    file->music_path = path.data;
    buffer_free(&error);
}

void sound_file_play(struct sound_file *file, struct kiosk *kiosk, msec until)
{
    struct audio_request request;
    kiosk_take_audio_request(kiosk, &request);
    update_music(file, kiosk_settings(kiosk));
    mixer_follow(&file->mixer, &request);
    talkers_follow(&file->talkers, &request);
    file->end = until;
    /* Silence is left as a hole in the file. */
    for (; file->frames < earlier(until, LONGEST_FILE) * FRAMES_A_MSEC && !file->error;
         file->frames += MIXER_BLOCK) {
        int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
        if (mixer_is_silent(&file->mixer))
            continue;
        mixer_render(&file->mixer, block);
        write_at(file, block, sizeof(block), offset_of(file->frames));
    }
}

bool sound_file_close(struct sound_file *file)
{
    int64_t frames = earlier(file->end, LONGEST_FILE) * FRAMES_A_MSEC;
    uint32_t bytes = (uint32_t)(frames * FRAME_BYTES);
    struct wav_header header = {{'R', 'I', 'F', 'F'},
                                bytes + (uint32_t)sizeof(header) - 8,
                                {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
                                .format_bytes = 16,
                                .coding = 1,
                                MIXER_CHANNELS,
                                SAMPLE_RATE,
                                SAMPLE_RATE * FRAME_BYTES,
                                FRAME_BYTES,
                                .bits = 16,
                                {'d', 'a', 't', 'a'},
                                bytes};
    write_at(file, &header, sizeof(header), 0);
    if (!file->error && ftruncate(file->descriptor, offset_of(frames)) != 0)
        file->error = errno;
    if (close(file->descriptor) != 0 && !file->error)
        file->error = errno;
    if (file->error)
        log_error("%s: cannot write the sound: %s", file->path, strerror(file->error));
    else if (file->end > LONGEST_FILE)
        log_error("%s: has only the first hour of the script's sound, which is the limit",
                  file->path);
    bool is_whole = !file->error && file->end <= LONGEST_FILE;
    talkers_free(&file->talkers);
    recording_close(&file->music);
    free(file->music_path);
    free(file);
    return is_whole;
}
