#include "unit/support/climbers.h"

#include <stdlib.h>

static int by_value(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

void climb(climbing *ladder, struct attempt attempt, float *seconds, int count)
{
    for (int i = 0; i < count; i++, attempt.seed++)
        seconds[i] = ladder(attempt);
    qsort(seconds, (size_t)count, sizeof(*seconds), by_value);
}
