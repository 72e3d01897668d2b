/* The operator's folder of card pictures. Like them, it never changes once loaded. */
#pragma once

#include "content/picture_cache.h"

enum { MOST_PHOTOS = 24 };

enum photo_shape { SHAPES_MIXED, SHAPES_UPRIGHT, SHAPES_LYING };

struct deck {
    struct picture *pictures[MOST_PHOTOS];
    int count;
    int own_count; /* the first so many are the folder's own, and the rest its subfolders' */
    enum photo_shape shape;
};

/* Adds a line to `warnings`, ending in a zero byte, for each thing that it passes over. */
struct deck *deck_load(struct picture_cache *cache, const char *folder,
                       const atomic_bool *abandoned, struct buffer *warnings);
/* Both take NULL. */
struct deck *deck_hold(struct deck *photos);
void deck_release(struct deck *photos);
