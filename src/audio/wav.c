#include "audio/wav.h"

#include "audio/synth.h"
#include "base/file.h"

#include <string.h>

enum { PLAIN_PCM = 1, FLOAT_PCM = 3, EXTENSIBLE = 0xfffe, MOST_CHANNELS = 8, MOST_CHUNKS = 64 };

static uint32_t little_endian(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static bool read_format(struct wav *wav, uint32_t size, struct buffer *error)
{
    uint8_t format[26] = {0};
    if (size < 16 ||
        fread(format, size < sizeof(format) ? size : sizeof(format), 1, wav->file) != 1)
        return refuse(error, "the WAV file is damaged");
    uint32_t kind = little_endian(format, 2) == EXTENSIBLE ? little_endian(format + 24, 2)
                                                           : little_endian(format, 2);
    uint32_t rate = little_endian(format + 4, 4);
    uint32_t bits = little_endian(format + 14, 2);
    wav->channels = (int)little_endian(format + 2, 2);
    wav->sample_bytes = (int)bits / 8;
    wav->is_float = kind == FLOAT_PCM;
    wav->step = (float)rate / SAMPLE_RATE;
    if (wav->is_float ? bits != 32 : kind != PLAIN_PCM || bits % 8 || bits < 8 || bits > 32)
        return refuse(error, "it is compressed or in a rare format; save it as 16-bit PCM");
    if (wav->channels < 1 || wav->channels > MOST_CHANNELS || rate < 4000 || rate > 192000)
        return refuse(error, "it has %d channels at %u Hz; accepted are 1 to 8 at 4,000 to 192,000",
                      wav->channels, (unsigned)rate);
    return true;
}

static bool find_samples(struct wav *wav, struct buffer *error)
{
    uint8_t header[12];
    long length = fseek(wav->file, 0, SEEK_END) == 0 ? ftell(wav->file) : 0;
    rewind(wav->file);
    if (fread(header, sizeof(header), 1, wav->file) != 1 || memcmp(header, "RIFF", 4) != 0 ||
        memcmp(header + 8, "WAVE", 4) != 0)
        return refuse(error, "it is not a WAV file");
    for (int chunk = 0; chunk < MOST_CHUNKS && fread(header, 8, 1, wav->file) == 1; chunk++) {
        wav->start = ftell(wav->file);
        /* Recorders that stream leave the size too large. */
        int64_t size = little_endian(header + 4, 4);
        size = size < length - wav->start ? size : length - wav->start;
        if (memcmp(header, "fmt ", 4) == 0 && !read_format(wav, (uint32_t)size, error))
            return false;
        if (memcmp(header, "data", 4) == 0 && wav->channels > 0) {
            wav->frames = (uint32_t)(size / wav->channels / wav->sample_bytes);
            return wav->frames > 0 || refuse(error, "the WAV file holds no sound");
        }
        if (fseek(wav->file, wav->start + (long)(size + size % 2), SEEK_SET) != 0)
            break;
    }
    return refuse(error, "the WAV file is damaged");
}

bool wav_begin(struct wav *wav, FILE *file, struct buffer *error)
{
    *wav = (struct wav){.file = file};
    bool found = find_samples(wav, error);
    if (!found)
        wav_close(wav);
    return found;
}

bool wav_open(struct wav *wav, const char *path, struct buffer *error)
{
    *wav = (struct wav){0};
    FILE *file = file_open_regular(path, error);
    return file && wav_begin(wav, file, error);
}

void wav_close(struct wav *wav)
{
    if (wav->file)
        fclose(wav->file);
    *wav = (struct wav){0};
}

static float decode_sample(const struct wav *wav, const uint8_t *bytes)
{
    uint32_t bits = little_endian(bytes, wav->sample_bytes) << (32 - 8 * wav->sample_bytes);
    if (!wav->is_float)
        return (float)(int32_t)(wav->sample_bytes == 1 ? bits ^ 0x80000000u : bits) / 0x1p31f;
    float sample;
    memcpy(&sample, &bits, sizeof(sample));
    return clamp_float(sample, -1, 1);
}

/* Silence, if the file has shrunk. */
static float next_frame(struct wav *wav)
{
    if (wav->position++ == wav->frames) {
        wav->position = 1;
        fseek(wav->file, wav->start, SEEK_SET);
    }
    uint8_t frame[MOST_CHANNELS * 4];
    if (fread_unlocked(frame, (size_t)wav->sample_bytes, (size_t)wav->channels, wav->file) !=
        (size_t)wav->channels)
        return 0;
    float sum = 0;
    for (ptrdiff_t channel = 0; channel < wav->channels; channel++)
        sum += decode_sample(wav, frame + channel * wav->sample_bytes);
    return sum / (float)wav->channels;
}

void wav_render(struct wav *wav, float *samples, int count, float gain)
{
    for (int i = 0; i < count; i++) {
        wav->between += wav->step;
        for (int passed = (int)wav->between; passed > 0; passed--) {
            wav->between -= 1;
            wav->earlier = wav->later;
            wav->later = next_frame(wav);
        }
        samples[i] += lerp(wav->earlier, wav->later, wav->between) * gain;
    }
}
