/* What was wrong with a file, as lines of the form "FILE:LINE: message". Starts as {0}. */
#pragma once

#include "base/message.h"

/* Where their faults are said to be. */
#define CHANGES_SOURCE "staff menu"

struct faults {
    struct buffer lines; /* each is its text in English, a zero byte, and its parts */
    int count;           /* not counting warnings */
};

/* Line 0 stands for the whole source. */
struct place {
    const char *source;
    int line;
};

struct fault {
    struct place place;
    const char *message; /* packed */
    bool is_warning;
};

void fault_at(struct faults *faults, struct place place, struct message message);
void warning_at(struct faults *faults, struct place place, struct message message);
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
/* These two take a line that faults_next gave. */
struct fault fault_parts(const char *line);
bool fault_is_warning(const char *line);
/* Appends the place and the message as the staff see them, packed. */
void fault_add_for_staff(struct fault fault, struct buffer *out);
/* The line after `previous`, or the first if that is NULL. NULL at the end. */
const char *faults_next(const struct faults *faults, const char *previous);
/* Logs at most `limit` lines, and how many more there are. */
void faults_log(const struct faults *faults, int limit);
void faults_free(struct faults *faults);
