#include "control/command_table.h"

#include <stdlib.h>
#include <string.h>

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
