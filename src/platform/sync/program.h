/* Runs another program to its end, with nothing of its input or output on a disk or a command line.
 */
#pragma once

#include "base/buffer.h"

#define SECRET_FILE "/proc/self/fd/3"

enum { PROGRAM_MISSING = -1, PROGRAM_TOO_SLOW = -2, PROGRAM_TOO_WORDY = -3 };

struct program {
    const char *const *words; /* the first is looked for on the PATH */
    const char *input;        /* optional */
    const char *secret;       /* optional: what it finds in SECRET_FILE */
    int seconds;
    struct buffer output, errors; /* for program_free */
};

/* Returns its exit status, or one of the values above. */
int program_run(struct program *program);
void program_free(struct program *program);
