/* libsndfile, loaded when it is first needed. Linked in, it and its codecs would cost every kiosk
 * over a megabyte and a slower start, though most play no file. */
#pragma once

#include <sndfile.h>

#define SNDFILE_FUNCTIONS(EACH)                                                                    \
    EACH(close)                                                                                    \
    EACH(get_chunk_data)                                                                           \
    EACH(get_chunk_iterator) EACH(open_fd) EACH(readf_float) EACH(readf_int) EACH(seek)

struct sndfile_library {
#define MEMBER(name) __typeof__(sf_##name) *(name);
    SNDFILE_FUNCTIONS(MEMBER)
#undef MEMBER
};

/* NULL if it is not installed. Safe on any thread. */
const struct sndfile_library *sndfile(void);
