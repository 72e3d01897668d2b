/* A sound file is refused with a reason, or plays samples that are in range. */
#include "base/phrase.h"
#include "fuzz/fuzz.h"
#include "platform/sound/recording.h"

#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct recording recording;
    int file = memfd_create("music", 0);
    require(write(file, bytes, size) == (ssize_t)size);
    struct buffer error = {0};
    if (recording_open(&recording, phrase_format("/proc/self/fd/%d", file).text, &error)) {
        float samples[2000] = {0};
        recording.music.read(&recording.music, samples, COUNT(samples));
        for (int i = 0; i < COUNT(samples); i++)
            require(fabsf(samples[i]) <= 1.001f);
        recording_close(&recording);
    } else {
        require(error.length > 0);
    }
    buffer_free(&error);
    close(file);
    return 0;
}
