/* Remembers what each file came to, so that a reload decodes only those that have changed. One job
 * at a time may use it. */
#pragma once

#include "content/decoder.h"
#include "content/likeness.h"

struct cached_picture {
    uint64_t key;             /* of the file as it is now, and the box */
    struct picture *picture;  /* NULL if it was refused, or is a copy */
    struct likeness likeness; /* if the request was for a card */
    char *refusal;
    uint64_t copy_of; /* the key of a picture that it looks the same as, or 0 */
    bool asked_for;   /* since picture_cache_begin */
};

/* Starts as {0}. */
struct picture_cache {
    const struct decoder *decoder; /* of the load that is going on */
    struct cached_picture *items;
    int count, capacity;
};

struct picture_request {
    const char *path;
    struct picture_box box;
    void (*prepare)(struct image *image); /* optional; it has the image before anything else does */
    bool is_card;
    int packed_size; /* about how many bytes to keep it in, if the decoder can pack; 0 keeps its
                        pixels */
};

/* A load lies between these two. The second forgets all that the load did not ask for. */
void picture_cache_begin(struct picture_cache *cache, const struct decoder *decoder);
void picture_cache_end(struct picture_cache *cache);
void picture_cache_free(struct picture_cache *cache);

/* The cache's own picture, or NULL with the cause in `error`. */
struct picture *picture_cache_get(struct picture_cache *cache, struct picture_request request,
                                  const atomic_bool *abandoned, struct buffer *error);
/* Of one of its own pictures that is a card. */
struct likeness picture_cache_likeness(const struct picture_cache *cache,
                                       const struct picture *card);
/* Frees `copy`, and refuses its file for as long as loads ask for `original` before it. */
void picture_cache_refuse_copy(struct picture_cache *cache, const struct picture *copy,
                               const struct picture *original, struct buffer *error);
