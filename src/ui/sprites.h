/* Images that are queued when a frame first asks for them, and kept while there is room. At their
 * own size and on whole pixels they are the cheapest thing to draw.
 *
 * One that is asked for but does not show is painted ahead. So a view draws what is about to appear
 * off the screen, or with no opacity, and does not leave it out. */
#pragma once

#include "gfx/ahead/paint_queue.h"
#include "ui/scene.h"

/* `painter` may be NULL. */
struct sprite_cache *sprite_cache_create(struct job_runner *painter);
void sprite_cache_destroy(struct sprite_cache *cache);
/* For a change of theme or font. Not in the middle of a frame. */
void sprite_cache_clear(struct sprite_cache *cache);
void sprite_cache_begin_frame(struct sprite_cache *cache);
/* For other images, outside any sprite_painter. They may draw sprites. */
struct offscreen *sprite_cache_offscreen(struct sprite_cache *cache);
struct paint_queue *sprite_cache_queue(struct sprite_cache *cache);

/* Draws on the scene's canvas, which is `area` large. It may not ask for another sprite. */
typedef void sprite_painter(struct scene *scene, struct rect area, const void *context);

/* `variant` stands for all that the painter depends on, but for the size, the theme and Contrast.
 * The image lasts until the frame is painted. */
const struct image *scene_sprite(struct scene *scene, sprite_painter *painter, uint64_t variant,
                                 struct point size, const void *context);

/* `order` has the retoucher, and the context for both. */
const struct image *scene_retouched_sprite(struct scene *scene, sprite_painter *painter,
                                           uint64_t variant, struct point size,
                                           struct paint_order order);

/* As large as fits in `room`; NULL draws nothing. Each size of room makes a sprite, so animate it
 * with the canvas's transform. A sprite_painter may call it. */
void draw_picture(struct scene *scene, const struct picture *picture, struct rect room);
/* Draws nothing, but has the picture ready for a room of that size. */
void prepare_picture(struct scene *scene, const struct picture *picture, struct rect room);
