#include "ui/sprites.h"

#include "base/alloc.h"
#include "base/hash.h"

#include <stdlib.h>

enum { MOST_SPRITES = 192 };
/* Each seat begins a frame of its own, so at a table this many make one of the screen's. */
enum { FRAMES_A_TABLE = 4 };

/* Sprites that the last two frames did not use go, once all have this share of the screen's pixels.
 */
#define MEMORY_SHARE 0.5f

struct sprite_cache {
    uint64_t keys[MOST_SPRITES]; /* 0 while free */
    struct image images[MOST_SPRITES];
    int64_t used_in[MOST_SPRITES];
    int64_t frame, pixels;
    struct paint_queue *queue;
    struct offscreen offscreen, others_offscreen;
};

struct sprite_cache *sprite_cache_create(struct job_runner *painter)
{
    struct sprite_cache *cache = NEW(struct sprite_cache);
    cache->queue = paint_queue_create(painter);
    return cache;
}

static void drop(struct sprite_cache *cache, int slot)
{
    cache->pixels -= (int64_t)cache->images[slot].width * cache->images[slot].height;
    cache->keys[slot] = 0;
    paint_queue_drop(cache->queue, &cache->images[slot]);
}

void sprite_cache_clear(struct sprite_cache *cache)
{
    for (int slot = 0; slot < MOST_SPRITES; slot++)
        drop(cache, slot);
}

void sprite_cache_destroy(struct sprite_cache *cache)
{
    sprite_cache_clear(cache);
    paint_queue_destroy(cache->queue);
    offscreen_free(&cache->offscreen);
    offscreen_free(&cache->others_offscreen);
    free(cache);
}

void sprite_cache_begin_frame(struct sprite_cache *cache)
{
    cache->frame++;
}

struct paint_queue *sprite_cache_queue(struct sprite_cache *cache)
{
    return cache->queue;
}

struct offscreen *sprite_cache_offscreen(struct sprite_cache *cache)
{
    return &cache->others_offscreen;
}

static int find(const struct sprite_cache *cache, uint64_t key)
{
    for (int slot = 0; slot < MOST_SPRITES; slot++)
        if (cache->keys[slot] == key)
            return slot;
    return -1;
}

/* The one that was used longest ago, if that was before `frame`; else -1. */
static int stalest(const struct sprite_cache *cache, int64_t frame)
{
    int found = -1;
    for (int slot = 0; slot < MOST_SPRITES; slot++) {
        if (cache->keys[slot] && cache->used_in[slot] < frame) {
            found = slot;
            frame = cache->used_in[slot];
        }
    }
    return found;
}

/* Returns a free slot, or -1 if this frame uses them all. */
static int make_room(struct sprite_cache *cache, const struct ui_scale *scale)
{
    int64_t most_pixels = (int64_t)(scale->whole_area * MEMORY_SHARE);
    int64_t recent = cache->frame - (ui_scale_is_shared(scale) ? FRAMES_A_TABLE : 1);
    for (int slot; cache->pixels > most_pixels && (slot = stalest(cache, recent)) >= 0;)
        drop(cache, slot);
    int slot = find(cache, 0);
    if (slot < 0 && (slot = stalest(cache, cache->frame)) >= 0)
        drop(cache, slot);
    return slot;
}

const struct image *scene_retouched_sprite(struct scene *scene, sprite_painter *painter,
                                           uint64_t variant, struct point size,
                                           struct paint_order order)
{
    static const struct image nothing;
    struct sprite_cache *cache = scene->sprites;
    variant = hash_mix(variant, scene->high_contrast);
    int width = round_int(clamp_float(size.x, 1, LARGEST_IMAGE_SIDE));
    int height = round_int(clamp_float(size.y, 1, LARGEST_IMAGE_SIDE));
    uint64_t key =
        hash_mix(hash_mix(hash_mix((uintptr_t)painter, (uintptr_t)order.retouch), variant),
                 (uint64_t)width << 32 | (uint64_t)height);
    key += key == 0;
    int slot = find(cache, key);
    if (slot < 0) {
        slot = make_room(cache, scene->scale);
        if (slot < 0)
            return &nothing;
        cache->keys[slot] = key;
        cache->pixels += (int64_t)width * height;
        struct scene inner = *scene;
        inner.canvas = offscreen_begin(&cache->offscreen, width, height);
        inner.extras.on_label = NULL;
        painter(&inner, rect_at(0, 0, (float)width, (float)height), order.context);
        paint_queue_add(cache->queue, &cache->offscreen, &cache->images[slot], order);
    }
    cache->used_in[slot] = cache->frame;
    return &cache->images[slot];
}

const struct image *scene_sprite(struct scene *scene, sprite_painter *painter, uint64_t variant,
                                 struct point size, const void *context)
{
    return scene_retouched_sprite(scene, painter, variant, size,
                                  (struct paint_order){.context = context});
}

static void paint_picture(struct scene *scene, struct rect area, const void *picture)
{
    offscreen_draw_picture(&scene->sprites->offscreen, picture, area);
}

void draw_picture(struct scene *scene, const struct picture *picture, struct rect room)
{
    if (!picture)
        return;
    struct rect fitted = picture_fit(picture, room);
    struct point size = point_at(roundf(fitted.w), roundf(fitted.h));
    struct rect rect = rect_at(roundf(fitted.x), roundf(fitted.y), size.x, size.y);
    if (scene->canvas == &scene->sprites->offscreen.canvas)
        paint_picture(scene, rect, picture);
    else
        draw_image(scene->canvas,
                   scene_sprite(scene, paint_picture, picture->identity, size, picture), rect, 1);
}

void prepare_picture(struct scene *scene, const struct picture *picture, struct rect room)
{
    canvas_push_opacity(scene->canvas, 0);
    draw_picture(scene, picture, room);
    canvas_pop(scene->canvas);
}
