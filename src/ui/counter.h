/* A number with a label, in the header and on the result card. */
#pragma once

#include "ui/scene.h"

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
/* Appends a sentence of speech, unless it has no label or value. */
void counter_tell(const struct counter *counter, struct buffer *out);

/* A number that rolls to each new value. Starts as {0}. */
struct roller {
    char text[24], previous[24];
    msec changed_at;
};

void roller_set(struct roller *roller, const char *text, msec now, bool roll);
void draw_roller(struct scene *scene, const struct roller *roller, struct rect room, float size,
                 argb colour);
