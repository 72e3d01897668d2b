/* The things that can be touched, and moving the keyboard's focus among them. */
#pragma once

#include "base/geometry.h"

enum { MOST_TARGETS = 80, LONGEST_TARGET_ID = 27 };

/* Seats and the staff menu each number their own kinds from TARGET_SHELL on. */
enum { TARGET_NONE, TARGET_PIECE, TARGET_ARROW, TARGET_SHELL };

struct target_key {
    int kind, index;
};

struct target {
    struct target_key key;
    struct rect rect;
    char id[LONGEST_TARGET_ID + 1]; /* its name in commands and in `state` */
    bool repeats;                   /* two quick taps are two */
    bool drags;
    bool costs; /* or wipes something, so it waits after appearing under a finger */
};

struct targets {
    struct target items[MOST_TARGETS];
    int count;
};

static inline bool target_is(struct target_key key, int kind, int index)
{
    return key.kind == kind && key.index == index;
}

PRINTF_LIKE(4, 5)
struct target *targets_add(struct targets *targets, struct target_key key, struct rect rect,
                           const char *id_format, ...);
void targets_append(struct targets *targets, const struct targets *more);
/* Each of these may return NULL. */
const struct target *targets_at(const struct targets *targets, struct point point);
const struct target *targets_named(const struct targets *targets, const char *id);
const struct target *targets_find(const struct targets *targets, struct target_key key);
const struct target *targets_nearest(const struct targets *targets, struct point point);
/* The next one in that direction. Left and right run on into the row before and after. */
const struct target *targets_step(const struct targets *targets, const struct target *from,
                                  enum direction direction);
