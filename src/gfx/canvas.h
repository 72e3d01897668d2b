/* What views draw with. It records a display list; nothing is painted here. */
#pragma once

#include "gfx/display_list.h"
#include "gfx/path.h"

enum { CANVAS_DEPTH = 12, MOST_REPEATS = 96 };

struct canvas_state {
    struct transform transform;
    struct box clip;
    int layer_depth;
    int layer_command; /* the layer that this state opened, or -1 */
};

/* The stretches of a display list that the next frame may copy. */
struct repeats {
    uint64_t keys[MOST_REPEATS];
    int firsts[MOST_REPEATS], ends[MOST_REPEATS];
    int count;
};

/* Starts as {0}. */
struct canvas {
    struct display_list list, last_list;
    struct repeats repeats, last_repeats;
    struct canvas_state state, saved[CANVAS_DEPTH];
    int depth;
    struct path path, scratch[2];
};

/* Stops are placed by the canvas's transform, but gradients always run down the screen. */
struct gradient {
    const struct gradient_stop *stops;
    int count;
};

void canvas_begin(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* Each of these three lasts until its canvas_pop. */
void canvas_push_transform(struct canvas *canvas, struct transform transform);
void canvas_push_clip(struct canvas *canvas, struct rect rect);
/* What follows fades as one picture, so that its parts do not show through each other. */
void canvas_push_opacity(struct canvas *canvas, float opacity);
void canvas_pop(struct canvas *canvas);

/* Has `draw` record some shapes, unless the last frame recorded them in the same place. They may
 * have no image, mask or layer, and must depend on nothing but the `size` bytes of `context`. */
void canvas_repeat(struct canvas *canvas, void (*draw)(struct canvas *canvas, const void *context),
                   const void *context, size_t size);

void draw_rounded(struct canvas *canvas, struct rect rect, float radius, argb colour);
void draw_rounded_gradient(struct canvas *canvas, struct rect rect, float radius, argb top,
                           argb bottom);
void draw_rounded_stops(struct canvas *canvas, struct rect rect, float radius,
                        struct gradient gradient);
void draw_circle(struct canvas *canvas, struct point centre, float radius, argb colour);
/* Follows the transform's position and scale, but stays upright. */
void draw_shadow(struct canvas *canvas, struct rect rect, float radius, float blur, argb colour);
/* A light that has `colour` at its centre and is gone at `radius`. */
void draw_glow(struct canvas *canvas, struct point centre, float radius, argb colour);

/* Empties the canvas's path, for the caller to build and then fill or stroke. */
struct path *canvas_path(struct canvas *canvas);
/* Non-zero winding. */
void draw_fill(struct canvas *canvas, argb colour);
void draw_fill_gradient(struct canvas *canvas, struct gradient gradient);
void draw_stroke(struct canvas *canvas, float width, argb colour);

/* At a whole screen pixel, whatever the transform. */
void draw_mask(struct canvas *canvas, const struct mask *mask, int x, int y, argb colour);
/* An image must stay unchanged until the frame is painted. */
void draw_image(struct canvas *canvas, const struct image *image, struct rect rect, float opacity);
/* In perspective. `corners` are where its top left, top right, bottom right and bottom left go. */
void draw_image_quad(struct canvas *canvas, const struct image *image,
                     const struct point corners[4], float opacity);

/* The whole pixels inside the clip that `rect`, in screen coordinates, touches. */
struct box canvas_visible(const struct canvas *canvas, struct rect rect);
