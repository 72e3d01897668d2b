/* The operator's folder of card pictures, loaded off the event loop. */
#pragma once

#include "base/jobs.h"
#include "games/memory/rules.h"
#include "gfx/image.h"

/* Starts as {0}. */
struct photos {
    struct image images[MOST_PICTURES];
    int count;
    struct job *loading;
    /* Called when a folder has been read. */
    void (*on_loaded)(void *context);
    void *context;
};

/* Replaces the pictures once the new ones are ready. */
void photos_load(struct photos *photos, const char *folder, struct job_runner *runner);
void photos_move(struct photos *to, struct photos *from);
/* Also abandons a load that is under way. */
void photos_clear(struct photos *photos);
