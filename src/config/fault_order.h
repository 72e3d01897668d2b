/* For lists of faults that are cut short, so that no number of warnings can hide a fault. */
#pragma once

#include "config/faults.h"

/* As faults_next, but the warnings come last. */
static inline const char *faults_next_worst(const struct faults *faults, const char *previous)
{
    const char *line = previous;
    for (int warnings = previous && fault_is_warning(previous); warnings <= 1; warnings++)
        while ((line = faults_next(faults, line)))
            if (fault_is_warning(line) == warnings)
                return line;
    return NULL;
}
