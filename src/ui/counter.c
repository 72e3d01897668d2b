#include "ui/counter.h"

#include <inttypes.h>

struct phrase counter_text(const struct counter *counter)
{
    if (counter->value < 0)
        return phrase_format("…");
    if (counter->out_of > 0)
        return phrase_format("%" PRId64 "/%d", counter->value, counter->out_of);
    return phrase_format("%" PRId64, counter->value);
}
