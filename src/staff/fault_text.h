/* A line of a list of faults, put for somebody who knows no Linux. */
#pragma once

#include "staff/environment.h"

/* For g_free. Files go by their names on the operator's drive, and each phrase that English has
 * under [fault] is translated. */
char *fault_text(const char *line, const struct staff_environment *environment,
                 const struct strings *strings);
