/* What was wrong with a file, as lines of the form "FILE:LINE: message". Starts as {0}. */
#pragma once

#include "base/buffer.h"

struct faults {
    struct buffer lines; /* each ends in a zero byte */
    int count;           /* not counting warnings */
};

/* Line 0 stands for the whole source. */
struct place {
    const char *source;
    int line;
};

PRINTF_LIKE(3, 4) void fault_at(struct faults *faults, struct place place, const char *format, ...);
PRINTF_LIKE(3, 4)
void warning_at(struct faults *faults, struct place place, const char *format, ...);
void faults_append(struct faults *faults, const struct faults *more);
/* The line after `previous`, or the first if that is NULL. NULL at the end. */
const char *faults_next(const struct faults *faults, const char *previous);
/* Logs at most `limit` lines, and how many more there are. */
void faults_log(const struct faults *faults, int limit);
void faults_free(struct faults *faults);
