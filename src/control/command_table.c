#include "control/command_table.h"

#include "base/json.h"
#include "config/fault_order.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_WARNINGS = 64 * 1024 };

bool call_number(const struct call *call, int word, double low, double high, bool whole,
                 double *number)
{
    const char *text = call->words[word];
    char *end;
    *number = strtod(text, &end);
    bool plain = text[strspn(text, "+-.0123456789")] == '\0';
    if (plain && !*end && *number >= low && *number <= high &&
        (!whole || *number == floor(*number)))
        return true;
    return refuse(call->error, "\"%.40s\" is not a %snumber from %.0f to %.0f", text,
                  whole ? "whole " : "", low, high);
}

bool call_is_in_script(const struct call *call)
{
    return call->context->clock ||
           refuse(call->error, "this command works only in scripts, where time is virtual");
}

bool call_report_faults(const struct call *call, const char *refusal, const struct faults *faults)
{
    const char *line = faults_next_worst(faults, NULL);
    if (refusal) {
        refuse(call->error, "%s", refusal);
        for (; line && call->error->length < LONGEST_COMMAND;
             line = faults_next_worst(faults, line))
            refuse(call->error, ". %s", line);
    } else if (line) {
        if (call->json->length == 1)
            json_bool(call->json, "ok", true);
        json_open(call->json, "warnings", '[');
        for (; line && call->json->length < LONGEST_WARNINGS;
             line = faults_next_worst(faults, line))
            json_string(call->json, NULL, line);
        json_close(call->json, ']');
    }
    return !refusal;
}

bool call_report_change(const struct call *call, const struct receipt *receipt, bool saving_fails)
{
    bool refused = receipt->verdict == VERDICT_REFUSED;
    struct faults faults = {0};
    faults_append(&faults, &receipt->faults);
    if (saving_fails && !refused)
        warning_at(&faults, (struct place){"state", 0}, MESSAGE("fault.not_stored"));
    call_report_faults(call, refused ? "nothing was changed" : NULL, &faults);
    faults_free(&faults);
    return !refused;
}
