#include "gfx/ahead/paint_queue.h"

#include "base/alloc.h"
#include "gfx/ahead/recording.h"
#include "gfx/renderer.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

/* The lowest free bytes are used first, so most of these are never touched. */
enum { MOST_PAINTINGS = 128, STORE_BYTES = 2 << 20, SHOWING = INT_MAX };

/* In the version of each image that is made here. Any other may be freed without notice. */
#define QUEUED_BIT (UINT64_C(1) << 63)

enum painting_state { FREE, WAITING, RUNNING, DONE };

/* While it runs, `recording` and `result` belong to the thread that paints it. */
struct painting {
    enum painting_state state;
    int urgency;          /* the highest goes first, and among equals the oldest */
    struct image *target; /* NULL once it is dropped */
    struct image result;
    int width, height;
    struct paint_order order;
    struct recording recording;
    const struct image *originals[MOST_SOURCES]; /* of the sources; NULL for a picture */
    struct picture *held[MOST_SOURCES];
    size_t stored_at, stored_end;
};

struct tools {
    struct renderer *renderer;
    struct canvas canvas;
};

struct paint_queue {
    struct job job; /* paints until nothing waits */
    struct job_runner *runner;
    bool has_job;
    struct tools own_tools, runners_tools;
    uint64_t versions;
    char *store;

    pthread_mutex_t lock; /* guards what follows; only the main thread changes the list */
    pthread_cond_t painted;
    struct painting *list[MOST_PAINTINGS]; /* the oldest first */
    int count;
    struct painting paintings[MOST_PAINTINGS];
};

static struct painting *painting_of(const struct paint_queue *queue, const struct image *image)
{
    for (int i = 0; image && i < queue->count; i++)
        if (queue->list[i]->target == image)
            return queue->list[i];
    return NULL;
}

/* One of its sources that is not ready, or NULL. */
static struct painting *missing_source(const struct paint_queue *queue,
                                       const struct painting *painting)
{
    for (int i = 0; i < MOST_SOURCES; i++) {
        struct painting *source = painting_of(queue, painting->originals[i]);
        if (source && source->state != DONE)
            return source;
    }
    return NULL;
}

/* What has to be painted first for this one. */
static struct painting *first_step(const struct paint_queue *queue, struct painting *painting)
{
    for (struct painting *source; (source = missing_source(queue, painting));)
        painting = source;
    return painting;
}

static struct painting *most_urgent(const struct paint_queue *queue)
{
    struct painting *best = NULL;
    for (int i = 0; i < queue->count; i++) {
        struct painting *painting = queue->list[i];
        if (painting->state == WAITING && (!best || painting->urgency > best->urgency) &&
            first_step(queue, painting)->state == WAITING)
            best = painting;
    }
    return best ? first_step(queue, best) : NULL;
}

static void paint(struct painting *painting, const struct image *originals, struct tools *tools)
{
    struct recording *recording = &painting->recording;
    struct image *image = &painting->result;
    const struct display_list *list = &recording->list;
    for (int i = 0; i < recording->source_count; i++)
        source_fill(&recording->sources[i], &originals[i]);
    if (painting->order.draw) {
        canvas_begin(&tools->canvas, painting->width, painting->height);
        painting->order.draw(&tools->canvas, recording->context);
        list = &tools->canvas.list;
    }
    /* The renderer writes every pixel. */
    if (image->width != painting->width || image->height != painting->height)
        image_reset(image, painting->width, painting->height);
    image->opaque = painting->order.is_opaque;
    renderer_forget(tools->renderer);
    renderer_paint(tools->renderer, list, image);
    if (!image->opaque)
        image_find_solid(image);
    if (painting->order.retouch)
        painting->order.retouch(image, recording->context);
    for (int i = 0; i < recording->source_count; i++)
        image_free(&recording->sources[i].scaled);
}

/* The caller holds the lock, and the painting's sources are ready. */
static void run(struct paint_queue *queue, struct painting *painting, struct tools *tools)
{
    struct image originals[MOST_SOURCES] = {0};
    for (int i = 0; i < MOST_SOURCES; i++) {
        const struct painting *source = painting_of(queue, painting->originals[i]);
        if (painting->originals[i])
            originals[i] = source ? source->result : *painting->originals[i];
    }
    painting->state = RUNNING;
    pthread_mutex_unlock(&queue->lock);
    paint(painting, originals, tools);
    pthread_mutex_lock(&queue->lock);
    painting->state = DONE;
    pthread_cond_signal(&queue->painted);
}

static void paint_all(struct job *job)
{
    struct paint_queue *queue = (struct paint_queue *)job;
    pthread_mutex_lock(&queue->lock);
    for (struct painting *painting; (painting = most_urgent(queue));)
        run(queue, painting, &queue->runners_tools);
    pthread_mutex_unlock(&queue->lock);
}

static void wake_runner(struct paint_queue *queue)
{
    if (!queue->runner || queue->has_job)
        return;
    pthread_mutex_lock(&queue->lock);
    queue->has_job = most_urgent(queue) != NULL;
    pthread_mutex_unlock(&queue->lock);
    if (queue->has_job)
        job_submit(queue->runner, &queue->job);
}

static void end_job(struct job *job)
{
    struct paint_queue *queue = (struct paint_queue *)job;
    queue->has_job = false;
    wake_runner(queue);
}

/* Whatever its state, but for running. Its result goes to its target, if it still has one. */
static void retire(struct paint_queue *queue, struct painting *painting)
{
    if (painting->target) {
        painting->result.version = painting->target->version;
        *painting->target = painting->result;
    } else {
        image_free(&painting->result);
    }
    for (int i = 0; i < painting->recording.source_count; i++)
        picture_release(painting->held[i]);
    painting->state = FREE;
    int kept = 0;
    for (int i = 0; i < queue->count; i++)
        if (queue->list[i] != painting)
            queue->list[kept++] = queue->list[i];
    queue->count = kept;
}

static void finish(struct paint_queue *queue, struct painting *painting)
{
    while (painting->state != DONE) {
        struct painting *step = first_step(queue, painting);
        if (step->state == WAITING)
            run(queue, step, &queue->own_tools);
        else
            pthread_cond_wait(&queue->painted, &queue->lock);
    }
    retire(queue, painting);
}

static void collect(struct paint_queue *queue)
{
    for (int i = queue->count - 1; i >= 0; i--)
        if (queue->list[i]->state == DONE)
            retire(queue, queue->list[i]);
}

static bool reads(const struct painting *painting, const struct image *image)
{
    for (int i = 0; i < MOST_SOURCES; i++)
        if (painting->originals[i] == image)
            return true;
    return false;
}

/* Afterwards no painting touches the image, and its pixels are any or none. */
static void withdraw(struct paint_queue *queue, struct image *image)
{
    for (int i = queue->count - 1; i >= 0; i--)
        if (reads(queue->list[i], image))
            finish(queue, queue->list[i]);
    struct painting *painting = painting_of(queue, image);
    if (painting && painting->state == RUNNING) {
        painting->target = NULL;
        *image = (struct image){0};
    } else if (painting) {
        retire(queue, painting);
    }
}

/* Returns STORE_BYTES if there is no room. */
static size_t find_room(const struct paint_queue *queue, size_t size)
{
    size_t at = 0;
    for (int i = 0; i < queue->count; i++) {
        const struct painting *other = queue->list[i];
        if (other->stored_at < at + size && at < other->stored_end) {
            at = other->stored_end;
            i = -1;
        }
    }
    return at + size <= STORE_BYTES ? at : STORE_BYTES;
}

static struct painting *add_painting(struct paint_queue *queue)
{
    collect(queue);
    if (queue->count == MOST_PAINTINGS)
        finish(queue, queue->list[0]);
    struct painting *painting = queue->paintings;
    while (painting->state != FREE)
        painting++;
    *painting = (struct painting){.state = WAITING};
    return queue->list[queue->count++] = painting;
}

/* Returns false if the recording cannot outlast this call. */
static bool take_recording(struct paint_queue *queue, struct offscreen *offscreen,
                           struct painting *painting)
{
    struct recording *recording = &painting->recording;
    size_t context_size = painting->order.context_size;
    offscreen_end(offscreen);
    *recording = recording_of(offscreen, painting->order.context);
    size_t size = recording_size(recording, context_size);
    size_t at = find_room(queue, size);
    bool lasts = at < STORE_BYTES;
    for (int i = 0; i < recording->source_count; i++) {
        const struct image *image = painting->originals[i] = recording->sources[i].image;
        uintptr_t picture = (uintptr_t)recording->sources[i].picture;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is const, but its count is not */
        painting->held[i] = picture_hold((struct picture *)picture);
        lasts &= !image || image->version & QUEUED_BIT;
    }
    if (lasts) {
        *recording = recording_copy(recording, context_size, queue->store + at);
        painting->stored_at = at;
        painting->stored_end = at + size;
    }
    return lasts;
}

struct paint_queue *paint_queue_create(struct job_runner *runner)
{
    struct paint_queue *queue = NEW(struct paint_queue);
    queue->job.work = paint_all;
    queue->job.finish = end_job;
    queue->runner = runner;
    queue->own_tools.renderer = renderer_create(kernels_available(0));
    queue->runners_tools.renderer = runner ? renderer_create(kernels_available(0)) : NULL;
    queue->store = alloc_array(STORE_BYTES, 1);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->painted, NULL);
    return queue;
}

static void free_tools(struct tools *tools)
{
    renderer_destroy(tools->renderer);
    canvas_free(&tools->canvas);
}

void paint_queue_destroy(struct paint_queue *queue)
{
    collect(queue);
    free_tools(&queue->own_tools);
    free_tools(&queue->runners_tools);
    pthread_mutex_destroy(&queue->lock);
    pthread_cond_destroy(&queue->painted);
    free(queue->store);
    free(queue);
}

void paint_queue_add(struct paint_queue *queue, struct offscreen *offscreen, struct image *image,
                     struct paint_order order)
{
    pthread_mutex_lock(&queue->lock);
    withdraw(queue, image);
    struct painting *painting = add_painting(queue);
    painting->width = offscreen->width;
    painting->height = offscreen->height;
    painting->order = order;
    painting->target = image;
    painting->result = *image;
    *image = (struct image){painting->width, painting->height, .opaque = order.is_opaque,
                            .version = ++queue->versions | QUEUED_BIT};
    if (!take_recording(queue, offscreen, painting))
        finish(queue, painting);
    pthread_mutex_unlock(&queue->lock);
}

void paint_queue_drop(struct paint_queue *queue, struct image *image)
{
    if (image->width == 0)
        return;
    pthread_mutex_lock(&queue->lock);
    withdraw(queue, image);
    pthread_mutex_unlock(&queue->lock);
    image_free(image);
}

static bool is_covered(struct box box, const bool *covered_rows)
{
    for (int row = box.y0 / CELL_HEIGHT; row < divide_up(box.y1, CELL_HEIGHT); row++)
        if (!covered_rows[row])
            return false;
    return true;
}

/* From the top of the list down. Only what hides whole rows counts, as a wipe does. That uncovers
 * the lowest rows first. */
static void rank(struct paint_queue *queue, struct display_list *list, int width, int height)
{
    bool covered_rows[LARGEST_IMAGE_SIDE / CELL_HEIGHT] = {0};
    for (int i = list->command_count - 1; i >= 0; i--) {
        struct command *command = &list->commands[i];
        struct painting *painting = command_has_image(command) && !command->image.source->pixels
                                        ? painting_of(queue, command->image.source)
                                        : NULL;
        if (painting) {
            bool is_hidden = is_covered(command->bounds, covered_rows);
            painting->urgency =
                max_int(painting->urgency, is_hidden ? command->bounds.y1 : SHOWING);
            if (is_hidden)
                command->bounds = (struct box){0};
        }
        struct box solid = command->solid;
        if (solid.x0 > 0 || solid.x1 < width || command->solid_corner > 0)
            continue;
        int end = solid.y1 == height ? divide_up(height, CELL_HEIGHT) : solid.y1 / CELL_HEIGHT;
        for (int row = divide_up(solid.y0, CELL_HEIGHT); row < end; row++)
            covered_rows[row] = true;
    }
}

void paint_queue_serve(struct paint_queue *queue, struct display_list *list, int width, int height)
{
    if (queue->count == 0)
        return;
    pthread_mutex_lock(&queue->lock);
    collect(queue);
    rank(queue, list, width, height);
    pthread_mutex_unlock(&queue->lock);
    wake_runner(queue);

    pthread_mutex_lock(&queue->lock);
    /* The runner begins with the oldest. */
    for (int i = queue->count - 1; i >= 0; i--)
        if (queue->list[i]->urgency == SHOWING && queue->list[i]->target)
            finish(queue, queue->list[i]);
    struct painting *next = queue->runner ? NULL : most_urgent(queue);
    if (next)
        finish(queue, next);
    pthread_mutex_unlock(&queue->lock);
    /* It may have stopped for want of a source that was being painted here. */
    wake_runner(queue);
}
