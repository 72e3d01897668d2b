/* What was wrong with a file, as lines of the form "FILE:LINE: message". Starts as {0}. */
#pragma once

#include "base/buffer.h"
#include "base/utf8.h"

struct faults {
    struct buffer lines; /* each is its text, a zero byte, and a byte that is 1 for a fault */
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
/* These two leave out the lines that `faults` has already, and the second those of `known` too. */
void faults_append(struct faults *faults, const struct faults *more);
void faults_append_new(struct faults *faults, const struct faults *more,
                       const struct faults *known);
/* Appends the lines of `more` that do not begin with `start`. */
void faults_append_except(struct faults *faults, const struct faults *more, const char *start);
/* Appends all the lines of `more` as warnings. */
void faults_append_as_warnings(struct faults *faults, const struct faults *more);
/* Whether there is a fault at `place`, or anywhere in its source if it has no line. */
bool faults_have_at(const struct faults *faults, struct place place);
/* Takes `folder` and its slash off each path in it. */
void faults_drop_folder(struct faults *faults, const char *folder);
/* Of a line that faults_next gave. */
bool fault_is_warning(const char *line);
/* The line after `previous`, or the first if that is NULL. NULL at the end. */
const char *faults_next(const struct faults *faults, const char *previous);
/* Logs at most `limit` lines, and how many more there are. */
void faults_log(const struct faults *faults, int limit);
void faults_free(struct faults *faults);

/* For "%.*s": the start of something that the operator typed. */
#define QUOTED(text) utf8_prefix_length(text, 60), text
