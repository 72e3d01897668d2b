/* A whole visit, from the attract screen back to it. At a table, all seats do the same at once. */
#pragma once

#include "bench/session.h"

struct script {
    const char *game;
    const char *games; /* the setting, with this one first */
    const char *piece; /* NULL for a game of swipes */
    const char *level; /* of the plain deal */
    /* Boards that are nearly won: at any stage, and at the last. */
    const char *ending, *last_ending;
};

/* Ends the program if a screen that it means to measure does not come. Returns how many frames were
 * drawn in two seconds with nothing moving. */
int visit_play(struct session *session, const struct script *script);
