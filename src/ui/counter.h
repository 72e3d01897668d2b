/* A number with a label, in the header and on the result card. */
#pragma once

#include "base/phrase.h"
#include "ui/icons.h"

struct counter {
    const char *label; /* a string's key; NULL after the last counter */
    int64_t value;     /* negative while unknown */
    int out_of;        /* shown as "value/out_of" unless 0 */
    int player;        /* from 1, whose colour and animal it has; or 0 */
    bool is_robot;
    bool lit; /* this player's turn */
};

enum { MOST_COUNTERS = 2 };

/* The value as it is shown. */
struct phrase counter_text(const struct counter *counter);
