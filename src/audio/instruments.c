#include "audio/instruments.h"

#include "base/embed.h"

enum { WAV_HEADER = 44 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "as the samples of a WAV file are");

#define EMBED(kind, file, pitch) EMBED_FILE(sound_##file, "config/embedded/sounds/" #file ".wav");
#define DESCRIBE(kind, file, pitch) [kind] = {EMBEDDED(sound_##file), pitch},

INSTRUMENTS(EMBED)

static const struct {
    struct embedded file;
    int pitch;
} instruments[INSTRUMENT_COUNT] = {INSTRUMENTS(DESCRIBE)};

struct sample instrument_sample(enum instrument instrument)
{
    struct embedded file = instruments[instrument].file;
    return (struct sample){(const void *)(file.bytes + WAV_HEADER),
                           (int)(embedded_size(file) - WAV_HEADER) / 2,
                           instruments[instrument].pitch};
}
