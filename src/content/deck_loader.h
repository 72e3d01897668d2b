/* Makes a deck from a folder: the operator's, or one of config/decks, which are built in. */
#pragma once

#include "content/deck.h"
#include "content/picture_cache.h"

/* It makes up the number for a folder with too few pictures, and stands in for one with none. */
#define USUAL_DECK "animals"

struct deck_request {
    const char *folder;
    const char *settings_path; /* for warnings that belong to no line of the deck's file */
    struct rect screen;        /* pictures are no larger than its cards can be */
    struct picture_cache *cache;
    const atomic_bool *abandoned;
};

bool deck_is_builtin(const char *name);
/* NULL if there is none of that name. */
struct deck *deck_load_builtin(const char *name);

/* It blocks, so it belongs in a job. The deck has no pairs if nothing could be used. */
struct deck *deck_load(const struct deck_request *request, struct faults *faults);
