/* Paints images ahead of the frames that show them, on another thread if there is one.
 *
 * A queued image has its size at once, and can be drawn. A frame that shows it before it is ready
 * paints it or waits for it, so no pixel depends on which thread was quicker. To have an image
 * ready in time, queue it while it is hidden. All of these functions are the main thread's. */
#pragma once

#include "base/jobs.h"
#include "gfx/ahead/offscreen.h"

struct paint_queue;

/* All optional. The two functions run on any thread, and get a copy of the context. */
struct paint_order {
    bool is_opaque;
    /* In place of what was recorded, for shapes that are slow to record. */
    void (*draw)(struct canvas *canvas, const void *context);
    /* Changes the pixels once they are painted. */
    void (*retouch)(struct image *image, const void *context);
    const void *context;
    size_t context_size;
};

/* With no runner, each frame paints one image ahead. The runner must have finished its jobs before
 * the queue is destroyed, and all images must have been dropped. */
struct paint_queue *paint_queue_create(struct job_runner *runner);
void paint_queue_destroy(struct paint_queue *queue);

/* Takes what `offscreen` holds. `image` is {0} or was queued before, and stays at its address until
 * it is dropped. */
void paint_queue_add(struct paint_queue *queue, struct offscreen *offscreen, struct image *image,
                     struct paint_order order);
/* In place of image_free. `queue` may be NULL if the image is {0}. */
void paint_queue_drop(struct paint_queue *queue, struct image *image);

/* Before a list is painted: finishes the images that show in it, and takes out those that do not.
 */
void paint_queue_serve(struct paint_queue *queue, struct display_list *list, int width, int height);
