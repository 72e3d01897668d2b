#include "platform/sound/recording.h"

#include "base/file.h"
#include "platform/sound/sndfile_library.h"

#include "base/message.h"
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OPENING_SECONDS = 3 };

/* Whether it is a WAV file that keeps each 24-bit sample in 32 bits. */
static bool is_padded(SNDFILE *sound, const SF_INFO *info)
{
    uint8_t format[16] = {0};
    SF_CHUNK_INFO chunk = {"fmt ", 4, sizeof(format), format};
    SF_CHUNK_ITERATOR *found = sndfile()->get_chunk_iterator(sound, &chunk);
    return (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_WAV && found &&
           sndfile()->get_chunk_data(found, &chunk) == 0 && format[14] == 24 &&
           format[12] == 4 * info->channels;
}

/* libsndfile takes padded samples for 32-bit ones, which is right only if the padding is their
 * lowest byte. The first block that is not silent shows whether it is. */
static bool is_padded_at_top(SNDFILE *sound, int channels)
{
    int samples[RECORDING_BLOCK];
    int bits = 0;
    for (sf_count_t frames = 1; bits == 0 && frames > 0;) {
        frames = sndfile()->readf_int(sound, samples, RECORDING_BLOCK / channels);
        for (int i = 0; i < frames * channels; i++)
            bits |= samples[i];
    }
    sndfile()->seek(sound, 0, SEEK_SET);
    return bits & 0xff;
}

static bool read_block(struct recording *recording)
{
    int frames = RECORDING_BLOCK / recording->channels;
    if (recording->padded_at_top) {
        int samples[RECORDING_BLOCK];
        frames = (int)sndfile()->readf_int(recording->sound, samples, frames);
        for (int i = 0; i < frames * recording->channels; i++)
            recording->block[i] = (float)(int32_t)((uint32_t)samples[i] << 8) / 0x1p31f;
    } else {
        frames = (int)sndfile()->readf_float(recording->sound, recording->block, frames);
    }
    recording->block_frames = frames;
    recording->next_frame = 0;
    return frames > 0;
}

/* Some damaged headers keep libsndfile busy for ever, so a child process opens the file first. */
static bool opens_in_time(int file)
{
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_OPENING_SECONDS, MOST_OPENING_SECONDS});
        sndfile()->open_fd(file, SFM_READ, &(SF_INFO){0}, SF_FALSE);
        _exit(0);
    }
    int status = 0;
    if (child > 0)
        waitpid(child, &status, 0);
    lseek(file, 0, SEEK_SET);
    return !WIFSIGNALED(status);
}

static bool begin(struct recording *recording, struct buffer *error)
{
    if (!sndfile())
        return refuse_with(error, MESSAGE("fault.no_sndfile"));
    SF_INFO info = {0};
    if (opens_in_time(fileno(recording->file)))
        recording->sound = sndfile()->open_fd(fileno(recording->file), SFM_READ, &info, SF_FALSE);
    if (!recording->sound)
        return refuse_with(error, MESSAGE("fault.unplayable"));
    if (info.channels > MOST_CHANNELS || info.samplerate < 4000 || info.samplerate > 192000)
        return refuse_with(error, MESSAGE("fault.channels", info.channels, info.samplerate));
    recording->channels = info.channels;
    recording->step = (float)info.samplerate / SAMPLE_RATE;
    bool padded = is_padded(recording->sound, &info);
    int coding = info.format & SF_FORMAT_SUBMASK;
    if (padded && coding == SF_FORMAT_PCM_24)
        return refuse_with(error, MESSAGE("fault.padded"));
    recording->padded_at_top =
        padded && coding == SF_FORMAT_PCM_32 && is_padded_at_top(recording->sound, info.channels);
    return read_block(recording) || refuse_with(error, MESSAGE("fault.no_music"));
}

static float next_frame(struct recording *recording)
{
    if (recording->next_frame == recording->block_frames && !read_block(recording) &&
        (sndfile()->seek(recording->sound, 0, SEEK_SET) < 0 || !read_block(recording))) {
        /* The file has gone bad. A block of silence keeps it from being tried for each sample. */
        memset(recording->block, 0, sizeof(recording->block));
        recording->block_frames = RECORDING_BLOCK / recording->channels;
    }
    const float *frame =
        &recording->block[(ptrdiff_t)recording->next_frame++ * recording->channels];
    float sum = 0;
    for (int channel = 0; channel < recording->channels; channel++)
        sum += frame[channel];
    return clamp_float(sum / (float)recording->channels, -1, 1);
}

static void read_samples(struct music *music, float *samples, int count)
{
    struct recording *recording = (struct recording *)music;
    for (int i = 0; i < count; i++) {
        recording->between += recording->step;
        for (int passed = (int)recording->between; passed > 0; passed--) {
            recording->between -= 1;
            recording->before = recording->after;
            recording->after = next_frame(recording);
        }
        samples[2 * i] = samples[2 * i + 1] =
            lerp(recording->before, recording->after, recording->between);
    }
}

bool recording_open(struct recording *recording, const char *path, struct buffer *error)
{
    *recording = (struct recording){{read_samples}, .file = file_open_regular(path, error)};
    bool opened = recording->file && begin(recording, error);
    if (!opened)
        recording_close(recording);
    return opened;
}

void recording_close(struct recording *recording)
{
    if (recording->sound)
        sndfile()->close(recording->sound);
    if (recording->file)
        fclose(recording->file);
    *recording = (struct recording){0};
}
