/* Images that are painted when a frame first needs them, and kept while there is room. At their own
 * size and on whole pixels they are the cheapest thing to draw. */
#pragma once

#include "gfx/offscreen.h"
#include "ui/scene.h"

struct sprite_cache *sprite_cache_create(void);
void sprite_cache_destroy(struct sprite_cache *cache);
/* For a change of theme or font. Not in the middle of a frame. */
void sprite_cache_clear(struct sprite_cache *cache);
void sprite_cache_begin_frame(struct sprite_cache *cache);
/* For painting other images, outside any sprite_painter. */
struct offscreen *sprite_cache_offscreen(struct sprite_cache *cache);

/* Draws on the scene's canvas, which is `area` large. It may not ask for another sprite. */
typedef void sprite_painter(struct scene *scene, struct rect area, const void *context);

/* `variant` stands for all that the painter depends on, but for the size, the theme and Contrast.
 * The image lasts until the frame is painted. */
const struct image *scene_sprite(struct scene *scene, sprite_painter *painter, uint64_t variant,
                                 struct point size, const void *context);

/* Changes the pixels that the painter has left. */
typedef void sprite_retoucher(struct image *image, const void *context);

const struct image *scene_retouched_sprite(struct scene *scene, sprite_painter *painter,
                                           sprite_retoucher *retoucher, uint64_t variant,
                                           struct point size, const void *context);

/* As large as fits in `room`; NULL draws nothing. Each size of room makes a sprite, so animate it
 * with the canvas's transform. A sprite_painter may call it. */
void draw_picture(struct scene *scene, const struct picture *picture, struct rect room);
