/* A WAV file is refused with a reason, or plays samples that are in range. */
#include "audio/wav.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer contents = as_text(bytes, size);
    struct buffer error = {0};
    struct wav wav;
    FILE *file = size > 0 ? fmemopen(contents.data, size, "r") : NULL;
    if (file && wav_begin(&wav, file, &error)) {
        float samples[200] = {0};
        wav_render(&wav, samples, COUNT(samples), 1);
        for (int i = 0; i < COUNT(samples); i++)
            require(fabsf(samples[i]) <= 1.001f);
        wav_close(&wav);
    } else {
        require(!file || error.length > 0);
    }
    buffer_free(&error);
    buffer_free(&contents);
    return 0;
}
