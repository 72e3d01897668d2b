#include "content/picture_cache.h"

#include "base/alloc.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static uint64_t key_of(struct picture_request request)
{
    struct stat status = {0};
    stat(request.path, &status);
    const int64_t facts[] = {
        (int64_t)status.st_ino,  status.st_size,         status.st_mtim.tv_sec,
        status.st_mtim.tv_nsec,  status.st_ctim.tv_sec,  status.st_ctim.tv_nsec,
        request.box.width,       request.box.height,     request.box.cover,
        request.prepare != NULL, request.packed_size > 0};
    return hash_bytes(hash_bytes(0, request.path, strlen(request.path)), facts, sizeof(facts)) | 1;
}

static struct cached_picture *find(const struct picture_cache *cache, uint64_t key)
{
    for (int i = 0; i < cache->count; i++)
        if (cache->items[i].key == key)
            return &cache->items[i];
    return NULL;
}

static struct cached_picture *holder_of(const struct picture_cache *cache,
                                        const struct picture *picture)
{
    struct cached_picture *item = cache->items;
    while (item->picture != picture)
        item++;
    return item;
}

void picture_cache_begin(struct picture_cache *cache, const struct decoder *decoder)
{
    cache->decoder = decoder;
    for (int i = 0; i < cache->count; i++)
        cache->items[i].asked_for = false;
}

void picture_cache_end(struct picture_cache *cache)
{
    int kept = 0;
    for (int i = 0; i < cache->count; i++) {
        if (cache->items[i].asked_for) {
            cache->items[kept++] = cache->items[i];
        } else {
            picture_release(cache->items[i].picture);
            free(cache->items[i].refusal);
        }
    }
    cache->count = kept;
}

void picture_cache_free(struct picture_cache *cache)
{
    picture_cache_begin(cache, NULL);
    picture_cache_end(cache);
    free(cache->items);
}

struct picture *picture_cache_get(struct picture_cache *cache, struct picture_request request,
                                  const atomic_bool *abandoned, struct buffer *error)
{
    uint64_t key = key_of(request);
    if (!find(cache, key)) {
        cache->items =
            alloc_grow(cache->items, &cache->capacity, cache->count + 1, sizeof(*cache->items));
        cache->items[cache->count++] = (struct cached_picture){.key = key};
    }
    struct cached_picture *item = find(cache, key);
    const struct cached_picture *original = find(cache, item->copy_of);
    item->asked_for = true;
    if (item->refusal || (original && original->asked_for && original->picture)) {
        buffer_add(error, item->refusal ? item->refusal : WORDED("fault.copy"));
    } else if (!item->picture) {
        struct image image = {0};
        enum decode_result result =
            cache->decoder->read_picture(request.path, request.box, abandoned, &image, error);
        if (result == DECODE_DONE && request.prepare)
            request.prepare(&image);
        item->copy_of = 0;
        item->picture = result == DECODE_DONE ? picture_create(image, request.path) : NULL;
        if (item->picture && request.is_card)
            item->likeness = likeness_of(item->picture);
        struct buffer webp = {0};
        if (item->picture && request.packed_size > 0 && cache->decoder->pack &&
            cache->decoder->pack(&image, request.packed_size, &webp))
            picture_pack(item->picture, webp);
        item->refusal = result == DECODE_REFUSED ? alloc_string(buffer_text(error)) : NULL;
    }
    return item->picture;
}

struct likeness picture_cache_likeness(const struct picture_cache *cache,
                                       const struct picture *card)
{
    return holder_of(cache, card)->likeness;
}

void picture_cache_refuse_copy(struct picture_cache *cache, const struct picture *copy,
                               const struct picture *original, struct buffer *error)
{
    struct cached_picture *item = holder_of(cache, copy);
    item->copy_of = holder_of(cache, original)->key;
    picture_release(item->picture);
    item->picture = NULL;
    message_add(error, MESSAGE("fault.copy"));
}
