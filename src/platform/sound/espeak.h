/* One run of espeak-ng, which reads one text into a pipe. */
#pragma once

#include "audio/cue.h"

#include <stdint.h>
#include <sys/types.h>

#define ESPEAK "espeak-ng"

enum espeak_result { ESPEAK_SAMPLE, ESPEAK_WAITING, ESPEAK_DONE, ESPEAK_FAILED };

/* {0} does not run. */
struct espeak {
    pid_t pid;
    int output;
    int rate; /* 0 until the header has come */
    uint8_t bytes[4096];
    int start, end; /* of those that are still to be used */
};

/* Returns 0 or an errno value. Each `talker` has a pitch of its own. */
int espeak_start(struct espeak *espeak, const char *language, int talker, const char *text);
/* Waits up to `patience` for the next 16-bit sample. After DONE or FAILED it no longer runs. */
enum espeak_result espeak_read(struct espeak *espeak, msec patience, float *sample);
void espeak_stop(struct espeak *espeak);
