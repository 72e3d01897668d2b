/* Between the command interpreter and the files that hold the commands. */
#pragma once

#include "control/command_context.h"

struct call {
    const struct command_context *context;
    struct kiosk *kiosk;
    const char *words[3]; /* after the command's name */
    int word_count;
    const char *rest;    /* all of them, as typed */
    struct buffer *json; /* an open object; left empty, it gets "ok" */
    struct buffer *error;
};

struct command_row {
    const char *name, *usage;
    int fewest_words, most_words; /* -1: any number, through `rest` */
    bool (*run)(const struct call *call);
};

/* Each ends in a row with no name. */
extern const struct command_row input_commands[], setting_commands[], transfer_commands[];

bool call_number(const struct call *call, int word, double low, double high, bool whole,
                 double *number);
/* Refuses one that is not. */
bool call_is_in_script(const struct call *call);
/* With a `refusal` the lines are the error, and otherwise they are warnings. */
bool call_report_faults(const struct call *call, const char *refusal, const struct faults *faults);
/* Tells how a reload or a change went. */
bool call_report_change(const struct call *call, const struct receipt *receipt, bool saving_fails);
